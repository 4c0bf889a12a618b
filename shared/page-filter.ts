import type { DiagnosisCode } from './diagnoses.ts';
import type { Status } from './page.ts';

/** A page must pass every part that is given. */
export interface PageFilter {
  statuses?: Status[];
  diagnosis?: DiagnosisCode;
  document?: number;
  /** From the first, up to but not including the second. */
  confidence?: [number, number];
  search?: string;
  /** The search also looks at text that a reader cannot see. */
  hidden?: boolean;
  /** Words that the path of some copy of the file must hold. */
  path?: string;
  drafted?: boolean;
  /** The pages of the sample, or those of them that nobody has checked yet. */
  spotCheck?: 'all' | 'open';
}

export type PageOrder = 'worst' | 'document';
