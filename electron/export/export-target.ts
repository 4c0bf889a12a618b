// Where Inkcheck may write. Each function gives the target's real path, or refuses one that would lose something.
import { open, realpath, stat } from 'node:fs/promises';
import { basename, resolve, sep } from 'node:path';
import { InkcheckError } from '../../shared/errors.ts';
import { kindOf } from '../../shared/file-types.ts';
import type { Database } from '../store/database.ts';
import { rootsOf } from '../store/roots.ts';
import { isExportScratch } from '../system/export-manifest.ts';

type Sources = readonly { path: string }[];

const SQLITE_HEADER = 'SQLite format 3\0';

const realPathOf = (out: string): Promise<string> => realpath(out).catch(() => resolve(out));
const databaseOf = (target: string): string => target.replace(/-(?:wal|shm|journal|lock)$/, '');

function refuse(out: string, why: string): never {
  throw new InkcheckError(`${out} ${why}`);
}

/** No folder in which an export could overwrite or hide what was audited. */
export async function folderTarget(db: Database, out: string): Promise<string> {
  const target = await realPathOf(out);
  const present = await stat(target).catch(() => undefined);
  if (present && !present.isDirectory()) refuse(out, 'is a file, and this format writes a folder.');
  const inside = ({ path }: { path: string }): boolean => (path + sep).startsWith(target.replace(/[\\/]?$/, sep));
  if (rootsOf(db).some(inside)) refuse(out, 'holds audited files. Export to a folder of its own.');
  return target;
}

/** No document, and not the audit's database. It may be an earlier backup. */
export async function backupTarget(db: Database, out: string, sources: Sources = []): Promise<string> {
  const target = await realPathOf(out);
  const present = await stat(target).catch(() => undefined);
  if (!present) return target;
  if (!present.isFile()) refuse(out, 'is not a file. Name the file to write, such as a new one inside a folder.');
  if (databaseOf(target) === (await realpath(db.path))) refuse(out, 'is the audit’s database.');
  if (kindOf(basename(target)) !== 'other' || sources.some(({ path }) => path === target)) {
    refuse(out, 'is a document, and Inkcheck never writes over one. Choose another name.');
  }
  return target;
}

/** Nor any other database, a backup or a manifest. */
export async function fileTarget(db: Database, out: string, sources: Sources = []): Promise<string> {
  const target = await backupTarget(db, out, sources);
  if ((await startsWith(target, SQLITE_HEADER)) || (await startsWith(databaseOf(target), SQLITE_HEADER))) {
    refuse(out, 'is a database or a backup, and an export never writes over one. Choose another name.');
  }
  if (isExportScratch(basename(target))) refuse(out, 'is a name that Inkcheck uses. Choose another.');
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
