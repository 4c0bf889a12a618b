import { realpath, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { InkcheckError } from '../../shared/errors.ts';
import { PICTURE_EXTENSIONS } from '../reading/index.ts';
import type { Database } from '../store/database.ts';
import { rootsOf } from '../store/roots.ts';

/** The real path of `out`. Refuses a target at which an export could overwrite or hide what was audited. */
export async function safeTarget(
  db: Database,
  out: string,
  isFolder: boolean,
  sources: readonly { path: string }[] = [],
): Promise<string> {
  const target = await realpath(out).catch(() => resolve(out));
  const present = await stat(target).catch(() => undefined);
  const refuse = (why: string): never => {
    throw new InkcheckError(`${out} ${why}`);
  };
  if (isFolder) {
    const inside = ({ path }: { path: string }): boolean => (path + sep).startsWith(target.replace(/[\\/]?$/, sep));
    if (present && !present.isDirectory()) refuse('is a file, and this format writes a folder.');
    if (rootsOf(db).some(inside)) refuse('holds audited files. Export to a folder of its own.');
  } else if (present) {
    const type = target.slice(target.lastIndexOf('.') + 1).toLowerCase();
    if (!present.isFile()) refuse('is not a file. Name the file to write, such as a new one inside a folder.');
    if (target.replace(/-(?:wal|shm|lock)$/, '') === (await realpath(db.path))) refuse('is the audit’s database.');
    if (type === 'pdf' || PICTURE_EXTENSIONS.has(type) || sources.some(({ path }) => path === target)) {
      refuse('is a document, and Inkcheck never writes over one. Choose another name.');
    }
  }
  return target;
}
