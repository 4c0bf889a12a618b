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

/** With these the text no longer has what the page says. The others add to it or rearrange it. */
const LOST_OR_WRONG: readonly Fault[] = ['wrong-numbers', 'wrong-words', 'missing-words'];

export const isLostOrWrong = ({ faults }: ComparedPage): boolean =>
  faults.some((fault) => LOST_OR_WRONG.includes(fault));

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
  /** A person has looked at the audit's page. A decision in bulk does not count. */
  reviewed: boolean;
  /** The gravest first. */
  faults: Fault[];
  /** A few for each fault. */
  examples: Difference[];
}

export interface VerdictCounts extends Record<Verdict, number> {
  /** Pages with wrong numbers, wrong words or missing words. */
  lostOrWrong: number;
}

/** A file with wrong or missing pages. */
export interface FaultyFile extends VerdictCounts {
  /** Under its root, if the audit has several. */
  file: string;
  path: string;
  /** False if it has no text file. */
  hasText: boolean;
}

/** `cause` completes a sentence that starts with the name. */
export interface TextProblem {
  name: string;
  cause: string;
}

export interface ComparisonTotals extends VerdictCounts {
  pages: number;
  files: number;
  /** Wrong and missing pages, as a share of those that could be judged. */
  wrongShare: number;
  /** Pages with each fault. */
  faults: Record<Fault, number>;
  /** Judged pages that nobody has reviewed. */
  unreviewed: number;
}

export interface ComparisonSummary {
  /** Of the whole audit: a document with no text file has missing pages. */
  totals: ComparisonTotals;
  /** Of the documents that have a text file. */
  withText: ComparisonTotals;
  /** By pages with lost or wrong words, then by all faulty pages. Documents with no text file come last. */
  indexAgain: FaultyFile[];
  /** Text that matches no document. */
  unmatched: TextProblem[];
  /** Documents that have no text. */
  withoutText: string[];
  /** Those of them that no readable file or record names. The others' text is empty. */
  withoutTextFile: string[];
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

const share = (part: number, whole: number): string =>
  part / whole < 0.001 ? 'under 0.1%' : `${((100 * part) / whole).toFixed(1)}%`;

/** Of the documents that have a text file. */
export function headlineOf({ withText: { files, right, wrong, missing, lostOrWrong } }: ComparisonSummary): string {
  const judged = right + wrong + missing;
  if (files === 0) return 'No page could be judged: no document has a text file.';
  if (judged === 0) return 'No page could be judged: review the flagged pages first.';
  if (right === judged) return `The text is right on every page that could be judged (${judged.toLocaleString('en')}).`;
  const pages = count(judged, 'judged page');
  if (lostOrWrong === 0) return `No word or number is lost or wrong on ${pages}.`;
  return `Words or numbers are lost or wrong on ${lostOrWrong.toLocaleString('en')} of ${pages} (${share(lostOrWrong, judged)}).`;
}

/** What the headline leaves out, a sentence or two each. */
export function notesOf({ totals, withText }: ComparisonSummary): string[] {
  const lesser = withText.wrong + withText.missing - withText.lostOrWrong;
  const [files, pages] = [totals.files - withText.files, totals.pages - withText.pages];
  return [
    lesser > 0 && `Only added words, a broken table or a wrong order: ${count(lesser, 'page')}.`,
    files > 0 && `With no text file, and counted apart: ${count(files, 'document')} of ${count(pages, 'page')}.`,
    withText.unreviewed > 0 &&
      `Nobody has reviewed ${count(withText.unreviewed, 'judged page')}. There the reference is Inkcheck’s own reading, which can itself be wrong.`,
  ].filter((note) => note !== false);
}

/** The files to show as faulty. Those with no text file have a list of their own. */
export const faultyFiles = ({ indexAgain }: ComparisonSummary): FaultyFile[] =>
  indexAgain.filter(({ hasText }) => hasText);

/** By their titles. */
export function documentsLackingText({ withoutText, withoutTextFile }: ComparisonSummary): [string, string[]][] {
  const noFile = new Set(withoutTextFile);
  return [
    ['Documents whose text is empty', withoutText.filter((name) => !noFile.has(name))],
    ['Documents with no text file', withoutTextFile],
  ];
}
