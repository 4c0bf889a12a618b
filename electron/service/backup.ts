import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { causeOf, InkcheckError } from '../../shared/errors.ts';
import { safeTarget } from '../export/safe-target.ts';
import { Database, withDatabase } from '../store/database.ts';
import { rootsOf } from '../store/roots.ts';
import { freeDatabasePath } from './databases.ts';

/** Replaces an earlier backup at that place, and nothing else. */
export async function backUp(db: Database, path: string): Promise<void> {
  const target = await safeTarget(db, path, false);
  if (existsSync(target)) new Database(target, 'read').close();
  await copyWhole(db, target);
}

/** Returns a working copy's path, so that reviewing leaves the backup as it was. */
export const restoreBackup = (path: string): Promise<string> =>
  withDatabase(path, 'read', async (backup) => {
    const copy = freeDatabasePath(`${rootsOf(backup)[0]?.label}-restored`);
    await copyWhole(backup, copy);
    return copy;
  });

async function copyWhole(db: Database, target: string): Promise<void> {
  const unfinished = `${target}.${process.pid}.tmp`;
  try {
    await mkdir(dirname(target), { recursive: true });
    await db.copyTo(unfinished);
    await rename(unfinished, target);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    throw new InkcheckError(`${target} could not be written: ${causeOf(error)}.`);
  }
}
