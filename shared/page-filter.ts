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
  spotCheck?: boolean;
}

export type PageOrder = 'worst' | 'document';
