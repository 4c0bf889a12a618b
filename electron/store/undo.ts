import type { Database } from './database.ts';
import { keepCorrectionAsDraft } from './drafts.ts';
import { applyRulings, type Rulings } from './overrules.ts';
import { pack, unpack } from './packing.ts';
import { putReview, type ReviewRow } from './review-rows.ts';
import { followReviews } from './signed-pages.ts';
import { putVerdict, type SpotVerdict } from './spot-verdicts.ts';

/** Several days of reviewing. */
const MOST_STEPS = 5000;

/** How things stood before a change. */
export interface UndoStep {
  /** The page to show afterwards. */
  page: number;
  /** That page was not in view when the change was made. */
  unseen?: boolean;
  reviews: { fingerprint: string; was: ReviewRow | undefined }[];
  verdict?: SpotVerdict;
  /** The pages that it sent to the queue. */
  recalled?: { check: string; fingerprints: string[] };
  /** What puts the rulings back, and the pages to read again under them. */
  rulings?: Rulings;
  pages?: number[];
}

export interface Undone extends Pick<UndoStep, 'page' | 'unseen'> {
  label: string;
  /** The pages that are now due to be read again. */
  reread: number[];
}

/** Formats 1 to 4 stored none of these. */
type Later = 'author' | 'note' | 'bulk';
type StoredReview = Omit<ReviewRow, 'blocks' | Later> &
  Partial<Pick<ReviewRow, Later>> & { blocks: string | undefined };
type StoredStep = Omit<UndoStep, 'reviews'> & {
  reviews: { fingerprint: string; was?: StoredReview }[];
  /** How format 1 stored a glyph fix. */
  glyph?: { key: string; was?: string; pages: number[] };
};

export function rememberUndo(db: Database, label: string, step: UndoStep): void {
  const reviews = step.reviews.map(({ fingerprint, was }) => ({
    fingerprint,
    was: was && { ...was, blocks: was.blocks?.toString('base64') },
  }));
  db.run('INSERT INTO undo_steps (label, step) VALUES (?, ?)', label, pack({ ...step, reviews } satisfies StoredStep));
  db.run('DELETE FROM undo_steps WHERE id <= (SELECT max(id) FROM undo_steps) - ?', MOST_STEPS);
}

export const nextUndo = (db: Database): string | null =>
  db.column<string>('SELECT label FROM undo_steps ORDER BY id DESC LIMIT 1')[0] ?? null;

export function undo(db: Database): Undone | null {
  return db.durably(() => {
    const last = db.get<{ label: string; step: Buffer }>(
      'DELETE FROM undo_steps WHERE id = (SELECT max(id) FROM undo_steps) RETURNING label, step',
    );
    if (!last) return null;
    const {
      page,
      unseen,
      reviews,
      verdict,
      recalled,
      glyph,
      rulings,
      pages = glyph?.pages ?? [],
    } = unpack<StoredStep>(last.step);
    for (const { fingerprint, was } of reviews) {
      keepCorrectionAsDraft(db, fingerprint);
      putReview(db, fingerprint, was && restored(was));
      db.run(
        'DELETE FROM drafts WHERE fingerprint = ? AND blocks = ?',
        fingerprint,
        Buffer.from(was?.blocks ?? '', 'base64'),
      );
    }
    followReviews(
      db,
      reviews.map(({ fingerprint }) => fingerprint),
    );
    if (verdict) putVerdict(db, verdict);
    for (const fingerprint of recalled?.fingerprints ?? []) {
      db.run('DELETE FROM recalled_pages WHERE fingerprint = ? AND check_id = ?', fingerprint, recalled!.check);
    }
    applyRulings(db, glyph ? { glyphs: { [glyph.key]: glyph.was ?? null } } : (rulings ?? {}));
    markDue(db, pages);
    return { label: last.label, page, unseen, reread: pages };
  });
}

const restored = ({ blocks, ...was }: StoredReview): ReviewRow => ({
  author: null,
  note: null,
  bulk: Number(was.text_hash !== null || (was.decision === 'excluded' && was.source === null)),
  ...was,
  blocks: blocks ? Buffer.from(blocks, 'base64') : null,
});

/** So that the pages are read again even after a crash. */
export function markDue(db: Database, pages: readonly number[]): void {
  for (const id of pages) {
    db.run('UPDATE pages SET reader = 0 WHERE id = ?', id);
    db.run('UPDATE documents SET finished = 0 WHERE id = (SELECT document_id FROM pages WHERE id = ?)', id);
  }
}
