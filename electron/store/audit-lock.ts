import { realpathSync } from 'node:fs';
import { InkcheckError } from '../../shared/errors.ts';
import type { Database } from './database.ts';
import { tryLock } from './file-lock.ts';

/** Claims the database for one audit, by a lock on an empty neighbour, and returns the release. */
export function lockForAudit(db: Database): () => void {
  let release: (() => void) | undefined;
  try {
    release = tryLock(`${realpathSync(db.path)}-lock`);
  } catch {
    throw new InkcheckError(`${db.path} is in a read-only or full place. Choose a file that you can write to.`);
  }
  if (!release) throw new InkcheckError(`Another audit is running on ${db.path}. Wait for it, or stop it first.`);
  return release;
}
