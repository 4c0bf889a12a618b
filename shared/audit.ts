// What the store and a running audit tell the hosts.
import type { Block } from './blocks.ts';
import type { DiagnosisCode } from './diagnoses.ts';
import type { FateCounts } from './file-fates.ts';
import { DEFAULT_THRESHOLD, type Decision, type Status } from './page.ts';
import type { OcrMode } from './read-options.ts';
import type { RepairKind } from './repairs.ts';

/** What a database remembers from one run to the next. */
export interface Settings {
  languages: string[];
  ocr: OcrMode;
  /** The full path of a folder of PP-OCR models. Null for Inkcheck's own. */
  ocrModels: string | null;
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
  ocrModels: null,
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

export const nameKey = ({ root, file }: FileName): string => `${root}/${file}`;

export interface FailedFile extends FileName {
  /** Completes a sentence that starts with the file's name. */
  cause: string;
  locked: boolean;
  /** Its last good text is still in the audit and its exports. */
  textKept?: true;
}

/** A decision that applies to no page now, or that lost to another in a merge. */
export interface SpareReview extends FileName {
  page: number;
  decision: Decision;
  by: string | null;
  note: string | null;
  text: string;
}

/** What a person decided about a page before its file changed. */
export interface EarlierReview {
  decision: Exclude<Decision, 'accepted'>;
  /** In ISO 8601. */
  decidedAt: string;
  /** What they typed, if anything. */
  blocks: Block[] | null;
}

/** The pages that one person decided in one way. */
export interface DecisionCount {
  by: string | null;
  decision: Decision;
  bulk: boolean;
  pages: number;
}

/** Copies of one file count once in `documents`, `pages` and the counts of pages. */
export interface Overview {
  files: number;
  documents: number;
  pages: number;
  finished: boolean;
  /** The shares of a sharded folder that this database lacks, such as `2/4`. */
  missingShards: string[];
  fates: FateCounts;
  statuses: Record<Status, number>;
  decisions: DecisionCount[];
  /** The pages whose status is `repaired`, by what was done to them. */
  repaired: Record<RepairKind, number>;
  /** Of the flagged pages, those that have changed since they were corrected or excluded. */
  returned: number;
  diagnoses: { code: DiagnosisCode; pages: number; flagged: number }[];
  /** Pages in each twentieth of confidence. */
  histogram: number[];
  failed: FailedFile[];
  /** Files that are not audited, by extension. */
  skipped: Record<string, number>;
  firstSkipped: FileName[];
  /** The emails that were opened for their attachments. */
  messages: number;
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

export const fileLabel = ({ root, file }: FileName, severalRoots: boolean): string =>
  severalRoots && root ? `${root}/${file}` : file;
