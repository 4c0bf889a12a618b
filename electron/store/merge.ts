import { hash } from 'node:crypto';
import { InkcheckError } from '../../shared/errors.ts';
import type { Database } from './database.ts';
import { dropUnlistedDocuments, filesOf, saveFiles } from './files.ts';
import { searchTextOf, unpack } from './packing.ts';
import { savePageContent, savePageRow } from './readings.ts';
import { putReview, REVIEW_VALUES, type ReviewRow, reviewOf } from './review-rows.ts';
import { addRoot, rootsOf, setShards, type StoredRoot } from './roots.ts';
import { indexPage } from './search-index.ts';
import { saveSettings, settingsOf } from './settings.ts';

type Row = Record<string, unknown>;

/** Adds all of `from` to `into`, or nothing. Doing it again changes nothing. */
export function mergeDatabase(into: Database, from: Database): void {
  into.durably(() => {
    if (rootsOf(into).length === 0) saveSettings(into, settingsOf(from));
    for (const root of rootsOf(from)) mergeRoot(into, from, root);
    dropUnlistedDocuments(into);
    for (const review of from.all<ReviewRow>('SELECT * FROM reviews')) mergeReview(into, review);
    for (const review of from.all<ReviewRow>('SELECT * FROM conflicting_reviews')) mergeReview(into, review, true);
    for (const document of from.all<Row>('SELECT * FROM documents')) mergeDocument(into, from, document);
    for (const [table, values] of Object.entries(KEYED_TABLES)) {
      for (const row of from.all(`SELECT * FROM ${table}`)) {
        into.run(`INSERT OR IGNORE INTO ${table} VALUES (${values})`, row);
      }
    }
  });
}

const KEYED_TABLES = {
  drafts: ':fingerprint, :blocks',
  suggestions: ':fingerprint, :model, :blocks',
  glyph_fixes: ':key, :text',
};

/** Shards of one folder, and a colleague's copy of an audit, may each know the folder by another path. */
function mergeRoot(into: Database, from: Database, root: StoredRoot): void {
  const files = filesOf(from, root.id);
  const sameFolder = (other: StoredRoot): boolean => {
    if (other.shards.length > 0 && root.shards.length > 0) return true;
    const known = new Map(filesOf(into, other.id).map(({ path, sha256 }) => [path, sha256]));
    return 2 * files.filter(({ path, sha256 }) => known.get(path) === sha256).length > files.length;
  };
  const roots = rootsOf(into);
  const match =
    roots.find(({ path }) => path === root.path) ??
    roots.find((other) => other.label === root.label && sameFolder(other));
  const target = match ?? addRoot(into, root.path, root.isFile, root.label);
  const whole = root.shards.length === 0 || match?.shards.length === 0;
  const shards = whole ? [] : [...new Set([...target.shards, ...root.shards])].sort();
  if (new Set(shards.map((shard) => shard.split('/')[1])).size > 1) {
    throw new InkcheckError(
      `${from.path} is shard ${root.shards.join()}, which does not go with ${target.shards.join()}.`,
    );
  }
  setShards(into, target, shards);
  saveFiles(into, target.id, files);
  const { listed, skipped } = from.get<Row>('SELECT listed, skipped FROM roots WHERE id = ?', root.id)!;
  into.run('UPDATE roots SET listed = ?, skipped = ? WHERE id = ?', listed, skipped, target.id);
}

/** The shares of each sharded folder that no merged database held. */
export function missingShards(db: Database): string[] {
  return rootsOf(db).flatMap(({ shards }) => {
    const total = Number(shards[0]?.split('/')[1] ?? 0);
    return Array.from({ length: total }, (_, index) => `${index + 1}/${total}`).filter((one) => !shards.includes(one));
  });
}

function mergeDocument(into: Database, from: Database, document: Row): void {
  const target = into.get<Row>('SELECT * FROM documents WHERE sha256 = ?', document.sha256);
  if (!target) return;
  const opened = (row: Row): boolean => row.page_count !== null && row.failure === null;
  const ready = (row: Row): number => 2 * Number(opened(row)) + Number(row.finished);
  if (ready(document) > ready(target)) {
    into.run(
      `UPDATE documents SET page_count = :page_count, failure = :failure, locked = :locked, finished = :finished
       WHERE sha256 = :sha256`,
      document,
    );
  }
  for (const page of from.all<Row>('SELECT * FROM pages WHERE document_id = ? ORDER BY page', document.id)) {
    const [reader = -1] = into.column<number>(
      'SELECT reader FROM pages WHERE document_id = ? AND page = ?',
      target.id,
      page.page,
    );
    if (reader >= Number(page.reader)) continue;
    const id = savePageRow(into, { ...page, document_id: target.id });
    const [body] = from.column<Buffer>('SELECT body FROM readings WHERE page_id = ?', page.id);
    savePageContent(into, id, body!, from.column('SELECT key FROM doubtful_glyphs WHERE page_id = ?', page.id));
    indexPage(into, id);
  }
}

/** Two people who accept a page agree. Two who correct it agree only if the texts are the same. */
const substanceOf = ({ fingerprint, decision, blocks }: ReviewRow): string =>
  hash('sha256', [fingerprint, decision, decision === 'corrected' && searchTextOf(unpack(blocks!))].join('\0'));

/** Of two different reviews of a page, the later one holds and the other is kept beside it. */
function mergeReview(into: Database, review: ReviewRow, lostBefore = false): void {
  const held = reviewOf(into, review.fingerprint);
  if (held && substanceOf(held) === substanceOf(review)) return;
  if (into.get('SELECT 1 FROM conflicting_reviews WHERE id = ?', substanceOf(review))) return;
  const wins = !lostBefore && (!held || review.decided_at > held.decided_at);
  if (wins) putReview(into, review.fingerprint, review);
  const loser = wins ? held : review;
  if (!loser) return;
  into.run(`INSERT OR IGNORE INTO conflicting_reviews VALUES (:id, ${REVIEW_VALUES})`, {
    ...loser,
    id: substanceOf(loser),
  });
}
