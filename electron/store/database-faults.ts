// What SQLite's errors mean for the person who named the file.
import { causeOf, codeOf, InkcheckError, isSystemError } from '../../shared/errors.ts';
import { DatabaseBusy } from './busy.ts';

const FAULTS: Record<string, string> = {
  SQLITE_FULL: 'cannot grow: the disk is full. Free some space and try again; what was stored is safe.',
  SQLITE_IOERR:
    'cannot be written: the disk is full or failing. Free some space and try again; what was stored is safe.',
  SQLITE_READONLY: 'is in a read-only place. Copy it to a folder that you can write to, or choose another.',
  SQLITE_CANTOPEN: 'cannot be opened: it is a folder, or its place is read-only. Choose a file that you can write to.',
  SQLITE_CORRUPT: 'is damaged. Open a backup, or audit into a new database.',
};

export const cannotOpen = (path: string): InkcheckError => new InkcheckError(`${path} ${FAULTS.SQLITE_CANTOPEN}`);

export const foreign = (path: string): InkcheckError =>
  new InkcheckError(`${path} is not an Inkcheck database. It was left as it is. Choose another file.`);

export function explained(path: string, error: unknown): unknown {
  const code = codeOf(error);
  if (code === 'SQLITE_NOTADB') return foreign(path);
  if (code.startsWith('SQLITE_BUSY')) {
    return new DatabaseBusy(`${path} is being written by another program. Try again when that has finished.`);
  }
  const fault = Object.entries(FAULTS).find(([start]) => code.startsWith(start))?.[1];
  if (fault) return new InkcheckError(`${path} ${fault}`);
  return isSystemError(error) ? new InkcheckError(`${path} cannot be opened: ${causeOf(error)}.`) : error;
}
