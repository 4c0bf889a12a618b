import type { RunSummary } from '../../../shared/summary.ts';
import { type AuditRequest, AuditRun, type RunOutcome } from '../../audit/audit-run.ts';
import { checkModels } from '../../audit/check-models.ts';
import { changesBetween } from '../../audit/file-changes.ts';
import { placeOf } from '../../audit/list-files.ts';
import { withDatabase } from '../../store/open-database.ts';
import { fileHashes } from '../../store/files.ts';
import { summaryOf } from './audit-summary.ts';
import { databaseFor } from './databases.ts';
import { withTypedModels } from '../typed-path.ts';

/** One run from start to end. `watch` gets the run, and returns what to do when it is over. */
export async function auditFolders(
  database: string | undefined,
  request: AuditRequest,
  watch?: (run: AuditRun) => () => void,
): Promise<{ summary: RunSummary; outcome: RunOutcome }> {
  const settings = withTypedModels(request.settings ?? {});
  // A mistyped folder must not leave an empty database behind.
  await Promise.all(request.paths.map(placeOf));
  await checkModels(settings);
  const path = database ?? (await databaseFor(request.paths, request.shard));
  return withDatabase(path, request.paths.length > 0 ? 'create' : 'write', async (db) => {
    const before = fileHashes(db);
    const run = new AuditRun(db, { ...request, settings });
    const outcome = await run.done.finally(watch?.(run));
    const seconds = Math.round(outcome.seconds * 1000) / 1000;
    const changes = changesBetween(before, fileHashes(db));
    return { summary: { ...summaryOf(db), pagesRead: outcome.pagesRead, seconds, changes }, outcome };
  });
}
