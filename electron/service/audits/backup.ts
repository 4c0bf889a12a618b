import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { causeOf, codeOf, InkcheckError } from '../../../shared/errors.ts';
import { backupTarget } from '../../export/export-target.ts';
import type { Database } from '../../store/database.ts';
import { withDatabase } from '../../store/open-database.ts';
import { reviewTally } from '../../store/audit-facts.ts';
import { identityOf } from '../../store/identity.ts';
import { rootsOf } from '../../store/roots.ts';
import { makeFolder } from '../../system/private-files.ts';
import { renameWithRetry } from '../../system/rename.ts';
import { restoredDatabasePath } from './databases.ts';

/** Replaces an earlier backup of the same audit, and nothing else. */
export async function backUp(db: Database, path: string): Promise<void> {
  const target = await backupTarget(db, path);
  const objection = existsSync(target) && (await withDatabase(target, 'peek', (present) => objectionTo(db, present)));
  if (objection) throw new InkcheckError(`${path} ${objection}. It was left as it is. Choose another name.`);
  await copyWhole(db, target);
}

function objectionTo(db: Database, present: Database): string | undefined {
  if (!present.isBackup) return 'is a working audit, not a backup';
  if (isRepeatedShard(db, present)) return undefined;
  const [ours, theirs] = [identityOf(db), identityOf(present)];
  // A backup of format 1 has only its folders to show whose it is.
  const sameAudit = theirs
    ? theirs.id === ours?.id
    : rootsOf(present).every((root) => rootsOf(db).some(({ path }) => path === root.path));
  if (!sameAudit) return 'is a backup of another audit';
  const later = theirs ? theirs.revision > ours!.revision : lastReview(present) > lastReview(db);
  return later ? `holds later work than ${db.path}` : undefined;
}

/** A cluster's job that is run again makes a new database for the same share of the same audit. */
function isRepeatedShard(db: Database, present: Database): boolean {
  const sharesOf = (one: Database): string => JSON.stringify(rootsOf(one).map(({ path, shards }) => [path, shards]));
  const unreviewed = identityOf(present)?.revision === 0 && lastReview(present) === '';
  return unreviewed && rootsOf(db).some(({ shards }) => shards.length > 0) && sharesOf(db) === sharesOf(present);
}

const lastReview = (db: Database): string => reviewTally(db).lastReviewAt ?? '';

/** Returns a working copy's path, so that reviewing leaves the backup as it was. */
export const restoreBackup = (path: string): Promise<string> =>
  withDatabase(path, 'peek', async (backup) => {
    const copy = restoredDatabasePath(rootsOf(backup)[0]?.label);
    await copyWhole(backup, copy);
    return copy;
  });

let copiesMade = 0;

async function copyWhole(db: Database, target: string): Promise<void> {
  const unfinished = `${target}.${process.pid}-${++copiesMade}.tmp`;
  try {
    makeFolder(dirname(target));
    await removeAbandonedCopies(target);
    await db.copyTo(unfinished);
    await renameWithRetry(unfinished, target);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    throw new InkcheckError(`${target} could not be written: ${causeOf(error)}.`);
  }
}

/** What a backup that was killed left beside its target. */
async function removeAbandonedCopies(target: string): Promise<void> {
  const [folder, prefix] = [dirname(target), `${basename(target)}.`];
  for (const name of await readdir(folder).catch(() => [])) {
    const pid =
      name.startsWith(prefix) && /^(\d+)-\d+\.tmp(?:-journal|-wal|-shm)?$/.exec(name.slice(prefix.length))?.[1];
    if (pid && !isRunning(Number(pid))) await rm(join(folder, name), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}
