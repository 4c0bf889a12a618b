import type { DecisionCount, FailedFile, FileName, Root, SpareReview } from './audit.ts';
import type { DiagnosisCode } from './diagnoses.ts';
import type { FateCounts, FileFate } from './file-fates.ts';
import type { ExportedStatus } from './page.ts';
import type { RepairKind } from './repairs.ts';
import type { SignOff } from './sign-off.ts';
import type { EarlierCheck, SpotCheck } from './spot-check/result.ts';

/** What `status --json` prints. Fields may be added, never renamed. Copies of one file count once, except in `files`. */
export interface AuditSummary {
  database: string;
  roots: Root[];
  finished: boolean;
  threshold: number;
  files: number;
  documents: number;
  pages: number;
  statuses: Record<ExportedStatus, number>;
  /** Of the flagged pages, those that a person found wrong and left so. They are not in the queue. */
  knownWrong: number;
  /** The pages whose status is `repaired`: those whose words were `mended`, and those only `tidied` or rearranged. */
  repaired: Record<RepairKind, number>;
  /** Of the flagged pages, those that have changed since they were corrected or excluded. */
  returned: number;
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
  /** Files by what became of them, skipped ones included. */
  fates: FateCounts;
  /** Every file whose fate is not `read`, by name. */
  filesOfNote: FileFate[];
  /** Pages by who decided them, and how. */
  decisions: DecisionCount[];
  spotCheck: SpotCheck | null;
  earlierSpotChecks: EarlierCheck[];
  /** The latest. */
  signOff: SignOff | null;
}

/** How the list of files differs from the one before a run. A file that cannot be reached is not deleted. */
export interface FileChanges {
  added: FileName[];
  changed: FileName[];
  moved: (FileName & { from: FileName })[];
  deleted: FileName[];
}

/** What `audit --json` prints. */
export interface RunSummary extends AuditSummary {
  /** By this run. */
  pagesRead: number;
  seconds: number;
  changes: FileChanges;
}
