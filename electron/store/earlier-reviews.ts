// A review holds for what a page paints. When its file changes, the page that takes its place returns to the queue.
import type { EarlierReview } from '../../shared/audit.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import type { Database } from './database.ts';
import { type Kinship, type MarkedPage, marksOf, pageMatcher } from './match-pages.ts';
import { pack, unpack } from './packing.ts';
import { readingOf } from './search-index.ts';
import { RETURNED, REVIEWED_PAGES } from './status-sql.ts';

/** Each new document is held against this many pages of files that have just left. More slows a large audit. */
const MOST_STRAYS = 500;

/** A page with a correction, an exclusion or a draft, in a file that has changed or gone. */
interface FormerPage extends MarkedPage {
  pageCount: number;
  fingerprint: string;
  /** The key of the review that held for it, or that it was itself waiting on. */
  review: string | null;
}

function workedPages(db: Database, document: number): FormerPage[] {
  return db
    .all<Omit<FormerPage, 'marks'> & { id: number }>(
      `SELECT p.id, p.page, page_count AS pageCount, p.fingerprint,
         CASE WHEN r.decision != 'accepted' THEN r.fingerprint WHEN ${RETURNED} THEN p.earlier_review END AS review
       FROM ${REVIEWED_PAGES} JOIN documents ON documents.id = document_id
       WHERE document_id = ? AND (review IS NOT NULL OR p.fingerprint IN (SELECT fingerprint FROM drafts))`,
      document,
    )
    .map(({ id, ...page }) => ({ ...page, marks: marksAt(db, id) }));
}

const marksAt = (db: Database, id: number): number[] => marksOf(toPlainText(readingOf(db, id).blocks));

/** For a path that loses its document and has no other yet. The file may come back changed. */
export function rememberPages(db: Database, rootId: number, path: string, document: number): void {
  for (const { marks, ...page } of workedPages(db, document)) {
    db.run('REPLACE INTO former_pages VALUES (:rootId, :path, :page, :pageCount, :fingerprint, :review, :marks, 1)', {
      ...page,
      rootId,
      path,
      marks: pack(marks),
    });
  }
}

/** From now on those pages are looked for only at their old paths. */
export const stopSeekingElsewhere = (db: Database): void =>
  void db.run('UPDATE former_pages SET recent = 0 WHERE recent');

/** `document` has been read, and takes the place of `replaced` at some path. */
export function inheritFromDocument(db: Database, document: number, replaced: number, kinship: Kinship): void {
  const unchanged = db.column<string>('SELECT fingerprint FROM pages WHERE document_id = ?', replaced);
  inherit(db, document, workedPages(db, replaced), kinship, new Set(unchanged));
}

/** `document` has been read, and may be a file that left: back at its path, or renamed as it was changed. */
export function inheritFromFormerPages(db: Database, document: number): void {
  const here = '(root_id, path) IN (SELECT root_id, path FROM files WHERE document_id = :document)';
  const formers = (where: string): FormerPage[] =>
    db
      .all<Omit<FormerPage, 'marks'> & { marks: Buffer | null }>(
        `SELECT page, page_count AS pageCount, fingerprint, review, marks FROM former_pages WHERE ${where}`,
        { document },
      )
      .map((row) => ({ ...row, marks: row.marks ? unpack<number[]>(row.marks) : [] }));
  inherit(db, document, formers(here), 'same-path');
  db.run(`DELETE FROM former_pages WHERE ${here}`, { document });
  const asLong = `recent AND page_count = (SELECT page_count FROM documents WHERE id = :document) LIMIT ${MOST_STRAYS}`;
  inherit(db, document, formers(asLong), 'another-path');
  // A page that was waiting on a review is known by its own fingerprint, wherever and whenever it turns up.
  const waiting =
    'review != fingerprint AND fingerprint IN (SELECT fingerprint FROM pages WHERE document_id = :document)';
  inherit(db, document, formers(waiting), 'another-path');
}

/** The documents that are still being read, and that `inheritFromFormerPages` may then find an excluded page in. */
export const mayHoldExcludedPages = (db: Database): number[] =>
  db.column(
    `WITH excluded AS MATERIALIZED (
       SELECT f.* FROM former_pages f JOIN reviews ON reviews.fingerprint = review WHERE decision = 'excluded')
     SELECT id FROM documents WHERE NOT finished AND (
       id IN (SELECT document_id FROM excluded JOIN files USING (root_id, path))
       OR page_count IN (SELECT page_count FROM excluded WHERE recent)
       OR id IN (SELECT document_id FROM excluded JOIN pages USING (fingerprint)
         WHERE review != fingerprint AND earlier_review IS NULL))`,
  );

function inherit(
  db: Database,
  document: number,
  formers: readonly FormerPage[],
  kinship: Kinship,
  unchanged: ReadonlySet<string> = new Set(),
): void {
  if (formers.length === 0) return;
  const pages = db.all<{ id: number; page: number; fingerprint: string }>(
    'SELECT id, page, fingerprint FROM pages WHERE document_id = ? ORDER BY page',
    document,
  );
  const present = new Set(pages.map(({ fingerprint }) => fingerprint));
  const candidates = pages.filter(({ fingerprint }) => !unchanged.has(fingerprint));
  const match = pageMatcher(candidates.map(({ id, page }) => ({ page, marks: marksAt(db, id) })));
  for (const former of formers) {
    const cautious = db.get("SELECT 1 FROM reviews WHERE fingerprint = ? AND decision = 'excluded'", former.review);
    const search = { kinship, growth: pages.length - (former.pageCount || pages.length), cautious: Boolean(cautious) };
    const heirs = present.has(former.fingerprint)
      ? pages.filter(({ fingerprint }) => fingerprint === former.fingerprint)
      : match(former, search).map((number) => pages.find(({ page }) => page === number)!);
    for (const { id } of heirs) passOn(db, id, former.fingerprint, former.review);
  }
}

/** For a page that was read again and may have another fingerprint, as when it failed to load the first time. */
export function keepReview(db: Database, id: number, former: string): void {
  const reviewed = db.get('SELECT 1 FROM reviews WHERE fingerprint = ?', former);
  passOn(db, id, former, reviewed ? former : null);
}

/** Gives a page the review and the draft of the page that it replaces. An exclusion outranks a correction. */
function passOn(db: Database, id: number, fingerprint: string, review: string | null): void {
  db.run(
    `UPDATE pages SET earlier_review = :review WHERE id = :id AND fingerprint != :review AND NOT EXISTS (
       SELECT 1 FROM reviews WHERE fingerprint = pages.earlier_review AND decision = 'excluded')`,
    { id, review },
  );
  db.run(
    `INSERT OR IGNORE INTO drafts SELECT pages.fingerprint, blocks FROM pages, drafts
     WHERE pages.id = ? AND drafts.fingerprint = ?`,
    id,
    fingerprint,
  );
}

/** Null unless the page has returned to the queue and is still undecided. */
export function earlierReviewOf(db: Database, id: number): EarlierReview | null {
  const row = db.get<Omit<EarlierReview, 'blocks'> & { blocks: Buffer | null }>(
    `SELECT e.decision, e.decided_at AS decidedAt, iif(e.source IN ('reviewer', 'model'), e.blocks, NULL) AS blocks
     FROM ${REVIEWED_PAGES} JOIN reviews e ON e.fingerprint = p.earlier_review WHERE p.id = ? AND ${RETURNED}`,
    id,
  );
  return row ? { ...row, blocks: row.blocks && unpack(row.blocks) } : null;
}
