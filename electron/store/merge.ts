import { hash } from 'node:crypto';
import { readerVersion } from '../reading/index.ts';
import type { Database } from './database.ts';
import { countCopies, keepReview } from './earlier-reviews.ts';
import { settleListing } from './files.ts';
import { mergeRoot, type ScopeTest } from './merge-files.ts';
import { mergeSpotChecks } from './merge-spot-checks.ts';
import { searchTextOf, unpack } from './packing.ts';
import { savePageContent, savePageRow } from './readings.ts';
import { putReview, REVIEW_VALUES, type ReviewRow, reviewOf } from './review-rows.ts';
import { rootsOf } from './roots.ts';
import { indexPage } from './search-index.ts';
import { saveSettings, settingsOf } from './settings.ts';
import { followReading, followReviews, mergeSignatures, passOnReview } from './signed-pages.ts';

type Row = Record<string, unknown>;

/** Adds all of `from` to `into`, or nothing. Doing it again changes nothing. `settlePresumptions` ends a series of merges. */
export function mergeDatabase(into: Database, from: Database, covers: ScopeTest): void {
  into.durably(() => {
    if (rootsOf(into).length === 0) saveSettings(into, settingsOf(from));
    const taken = from
      .all<ReviewRow>('SELECT * FROM reviews')
      .flatMap((review) => (mergeReview(into, review) ? review.fingerprint : []));
    const drafted = from.column<string>('SELECT fingerprint FROM drafts');
    const news = new Set([
      ...taken,
      ...drafted.filter((one) => !into.get('SELECT 1 FROM drafts WHERE fingerprint = ?', one)),
    ]);
    for (const review of from.all<ReviewRow>('SELECT * FROM conflicting_reviews')) mergeReview(into, review, true);
    for (const [table, { values, pages }] of Object.entries(KEYED_TABLES)) {
      for (const row of from.all(`SELECT * FROM ${table}`)) {
        const added = into.run(`INSERT OR IGNORE INTO ${table} VALUES (${values})`, row) > 0;
        if (added && pages) into.run(`UPDATE pages SET reader = 0 WHERE ${pages}`, row);
      }
    }
    mergeSpotChecks(into, from);
    mergeSignatures(into, from);
    followReviews(into, taken);
    countCopies(into, from);
    for (const document of from.all<Row>('SELECT * FROM documents')) mergeDocument(into, from, document);
    for (const root of rootsOf(from)) mergeRoot(into, from, root, covers, news);
    settleListing(into);
  });
}

/** `pages` are those whose reading a new row outdates. */
const KEYED_TABLES: Record<string, { values: string; pages?: string }> = {
  drafts: { values: ':fingerprint, :blocks, :replaced' },
  suggestions: { values: ':fingerprint, :model, :blocks' },
  glyph_fixes: {
    values: ':key, :text',
    pages: `id IN (SELECT page_id FROM doubtful_glyphs WHERE key = :key
      UNION SELECT page_id FROM repaired_glyphs WHERE key = :key)`,
  },
  rejected_glyphs: { values: ':key, :fingerprint, :claim, :uses, :glyph' },
  recalled_pages: { values: ':fingerprint, :check_id' },
  sign_offs: { values: ':signed_at, :name, :text_sha256, :digest' },
  overrules: { values: ':fingerprint, :repair', pages: 'fingerprint = :fingerprint' },
};

/** Today's reading is worth most, and one that is marked as due least. */
const freshness = (reader: unknown): number => (reader === readerVersion() ? 2 : Number(reader !== 0));

function mergeDocument(into: Database, from: Database, document: Row): void {
  into.run('INSERT OR IGNORE INTO documents (sha256) VALUES (?)', document.sha256);
  const target = into.get<Row>('SELECT * FROM documents WHERE sha256 = ?', document.sha256)!;
  const opened = (row: Row): number => (row.page_count === null ? 0 : row.failure === null ? 2 : 1);
  const ready = (row: Row): number => 2 * opened(row) + Number(row.finished);
  if (ready(document) > ready(target)) {
    into.run(
      `UPDATE documents SET page_count = :page_count, failure = :failure, locked = :locked, finished = :finished
       WHERE sha256 = :sha256`,
      document,
    );
  }
  into.run(
    `UPDATE documents SET contents = :contents WHERE sha256 = :sha256 AND :contents IS NOT NULL
       AND (contents IS NULL OR contents ->> 'failure' IS NOT NULL AND :contents ->> 'failure' IS NULL)`,
    document,
  );
  const readAt = "UPDATE documents SET read_at = :read_at WHERE sha256 = :sha256 AND :read_at > coalesce(read_at, '')";
  into.run(readAt, document);
  for (const page of from.all<Row>('SELECT * FROM pages WHERE document_id = ? ORDER BY page', document.id)) {
    const held = into.get<{ id: number; reader: number; fingerprint: string }>(
      'SELECT id, reader, fingerprint FROM pages WHERE document_id = ? AND page = ?',
      target.id,
      page.page,
    );
    const id =
      held && freshness(held.reader) >= freshness(page.reader) ? held.id : copyPage(into, from, page, target.id);
    // One of the two may have failed to load, and either may have been worked on.
    if (held && held.fingerprint !== page.fingerprint) {
      for (const former of [held.fingerprint, String(page.fingerprint)]) keepReview(into, id, former);
    }
    if (page.earlier_review) passOnReview(into, id, String(page.earlier_review), page.presumed ? 'presumed' : 'sure');
  }
}

function copyPage(into: Database, from: Database, page: Row, document: unknown): number {
  const id = savePageRow(into, { ...page, document_id: document });
  const [body] = from.column<Buffer>('SELECT body FROM readings WHERE page_id = ?', page.id);
  savePageContent(into, id, body!, from.column('SELECT key FROM doubtful_glyphs WHERE page_id = ?', page.id));
  indexPage(into, id);
  followReading(into, id, String(page.fingerprint));
  return id;
}

/** Two people who accept a page agree. Two who correct it agree only if the texts are the same. */
const substanceOf = ({ fingerprint, decision, blocks }: ReviewRow): string =>
  hash('sha256', [fingerprint, decision, decision === 'corrected' && searchTextOf(unpack(blocks!))].join('\0'));

const idOf = (review: ReviewRow): string => substanceOf(review) + (review.note ? hash('sha256', review.note) : '');

const agree = (a: ReviewRow, b: ReviewRow): boolean =>
  substanceOf(a) === substanceOf(b) && (!a.note || !b.note || a.note === b.note);

/** Of two that agree: one by a person who saw the page, or else the later, with the note of either. */
function joined(held: ReviewRow, other: ReviewRow): ReviewRow {
  const better = other.bulk === held.bulk ? other.decided_at > held.decided_at : held.bulk === 1;
  return { ...(better ? other : held), note: held.note ?? other.note };
}

/** Of two different reviews of a page, the later one holds and the other is kept beside it. True if `review` holds from now on. */
function mergeReview(into: Database, review: ReviewRow, lostBefore = false): boolean {
  const held = reviewOf(into, review.fingerprint);
  if (held && agree(held, review)) {
    const both = joined(held, review);
    if (both.decided_at !== held.decided_at || both.note !== held.note) putReview(into, review.fingerprint, both);
    return false;
  }
  if (into.get('SELECT 1 FROM conflicting_reviews WHERE id = ?', idOf(review))) return false;
  const wins = !lostBefore && (!held || review.decided_at > held.decided_at);
  if (wins) putReview(into, review.fingerprint, review);
  const loser = wins ? held : review;
  if (!loser) return wins;
  into.run(`INSERT OR IGNORE INTO conflicting_reviews VALUES (:id, ${REVIEW_VALUES})`, {
    ...loser,
    id: idOf(loser),
  });
  return wins;
}
