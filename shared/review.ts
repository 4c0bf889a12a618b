// What the store tells the review screen.
import type { EarlierReview, FileName } from './audit.ts';
import type { Block } from './blocks.ts';
import type { DiagnosisCode } from './diagnoses.ts';
import type { Decision, DoubtfulGlyph, PageReading, Review, Status } from './page.ts';

export interface PageRow extends FileName {
  id: number;
  document: number;
  page: number;
  status: Status;
  confidence: number;
  /** The gravest first. */
  codes: DiagnosisCode[];
  /** It has an edit that is not yet saved as a correction. */
  drafted: boolean;
}

/** For one page. The oldest go first. */
export const MOST_REPLACED_DRAFTS = 10;

/** A vision model's reading of a page. */
export interface Suggestion {
  model: string;
  blocks: Block[];
}

/** `blocks` and `source` are the reviewer's, where there is a review. */
export interface PageDetail extends PageRow, Omit<PageReading, 'usedOcr'> {
  pageCount: number;
  /** An edit that has not been saved as a correction. */
  draft: Block[] | null;
  /** Earlier drafts that new readings of the whole page have replaced, the latest last. They go with the draft. */
  replacedDrafts: Block[][];
  suggestion: Suggestion | null;
  review: Review | null;
  /** It is in the spot check's sample: `open` until someone has called it right or wrong. */
  sample: 'open' | 'checked' | null;
  /** Its group failed a spot check, and was sent to the queue. */
  recalled: boolean;
  earlierReview: EarlierReview | null;
  /** The names of what the reviewer has taken back of its reading. */
  overrules: string[];
  /** Changes with the text that the page shows, but not when that text is decided or its decision is undone. */
  revision: string;
}

export const DECISION_WORDS: Record<Decision, string> = {
  accepted: 'Accepted',
  corrected: 'Corrected',
  excluded: 'Excluded',
  wrong: 'Marked as wrong',
};

export const decidedText = ({ decision, bulk, by }: Pick<Review, 'decision' | 'by'> & Partial<Review>): string =>
  `${DECISION_WORDS[decision]}${bulk ? ' in bulk' : ''}${by ? ` by ${by}` : ''}`;

/** In characters. */
export const LONGEST_NAME = 100;
export const LONGEST_NOTE = 1000;

/** The page as a writer saw it. A write is refused if it would replace a text or a decision that was not seen. */
export type Seen = Pick<PageDetail, 'revision' | 'status'>;

/** What a write changed, or null if the page was no longer as the writer had seen it. */
export type Written = (Partial<PageDetail> & Pick<PageDetail, 'revision'>) | null;

export const OVERRULE_SCOPES = ['page', 'document', 'audit'] as const;
export type OverruleScope = (typeof OVERRULE_SCOPES)[number];

/** In pages: what a glyph fix or an overrule changed, and what could not be read again now. */
export interface Reread {
  changed: number;
  /** They would have changed, but keep a reviewer's correction. */
  corrected: number;
  waiting: number;
}

export const REPAIR_VERDICTS = ['open', 'confirmed', 'rejected'] as const;
export type RepairVerdict = (typeof REPAIR_VERDICTS)[number];

/** A glyph that Inkcheck read otherwise than its font claims, counted over the whole audit. */
export interface GlyphRepair {
  /** As it is on the example page. */
  glyph: DoubtfulGlyph;
  example: PageRow;
  uses: number;
  pages: number;
  verdict: RepairVerdict;
}
