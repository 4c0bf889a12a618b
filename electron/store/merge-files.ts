// Joins two databases' lists of a folder. For each path the later listing holds, whichever is merged last.
import { InkcheckError } from '../../shared/errors.ts';
import { holdersOf } from '../../shared/inner-files.ts';
import type { Database } from './database.ts';
import { rememberPages, type WorkedPage } from './earlier-reviews.ts';
import { filesOf, forgetFiles, lastGoodFiles, type ListedFile, saveFiles } from './files.ts';
import { keepLastGood, unopenedHolders } from './inner-files.ts';
import { addListing, type ListingScope, listingsOf } from './listings.ts';
import { addRoot, rootsOf, setShards, type StoredRoot } from './roots.ts';
import { isSameFolder } from '../../shared/same-folder.ts';
import { outersWithSkipped, saveSkipped, skippedIn } from './skipped-files.ts';

/** Whether a listing would have found a file at this path. */
export type ScopeTest = (scope: ListingScope, path: string) => boolean;

const byPath = (files: readonly ListedFile[]): Map<string, ListedFile> =>
  new Map(files.map((file) => [file.path, file]));

/** Shards of one folder, and a colleague's copy of an audit, may each know the folder by another path. */
function matchingRoot(into: Database, from: Database, root: StoredRoot, covers: ScopeTest): StoredRoot | undefined {
  const sameFolder = (other: StoredRoot): boolean => {
    if (other.shards.length > 0 && root.shards.length > 0) return true;
    const [known, listings] = [byPath(filesOf(into, other.id)), listingsOf(into, other.id)];
    return isSameFolder(
      filesOf(from, root.id)
        .filter(({ path }) => listings.some(({ scope }) => covers(scope, path)))
        .map(({ path, sha256 }) => (known.get(path)?.sha256 === sha256 ? 'same' : 'missing')),
    );
  };
  const roots = rootsOf(into);
  return (
    roots.find(({ path }) => path === root.path) ??
    roots.find((other) => other.label === root.label && sameFolder(other))
  );
}

/** `news` are the fingerprints whose review or draft `into` did not have. It has already followed the others. */
export function mergeRoot(
  into: Database,
  from: Database,
  root: StoredRoot,
  covers: ScopeTest,
  news: ReadonlySet<string>,
): void {
  const match = matchingRoot(into, from, root, covers);
  const target = match ?? addRoot(into, root.path, root.isFile, root.label);
  const whole = root.shards.length === 0 || match?.shards.length === 0;
  const shards = whole ? [] : [...new Set([...target.shards, ...root.shards])].sort();
  if (new Set(shards.map((shard) => shard.split('/')[1])).size > 1) {
    throw new InkcheckError(
      `${from.path} is shard ${root.shards.join()}, which does not go with ${target.shards.join()}.`,
    );
  }
  setShards(into, target, shards);
  const [theirs, ours] = [sideOf(from, root.id, covers), sideOf(into, target.id, covers)];
  const isNews = ({ fingerprint, review }: WorkedPage): boolean => news.has(fingerprint) || news.has(review ?? '');
  for (const former of from.all<WorkedPage & { path: string }>(
    'SELECT * FROM former_pages WHERE root_id = ?',
    root.id,
  )) {
    if (!isNews(former) && theirs.lookedAt(former.path) <= ours.lookedAt(former.path)) continue;
    into.run(
      'INSERT OR IGNORE INTO former_pages VALUES (:root_id, :path, :page, :page_count, :fingerprint, :review, :marks)',
      { ...former, root_id: target.id },
    );
  }
  mergeFiles(into, target.id, theirs, ours, isNews);
  for (const outer of new Set([...outersWithSkipped(into, target.id), ...outersWithSkipped(from, root.id)])) {
    if (theirs.lookedAt(outer) >= ours.lookedAt(outer))
      saveSkipped(into, target.id, outer, skippedIn(from, root.id, outer));
  }
  outdateInnerFiles(into, target.id);
  mergeListings(into, target.id, from, root.id);
}

/** What one database knows of a folder. */
interface Side {
  files: Map<string, ListedFile>;
  lastGood: Map<string, ListedFile>;
  /** When it last saw what the path holds, or that it holds nothing. -1 if it never looked. */
  lookedAt(path: string): number;
}

function sideOf(db: Database, rootId: number, covers: ScopeTest): Side {
  const files = byPath(filesOf(db, rootId));
  const shut = [...files.keys()].filter((path) => path.endsWith('/'));
  const unopened = new Set(unopenedHolders(db, rootId));
  const latestFirst = listingsOf(db, rootId).sort((a, b) => b.at - a.at);
  const lookedAt = (path: string): number =>
    shut.some((folder) => path !== folder && path.startsWith(folder)) ||
    (!files.has(path) && holdersOf(path).some((holder) => unopened.has(holder)))
      ? -1
      : (latestFirst.find(({ scope }) => covers(scope, path))?.at ?? -1);
  return { files, lastGood: byPath(lastGoodFiles(db, rootId)), lookedAt };
}

function mergeFiles(
  into: Database,
  rootId: number,
  theirs: Side,
  ours: Side,
  isNews: (page: WorkedPage) => boolean,
): void {
  const gone = [...ours.files.keys()].filter(
    (path) => !theirs.files.has(path) && theirs.lookedAt(path) > ours.lookedAt(path),
  );
  forgetFiles(into, rootId, gone);
  for (const [path, file] of theirs.files) {
    const [held, lastGood] = [ours.files.get(path), theirs.lastGood.get(path)];
    const lead = theirs.lookedAt(path) - ours.lookedAt(path);
    if (lead > 0 || (lead === 0 && !held)) {
      saveFiles(into, rootId, lastGood && !held ? [lastGood, file] : [file]);
      continue;
    }
    const older = lastGood ?? file;
    if (older.sha256 === null || older.sha256 === held?.sha256) continue;
    // It is the path's past: its last good text if there is no other, and the pages that the present ones replaced.
    if (held) saveFiles(into, rootId, [older, held]);
    const [document] = into.column<number>('SELECT id FROM documents WHERE sha256 = ?', older.sha256);
    rememberPages(into, rootId, path, document!, isNews);
  }
}

/** Those that came from another version of their outer file than the one that the later listing saw, and could not open. */
function outdateInnerFiles(db: Database, rootId: number): void {
  const files = byPath(filesOf(db, rootId));
  for (const file of files.values()) {
    if (file.outer === undefined || file.problem || files.get(file.outer)?.sha256 === file.within!.sha256) continue;
    const problem = `is in ${file.outer}, which has changed, and has not been read again yet.`;
    if (!keepLastGood(db, rootId, file, problem)) forgetFiles(db, rootId, [file.path]);
  }
}

function mergeListings(into: Database, rootId: number, from: Database, fromId: number): void {
  const latestIn = (db: Database, id: number): number => Math.max(-1, ...listingsOf(db, id).map(({ at }) => at));
  if (latestIn(from, fromId) >= latestIn(into, rootId)) {
    saveSkipped(into, rootId, '', skippedIn(from, fromId, ''));
    // An earlier release has counts and no names.
    const [counts] = from.column<string>('SELECT skipped FROM roots WHERE id = ?', fromId);
    into.run('UPDATE roots SET skipped = ? WHERE id = ?', counts, rootId);
  }
  for (const listing of listingsOf(from, fromId)) addListing(into, rootId, listing);
  const all = listingsOf(into, rootId);
  const listed =
    all.length > 0 &&
    all.every(
      ({ scope, at, complete }) =>
        complete ||
        all.some((later) => later.complete && later.at > at && ['', scope.shard].includes(later.scope.shard)),
    );
  into.run('UPDATE roots SET listed = ? WHERE id = ?', Number(listed), rootId);
}
