import { realpathSync } from 'node:fs';
import { scopeTest } from '../../audit/listing-scope.ts';
import { lockForAudit } from '../../store/audit-lock.ts';
import { openDatabase, withDatabase } from '../../store/open-database.ts';
import { settlePresumptions } from '../../store/earlier-reviews.ts';
import { mergeDatabase } from '../../store/merge.ts';
import { missingShards } from '../../store/roots.ts';
import type { AuditSummary } from '../../../shared/summary.ts';
import { summaryOf } from './audit-summary.ts';

export async function mergeAudits(
  target: string,
  sources: readonly string[],
): Promise<{ summary: AuditSummary; missingShards: string[] }> {
  // A mistyped name should fail before anything is made.
  for (const source of sources) openDatabase(source, 'peek').close();
  return withDatabase(target, 'create', async (into) => {
    const unlock = lockForAudit(into);
    try {
      for (const source of sources.filter((path) => realpathSync(path) !== realpathSync(into.path))) {
        await withDatabase(source, 'read', async (from) => mergeDatabase(into, from, await scopeTest(into, from)));
      }
      settlePresumptions(into);
    } finally {
      unlock();
    }
    return { summary: summaryOf(into), missingShards: missingShards(into) };
  });
}
