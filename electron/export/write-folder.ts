import { lstat, mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { causeOf, codeOf } from '../../shared/errors.ts';
import type { ExportFormat } from '../../shared/export-options.ts';
import { hashFile } from '../audit/file-identity.ts';
import type { OutputFile } from './export-job.ts';
import { MANIFEST_NAME, manifestText, readManifest } from './manifest.ts';
import { replaceFile, writeContent } from './write-file.ts';

const STAGING = '.inkcheck-staging-';

export interface FolderOutcome {
  /** Someone else's files, or ours with their changes, which were neither replaced nor removed. */
  kept: string[];
  unwritten: { path: string; cause: string }[];
}

/**
 * Writes everything aside first, so that a failure leaves the folder as it was, and then moves each file into place.
 * Only a file whose hash is in the manifest is ever replaced or removed. `folder` is absolute.
 */
export async function writeFolder(
  folder: string,
  format: ExportFormat,
  files: Iterable<OutputFile> | AsyncIterable<OutputFile>,
): Promise<FolderOutcome> {
  await mkdir(folder, { recursive: true });
  const manifest = await readManifest(folder);
  const before = new Map(Object.entries(manifest[format] ?? {}));
  const record = (entries: Iterable<[string, string[]]>): Promise<void> =>
    replaceFile(join(folder, MANIFEST_NAME), [manifestText({ ...manifest, [format]: Object.fromEntries(entries) })]);
  const staging = await freshStaging(folder, format);
  try {
    const staged = new Map<string, { at: string; hash: string }>();
    let serial = 0;
    for await (const { path, content } of files) {
      const at = join(staging, String(serial++));
      staged.set(path, { at, hash: await writeContent(at, content) });
    }
    // If the moves are cut short, each file is the old one or the new one, and the manifest vouches for both.
    const during = [...staged].map(([path, { hash }]): [string, string[]] => [
      path,
      [...(before.get(path) ?? []), hash],
    ]);
    await record([...before, ...during]);

    const outcome: FolderOutcome = { kept: [], unwritten: [] };
    const after = new Map<string, string[]>();
    for (const [path, hashes] of before) {
      if (!staged.has(path) && !(await removeOwn(folder, path, hashes))) outcome.kept.push(path);
    }
    for (const [path, { at, hash }] of staged) {
      try {
        if (await moveIn(at, hash, join(folder, path), before.get(path) ?? [])) after.set(path, [hash]);
        else outcome.kept.push(path);
      } catch (error) {
        outcome.unwritten.push({ path, cause: `could not be written: ${causeOf(error)}.` });
      }
    }
    await record(after);
    return outcome;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** Also clears what a killed export of this format left behind. */
async function freshStaging(folder: string, format: ExportFormat): Promise<string> {
  const prefix = `${STAGING}${format}-`;
  for (const name of await readdir(folder)) {
    if (name.startsWith(prefix)) await rm(join(folder, name), { recursive: true, force: true });
  }
  const staging = join(folder, prefix + process.pid);
  await mkdir(staging);
  return staging;
}

/** Undefined if nothing is there. A link or a folder is never ours. */
async function hashAt(path: string): Promise<string | undefined> {
  try {
    return (await lstat(path)).isFile() ? await hashFile(path) : '';
  } catch (error) {
    return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENAMETOOLONG' ? undefined : '';
  }
}

async function moveIn(staged: string, hash: string, target: string, own: readonly string[]): Promise<boolean> {
  const present = await hashAt(target);
  if (present === hash) return true;
  if (present !== undefined && !own.includes(present)) return false;
  await mkdir(dirname(target), { recursive: true });
  await rename(staged, target);
  return true;
}

async function removeOwn(folder: string, path: string, own: readonly string[]): Promise<boolean> {
  const target = join(folder, path);
  const present = target.startsWith(folder + sep) ? await hashAt(target) : undefined;
  if (present === undefined) return true;
  if (!own.includes(present)) return false;
  await rm(target);
  for (let parent = dirname(target); parent !== folder; parent = dirname(parent)) {
    if (await rmdir(parent).catch(() => 'not empty')) break;
  }
  return true;
}
