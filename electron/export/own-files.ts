// Moving and removing single files in an output folder, never touching one that someone else wrote or changed.
import { lstat, mkdir, open, rm, rmdir } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { codeOf } from '../../shared/errors.ts';
import { hashFile } from '../system/file-identity.ts';
import { renameWithRetry } from '../system/rename.ts';

/** Undefined if nothing is there. A link or a folder is never ours, so it has no hash. */
export async function hashAt(path: string): Promise<string | undefined> {
  try {
    return (await lstat(path)).isFile() ? await hashFile(path) : '';
  } catch (error) {
    if (['ENOENT', 'ENAMETOOLONG', 'ENOTDIR'].includes(codeOf(error))) return undefined;
    throw error;
  }
}

/** A file that replaces another is flushed first, lest a power cut leave neither. */
export async function moveIn(staged: string, target: string, replaces: boolean): Promise<void> {
  if (replaces) {
    const file = await open(staged, 'r+');
    await file.sync().finally(() => file.close());
  }
  await mkdir(dirname(target), { recursive: true });
  await renameWithRetry(staged, target);
}

/** Also removes the folders that this leaves empty. */
export async function removeOwn(
  folder: string,
  path: string,
  own: readonly string[],
): Promise<'removed' | 'absent' | 'changed'> {
  const target = join(folder, path);
  const present = target.startsWith(join(folder, sep)) ? await hashAt(target) : undefined;
  if (present === undefined) return 'absent';
  if (!own.includes(present)) return 'changed';
  await rm(target);
  for (let parent = dirname(target); parent !== folder; parent = dirname(parent)) {
    if (await rmdir(parent).catch(() => 'not empty')) break;
  }
  return 'removed';
}
