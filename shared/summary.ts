import type { FailedFile, Root, SpareReview } from './audit.ts';
import type { DiagnosisCode } from './diagnoses.ts';
import type { Status } from './page.ts';

/** What `status --json` prints. Fields may be added, never renamed. Copies of one file count once, except in `files`. */
export interface AuditSummary {
  database: string;
  roots: Root[];
  finished: boolean;
  threshold: number;
  files: number;
  documents: number;
  pages: number;
  statuses: Record<Status, number>;
  /** Pages with each diagnosis. */
  diagnoses: Partial<Record<DiagnosisCode, number>>;
  failed: FailedFile[];
  /** Files that are not audited, by extension. */
  skipped: Record<string, number>;
  /** Flagged pages, by the language that they seem to need. */
  missingLanguages: Record<string, number>;
  /** Reviews of pages that have changed or gone. */
  setAside: SpareReview[];
  /** Reviews that a merge kept beside a later, different one. */
  conflicts: SpareReview[];
}

/** What `audit --json` prints. */
export interface RunSummary extends AuditSummary {
  /** By this run. */
  pagesRead: number;
  seconds: number;
}
