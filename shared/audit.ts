// What the store and a running audit tell the hosts.
import type { Block } from './blocks.ts';
import type { DiagnosisCode } from './diagnoses.ts';
import { DEFAULT_THRESHOLD, type Decision, type PageReading, type Status } from './page.ts';
import type { OcrMode } from './read-options.ts';

/** What a database remembers from one run to the next. */
export interface Settings {
  languages: string[];
  ocr: OcrMode;
  threshold: number;
  /** Null for one a core. */
  jobs: number | null;
  images: boolean;
  include: string[];
  exclude: string[];
}

export const MOST_JOBS = 256;

export const DEFAULT_SETTINGS: Settings = {
  languages: ['eng'],
  ocr: 'auto',
  threshold: DEFAULT_THRESHOLD,
  jobs: null,
  images: false,
  include: [],
  exclude: [],
};

export interface Root {
  label: string;
  path: string;
}

export interface FileName {
  root: string;
  file: string;
}

export interface FailedFile extends FileName {
  /** Completes a sentence that starts with the file's name. */
  cause: string;
  locked: boolean;
}

/** A decision that applies to no page now, or that lost to another in a merge. */
export interface SpareReview extends FileName {
  page: number;
  decision: Decision;
  text: string;
}

/** Copies of one file count once in `documents`, `pages` and the counts of pages. */
export interface Overview {
  files: number;
  documents: number;
  pages: number;
  finished: boolean;
  statuses: Record<Status, number>;
  diagnoses: { code: DiagnosisCode; pages: number; flagged: number }[];
  /** Pages in each twentieth of confidence. */
  histogram: number[];
  failed: FailedFile[];
  /** Files that are not audited, by extension. */
  skipped: Record<string, number>;
  missingLanguages: { code: string; pages: number }[];
  setAside: SpareReview[];
  conflicts: SpareReview[];
}

export interface DocumentRow extends FileName {
  id: number;
  copies: number;
  pageCount: number;
  /** In page order. */
  pages: { id: number; page: number; status: Status }[];
}

export interface PageRow extends FileName {
  id: number;
  page: number;
  status: Status;
  confidence: number;
  /** The gravest first. */
  codes: DiagnosisCode[];
}

/** A vision model's reading of a page. */
export interface Suggestion {
  model: string;
  blocks: Block[];
}

/** `blocks` and `source` are the reviewer's, where there is a review. */
export interface PageDetail extends PageRow, Omit<PageReading, 'fingerprint' | 'usedOcr'> {
  document: number;
  pageCount: number;
  /** An edit that has not been saved as a correction. */
  draft: Block[] | null;
  suggestion: Suggestion | null;
}

export interface Progress {
  stage: 'listing' | 'reading' | 'ocr';
  filesDone: number;
  files: number;
  pagesRead: number;
  awaitingOcr: number;
  pagesPerSecond: number;
  /** From 0 to 1. */
  share: number;
  secondsLeft: number | null;
}

export interface SpotCheck {
  sampled: number;
  reviewed: number;
  wrong: number;
  /** The 95% interval of the share of unflagged pages that are wrong. */
  interval: [number, number];
}

export const fileLabel = ({ root, file }: FileName, severalRoots: boolean): string =>
  severalRoots && root ? `${root}/${file}` : file;
