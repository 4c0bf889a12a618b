import Sqlite from 'better-sqlite3';
import { codeOf } from '../../shared/errors.ts';

/**
 * Locks an empty file, which it makes if need be, and returns the release. Undefined if someone else holds it.
 * The system drops the lock however the process ends, so it is never stale.
 */
export function tryLock(path: string): (() => void) | undefined {
  const lock = new Sqlite(path, { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return () => void lock.close();
  } catch (error) {
    lock.close();
    if (codeOf(error) === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
