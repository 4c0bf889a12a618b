// Another extractor's text, held against an audit. `compare --json` prints these; fields may be added, never renamed.
import type { Box } from './geometry.ts';
import { count } from './wording.ts';

export const VERDICTS = ['right', 'wrong', 'missing', 'unknown'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_MEANINGS: Record<Verdict, string> = {
  right: 'It says what the page shows.',
  wrong: 'It differs from the page.',
  missing: 'The page has text, and it has none.',
  unknown: 'The page is flagged or excluded in the audit.',
};

/** The gravest first. */
export const FAULTS = {
  'wrong-numbers': 'Wrong numbers',
  'wrong-words': 'Wrong words',
  'missing-words': 'Missing words',
  'extra-words': 'Words that the page does not show',
  table: 'Broken table',
  order: 'Wrong order',
} as const;
export type Fault = keyof typeof FAULTS;
export const FAULT_CODES = Object.keys(FAULTS) as Fault[];

export interface Difference {
  fault: Fault;
  /** What the page shows. Empty for extra words. */
  expected: string;
  /** What the other text has. Empty for missing words. */
  found: string;
  /** Where on the page, in points from its top left. */
  box?: Box;
}

export interface ComparedPage {
  root: string;
  file: string;
  page: number;
  verdict: Verdict;
  faults: Fault[];
  /** A few for each fault. */
  examples: Difference[];
}

export type VerdictCounts = Record<Verdict, number>;

/** A file with wrong or missing pages. */
export interface FaultyFile extends VerdictCounts {
  /** Under its root, if the audit has several. */
  file: string;
  path: string;
}

/** `cause` completes a sentence that starts with the name. */
export interface TextProblem {
  name: string;
  cause: string;
}

export interface ComparisonSummary {
  totals: VerdictCounts & {
    pages: number;
    files: number;
    /** Wrong and missing pages, as a share of those that could be judged. */
    wrongShare: number;
    /** Pages with each fault. */
    faults: Record<Fault, number>;
  };
  /** The worst first. */
  indexAgain: FaultyFile[];
  /** Text that matches no document. */
  unmatched: TextProblem[];
  /** Documents that have no text. */
  withoutText: string[];
  /** Files and lines that could not be read. */
  unreadable: TextProblem[];
}

export interface Comparison extends ComparisonSummary {
  pages: ComparedPage[];
}

/** Paths with dots, such as `metadata.source`, for JSON records in a shape that is not recognised. */
export interface RecordFields {
  textField?: string;
  fileField?: string;
  pageField?: string;
}

export function headlineOf({ right, wrong, missing, wrongShare }: ComparisonSummary['totals']): string {
  const judged = right + wrong + missing;
  if (judged === 0) return 'No page could be judged: review the flagged pages first.';
  if (wrong + missing === 0)
    return `The text is right on every page that could be judged (${judged.toLocaleString('en')}).`;
  const share = wrongShare < 0.001 ? 'under 0.1%' : `${(100 * wrongShare).toFixed(1)}%`;
  return `The text is wrong or missing on ${(wrong + missing).toLocaleString('en')} of ${count(judged, 'judged page')} (${share}).`;
}
