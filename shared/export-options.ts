import type { FailedFile } from './audit.ts';

export const EXPORT_FORMATS = ['jsonl', 'txt', 'md', 'chunks', 'csv', 'pdf', 'report'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The formats that write one file, by its usual name. The others write a folder. */
export const EXPORT_FILE_NAMES: Partial<Record<ExportFormat, string>> = {
  jsonl: 'pages.jsonl',
  chunks: 'chunks.jsonl',
  report: 'report.html',
};

export const FLAGGED_POLICIES = ['include', 'skip', 'fail'] as const;
export type FlaggedPolicy = (typeof FLAGGED_POLICIES)[number];

export const DEFAULT_CHUNK_TOKENS = 512;

export interface ExportOptions {
  format: ExportFormat;
  out: string;
  keepFurniture: boolean;
  /** What happens to flagged pages that nobody has reviewed. */
  flagged: FlaggedPolicy;
  /** Export an unfinished audit. */
  partial: boolean;
  chunkTokens: number;
  overlapTokens: number;
}

export interface ExportOutcome {
  out: string;
  files: number;
  pages: number;
  /** Unreviewed flagged pages that went out, and that were left out. */
  flaggedIncluded: number;
  flaggedSkipped: number;
  excluded: number;
  /** Files that the audit could not read, or that could not be written in this format. */
  failed: FailedFile[];
  /** Files in the output folder that were left as they are, because someone else wrote or changed them. */
  kept: string[];
}
