import { z } from 'zod';
import type { ComparedPage, ComparisonSummary } from '../comparison.ts';
import type { AuditDigest } from '../sign-off.ts';
import { call, returns } from './call.ts';
import { job, path } from './schemas.ts';

export interface ShownComparison extends ComparisonSummary {
  /** The worst of the wrong and missing pages that have a text file, by their gravest fault. `name` is the file as `indexAgain` gives it. */
  differing: (ComparedPage & { id: number; name: string })[];
  /** Of the audit that was compared. */
  digest: AuditDigest;
}

const field = z.string().min(1).optional();

export const COMPARE_CALLS = {
  compare: call({ path, textField: field, fileField: field, pageField: field, job }, returns<ShownComparison>()),
  auditDigest: call({}, returns<AuditDigest>()),
  /** Pages compared so far. */
  compareProgress: call({ path }, returns<number>()),
};
