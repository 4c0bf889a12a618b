import Sqlite from 'better-sqlite3';
import { realpathSync } from 'node:fs';
import { codeOf, InkcheckError } from '../../shared/errors.ts';
import type { Database } from './database.ts';

/**
 * Claims the database for one audit, and returns the release. The claim is a file lock on an empty neighbour, so the
 * system drops it however the process ends.
 */
export function lockForAudit(db: Database): () => void {
  let lock: Sqlite.Database | undefined;
  try {
    lock = new Sqlite(`${realpathSync(db.path)}-lock`, { timeout: 0 });
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return () => void lock?.close();
  } catch (error) {
    lock?.close();
    if (codeOf(error) === 'SQLITE_BUSY') {
      throw new InkcheckError(`Another audit is running on ${db.path}. Wait for it, or stop it first.`);
    }
    throw new InkcheckError(`${db.path} is in a read-only or full place. Choose a file that you can write to.`);
  }
}
