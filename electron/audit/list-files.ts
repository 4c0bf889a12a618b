// Brings the database's list of files up to date with the disk.
import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Settings } from '../../shared/audit.ts';
import { causeOf, InkcheckError } from '../../shared/errors.ts';
import { extensionOf } from '../../shared/file-types.ts';
import { count } from '../../shared/wording.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from '../reading/index.ts';
import { whenFree } from '../store/busy.ts';
import type { Database } from '../store/database.ts';
import { forgetFiles, type ListedFile, looseFilesOf, saveFiles } from '../store/files.ts';
import { beginListing, endListing, scopesOf } from '../store/listings.ts';
import { addRoot, moveRoot, pathIn, rootsOf, setShards, type StoredRoot } from '../store/roots.ts';
import { isSameFolder } from '../../shared/same-folder.ts';
import { saveSkipped } from '../store/skipped-files.ts';
import { hashFile } from '../system/file-identity.ts';
import { inShard } from './shard.ts';
import { problem, type Walk, walk } from './walk.ts';

/** Files hashed at once, and saved in one transaction. */
const HASH_BATCH = 16;

export interface AuditedPath {
  /** A real path. */
  path: string;
  isFile: boolean;
}

export interface Survey extends AuditedPath, Walk {
  known: StoredRoot | undefined;
  /** In milliseconds since 1970. */
  began: number;
}

export async function placeOf(path: string): Promise<AuditedPath> {
  try {
    return { path: await realpath(path), isFile: !(await stat(path)).isDirectory() };
  } catch (error) {
    throw unreachable(path, error);
  }
}

const unreachable = (path: string, error: unknown): InkcheckError =>
  new InkcheckError(`${path} cannot be reached: ${causeOf(error)}. Nothing was changed.`);

/** Looks at one root and changes nothing. An unplugged drive must not pass for a folder whose files were deleted. */
export async function survey(
  db: Database,
  place: AuditedPath,
  settings: Settings,
  signal: AbortSignal,
): Promise<Survey> {
  const began = Date.now();
  const found = await walk(place.path, place.isFile, settings, signal).catch((error: unknown) => {
    signal.throwIfAborted();
    throw unreachable(place.path, error);
  });
  const paths = new Set(found.files.map(({ path }) => path));
  const movedHere = (root: StoredRoot): boolean => {
    if (basename(root.path) !== basename(place.path) || existsSync(root.path)) return false;
    return isSameFolder(looseFilesOf(db, root.id).map(({ path }) => (paths.has(path) ? 'name' : 'missing')));
  };
  const roots = rootsOf(db);
  const known = roots.find(({ path }) => path === place.path) ?? roots.find(movedHere);
  const held = known ? looseFilesOf(db, known.id) : [];
  const before = held.length;
  if (before > 0 && found.files.length === 0 && !found.filtered) {
    throw new InkcheckError(
      `${place.path} held ${count(before, 'file')} and is now empty. Nothing was changed. Is its drive connected?`,
    );
  }
  const away = found.deadLinks
    .filter((link) => held.some(({ path }) => path.startsWith(link)))
    .map((link) => problem(link, 'is a link to a folder that cannot be reached. Is its drive connected?'));
  return { ...place, ...found, files: [...found.files, ...away], known, began };
}

export interface ListingRun {
  settings: Settings;
  shard: string | undefined;
  signal: AbortSignal;
  onHashed(files: number, total: number): Promise<void>;
}

/** Hashes what is new or has changed, and forgets what is gone. Returns the root's id. */
export async function listFiles(
  db: Database,
  found: Survey,
  { settings, shard, signal, onHashed }: ListingRun,
): Promise<number> {
  const root = { ...(found.known ?? (await whenFree(() => addRoot(db, found.path, found.isFile)))), path: found.path };
  const shards = shard ? [shard] : root.shards;
  const files = found.files.filter(({ path }) => shards.length === 0 || shards.some((one) => inShard(one, path)));
  const known = new Map(looseFilesOf(db, root.id).map((file) => [file.path, file]));
  const changed = files.filter(({ path, stamp }) => !known.get(path)?.sha256 || known.get(path)?.stamp !== stamp);
  const scopes = scopesOf(settings, shards);
  const begin = (): void => {
    moveRoot(db, root, found.path);
    setShards(db, root, shards);
    beginListing(db, root.id, scopes);
  };
  await whenFree(() => db.transaction(begin));
  for (let done = 0; done < changed.length; done += HASH_BATCH) {
    await onHashed(done, changed.length);
    const batch = changed.slice(done, done + HASH_BATCH);
    const listed = await Promise.all(batch.map((file) => hashed(file, pathIn(root, file.path), signal)));
    await whenFree(() => saveFiles(db, root.id, listed));
  }
  const present = new Set(files.map(({ path }) => path));
  const unlisted = found.files.filter(({ path }) => path.endsWith('/')).map(({ path }) => path);
  const mayStillBeThere = (path: string): boolean => unlisted.some((folder) => path.startsWith(folder));
  const gone = [...known.keys()].filter((path) => !present.has(path) && !mayStillBeThere(path));
  const end = (): void => {
    forgetFiles(db, root.id, gone);
    saveSkipped(db, root.id, '', found.skipped);
    endListing(db, root.id, scopes, found.began);
  };
  await whenFree(() => db.transaction(end));
  return root.id;
}

async function hashed(file: ListedFile, path: string, signal: AbortSignal): Promise<ListedFile> {
  if (file.problem) return file;
  // Only a ZIP is read without being loaded whole.
  if (file.size > MAX_FILE_BYTES && extensionOf(file.path) !== 'zip') return { ...file, problem: TOO_LARGE };
  try {
    return { ...file, sha256: await hashFile(path, signal) };
  } catch (error) {
    signal.throwIfAborted();
    return { ...file, problem: `cannot be read: ${causeOf(error)}.` };
  }
}
