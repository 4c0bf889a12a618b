// Brings the paths of inner files up to date with what is known of their holders. It opens no file.
import { setImmediate } from 'node:timers/promises';
import { kindOf } from '../../shared/file-types.ts';
import { MOST_DEPTH, passedLimit } from '../../shared/inner-files.ts';
import { whenFree } from '../store/busy.ts';
import type { Database } from '../store/database.ts';
import { filesOf, forgetFiles, type ListedFile, saveFiles } from '../store/files.ts';
import { heldDocument, holderHashes, keepLastGood } from '../store/inner-files.ts';
import { outersWithSkipped, saveSkipped, skippedIn } from '../store/skipped-files.ts';
import type { FileFilter } from './file-filter.ts';

const TOO_DEEP = `holds files past the limit of ${MOST_DEPTH} inside each other. Unpack it yourself.`;

interface Inside {
  files: ListedFile[];
  skipped: string[];
  /** The folders, such as `box.zip!/`, that may hold more than is known, each with the problem of the files that it had. */
  shut: Map<string, string>;
}

/** What a run knows besides the database. Documents go by their hashes. */
export interface InnerListing {
  filter: FileFilter;
  /** Those that have just been read, and are finished only once their paths are listed. */
  finishing: ReadonlySet<string>;
  /** The limit that each has passed. What was in it is then dropped, and must not be opened all over again. */
  refused: Map<string, string>;
}

/** True if any path is new, holds another file or has gone. */
export async function listInnerFiles(db: Database, rootId: number, listing: InnerListing): Promise<boolean> {
  const byOuter = Map.groupBy(filesOf(db, rootId), ({ outer }) => outer ?? '');
  const loose = new Map(byOuter.get('')?.map((file) => [file.path, file]));
  const holders = new Set(holderHashes(db));
  const holding = loose.values().filter(({ sha256 }) => sha256 !== null && holders.has(sha256));
  const outers = new Set([...byOuter.keys(), ...outersWithSkipped(db, rootId), ...holding.map(({ path }) => path)]);
  outers.delete('');
  if (outers.size === 0) return false;
  let changed = false;
  const taken = new Set([...loose.keys(), ...skippedIn(db, rootId, '')].flatMap(markedParts));
  const unlisted = [...loose.keys()].filter((path) => path.endsWith('/'));
  for (const path of outers) {
    if (unlisted.some((folder) => path.startsWith(folder))) continue;
    // Thousands of messages would otherwise hold up the app's thread.
    await setImmediate();
    const outer = loose.get(path);
    const inside = outer ? insideOf(db, outer, taken, listing) : nothing();
    if (await whenFree(() => db.transaction(() => save(db, rootId, path, inside, byOuter.get(path) ?? []))))
      changed = true;
  }
  return changed;
}

const nothing = (): Inside => ({ files: [], skipped: [], shut: new Map() });

const folded = (path: string): string => path.normalize('NFC').toLowerCase();

const markedParts = (path: string): string[] =>
  Array.from(path.matchAll(/!(?=\/|$)/g), ({ index }) => folded(path.slice(0, index + 1)));

/** `taken` are the real files and folders whose names end in `!`. */
function insideOf(db: Database, outer: ListedFile, taken: ReadonlySet<string>, listing: InnerListing): Inside {
  const { filter, finishing, refused } = listing;
  let top = `${outer.path}!`;
  while (taken.has(folded(top))) top += '!';
  let inside = nothing();
  const tally = { files: 0, bytes: 0 };
  const limit = (): string | undefined =>
    refused.get(outer.sha256!) ?? passedLimit(tally.files, tally.bytes, outer.size);
  const fileAt = (path: string, trail: string[]): ListedFile => ({
    path,
    size: 0,
    stamp: outer.stamp,
    sha256: null,
    problem: null,
    outer: outer.path,
    within: { sha256: outer.sha256 ?? '', trail },
  });
  /** A holder that has no failure of its own shows it as a folder that cannot be listed. */
  function shut(holder: ListedFile, folder: string, cause: string, isListed: boolean): void {
    inside.shut.set(folder, `is in ${holder.path}, which ${cause}`);
    if (!isListed) inside.files.push({ ...fileAt(folder, []), problem: cause });
  }

  function enter(holder: ListedFile, folder: string, holders: string[]): void {
    const held = holder.sha256 === null ? undefined : heldDocument(db, holder.sha256);
    const { members = [], failure } = held?.contents ?? {};
    if (holder.problem) shut(holder, folder, holder.problem, true);
    else if (failure) shut(holder, folder, failure, held!.failure !== null);
    else if (!held?.contents && (held?.failure || !(held?.finished || finishing.has(holder.sha256!))))
      shut(holder, folder, held?.failure ?? 'has changed, and has not been read again yet.', true);
    if (members.length > 0 && holders.length > MOST_DEPTH) return shut(holder, folder, TOO_DEEP, false);
    for (const { name, size, sha256 = null, problem = null } of members) {
      tally.files++;
      tally.bytes += size;
      if (limit()) return;
      const path = folder + name;
      const choice = filter.choose(path, holders);
      if (choice === 'skipped') inside.skipped.push(path);
      if (choice !== 'audited') continue;
      const file = { ...fileAt(path, [...(holder.within?.trail ?? []), name]), size, sha256, problem };
      inside.files.push(file);
      if (kindOf(name) !== 'picture') enter(file, `${path}!/`, [...holders, path]);
    }
  }

  enter(outer, `${top}/`, [outer.path]);
  const passed = limit();
  if (!passed) return inside;
  refused.set(outer.sha256!, passed);
  inside = nothing();
  shut(outer, `${top}/`, passed, false);
  return inside;
}

const stateOf = ({ size, stamp, sha256, problem, within }: ListedFile): string =>
  JSON.stringify([size, stamp, sha256, problem, within]);

function save(db: Database, rootId: number, outer: string, inside: Inside, before: readonly ListedFile[]): boolean {
  const known = new Map(before.map((file) => [file.path, file]));
  const changed = inside.files.filter(
    (file) => !known.has(file.path) || stateOf(known.get(file.path)!) !== stateOf(file),
  );
  saveFiles(db, rootId, changed);
  for (const { path } of inside.files) known.delete(path);
  let gone = 0;
  for (const file of known.values()) {
    const folders = Array.from(file.path.matchAll(/!\//g), ({ index }) => file.path.slice(0, index + 2));
    const problem = folders.map((folder) => inside.shut.get(folder)).find(Boolean);
    if (problem && keepLastGood(db, rootId, file, problem)) continue;
    forgetFiles(db, rootId, [file.path]);
    gone++;
  }
  saveSkipped(db, rootId, outer, inside.skipped);
  return changed.length + gone > 0;
}
