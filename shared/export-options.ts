import type { FailedFile, FileName } from './audit.ts';

export const EXPORT_FORMATS = ['jsonl', 'txt', 'md', 'chunks', 'csv', 'pdf', 'report'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The formats that write one file, by its usual name. The others write a folder. */
export const EXPORT_FILE_NAMES: Partial<Record<ExportFormat, string>> = {
  jsonl: 'pages.jsonl',
  chunks: 'chunks.jsonl',
  report: 'report.html',
};

/** The formats that can be written as a delta. */
export const DELTA_FORMATS: readonly ExportFormat[] = ['jsonl', 'chunks'];

export const FLAGGED_POLICIES = ['include', 'skip', 'fail'] as const;
export type FlaggedPolicy = (typeof FLAGGED_POLICIES)[number];

export const DEFAULT_CHUNK_TOKENS = 512;
export const MOST_TOKENS = 1_000_000;

/** In tokens. Lower leaves chunks that say too little to be found; higher joins more sections that are about different things. */
const USUAL_MIN_TOKENS = 50;

export const defaultMinTokens = (chunkTokens: number): number =>
  Math.min(USUAL_MIN_TOKENS, Math.floor(chunkTokens / 2));

export interface ExportOptions {
  format: ExportFormat;
  out: string;
  keepFurniture: boolean;
  /** What happens to flagged pages that nobody has reviewed, and to those known to be wrong. */
  flagged: FlaggedPolicy;
  /** Export an unfinished audit. */
  partial: boolean;
  chunkTokens: number;
  /** Shorter neighbours are merged. `defaultMinTokens` unless given. */
  minTokens?: number;
  overlapTokens: number;
  /** Adds each page's blocks to `jsonl`. */
  blocks?: boolean;
  /** A state file. Only what has changed since it was saved is written, and everything if it does not exist. */
  since?: string;
  /** Where to save the state that this export leaves an index in. */
  saveState?: string;
}

export const isDelta = ({ since, saveState }: ExportOptions): boolean => since !== undefined || saveState !== undefined;

/** A delta is of another kind than the full export of its format. */
export const kindOf = (options: ExportOptions): string => `${options.format}${isDelta(options) ? ' delta' : ''}`;

/** The last choices for each kind of export, latest first. */
export const withLatest = (choices: readonly ExportOptions[], latest: ExportOptions): ExportOptions[] => [
  latest,
  ...choices.filter((one) => kindOf(one) !== kindOf(latest)),
];

export interface ExportProgress {
  /** `waiting` is for another export to the same place. */
  stage: 'waiting' | 'writing' | 'placing';
  filesDone: number;
  files: number;
  /** Where it is now. */
  at?: { file: string; page: number };
}

/** What became of the files in the output folder. */
export interface FolderChanges {
  /** Those that are now as this export made them, also if they were so already. */
  written: number;
  removed: number;
  /** Earlier copies that were kept, because no new one could be made or put in their place. */
  earlier: string[];
}

export interface DeltaCounts {
  upserts: number;
  deletes: number;
}

/**
 * What the user of the app can clear before trying again: a file in the way, or a missing password.
 * `unread` is a document that the file holds more of than the audit has read.
 */
export type ExportObstacle = { inTheWay: string; unread?: string } | { locked: FileName };

export interface ExportOutcome {
  out: string;
  /** The documents that went out, and all their pages, omitted ones included. */
  files: number;
  pages: number;
  /** Unreviewed flagged pages that went out, and that were left out. */
  flaggedIncluded: number;
  flaggedSkipped: number;
  /** The same for pages that are known to be wrong. */
  wrongIncluded: number;
  wrongSkipped: number;
  excluded: number;
  /** Pages that were excluded before their file changed, and wait for a new decision. */
  withheld: number;
  /** Documents that were left out because the audit has not finished them. */
  unfinished: number;
  /** Files that the audit could not read, or that could not be written in this format. */
  failed: FailedFile[];
  /** Files that could not be read the last time, whose last good text went out. */
  outOfDate: FailedFile[];
  /** PDF copies that lack a signature, a claim of conformance or the attachments of their source. */
  stripped: (FileName & { cause: string })[];
  folder?: FolderChanges;
  delta?: DeltaCounts;
  /** Files in the output folder that were left as they are, because someone else wrote or changed them. */
  kept: string[];
  /** Files in the output folder that held an excluded page and could not be made anew, and so were removed. */
  withdrawn?: string[];
}
