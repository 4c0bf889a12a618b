import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { InkcheckError } from '../../shared/errors.ts';
import type { Database } from '../store/database.ts';
import { isExportScratch } from '../system/export-manifest.ts';
import { safeTarget } from './safe-target.ts';

const SQLITE_HEADER = 'SQLite format 3\0';

/** The real path of a file that an export may write: no document, database, backup or manifest. */
export async function fileTarget(
  db: Database,
  out: string,
  sources: readonly { path: string }[] = [],
): Promise<string> {
  const target = await safeTarget(db, out, false, sources);
  const database = target.replace(/-(?:wal|shm|journal|lock)$/, '');
  if ((await startsWith(target, SQLITE_HEADER)) || (await startsWith(database, SQLITE_HEADER))) {
    throw new InkcheckError(
      `${out} is a database or a backup, and an export never writes over one. Choose another name.`,
    );
  }
  if (isExportScratch(basename(target)))
    throw new InkcheckError(`${out} is a name that Inkcheck uses. Choose another.`);
  return target;
}

/** False also if there is no such file. */
async function startsWith(path: string, text: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  const read = await file
    ?.read(Buffer.alloc(text.length))
    .catch(() => undefined)
    .finally(() => file.close());
  return read?.buffer.toString('latin1') === text;
}
