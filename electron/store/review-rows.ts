import type { Decision, Review, Source } from '../../shared/page.ts';
import type { Database } from './database.ts';
import { indexPagesLike } from './search-index.ts';

export interface ReviewRow {
  fingerprint: string;
  decision: Decision;
  text_hash: string | null;
  root: string;
  file: string;
  page: number;
  decided_at: string;
  source: Source | null;
  /** Null where the page's own reading stands. */
  blocks: Buffer | null;
  author: string | null;
  note: string | null;
  bulk: number;
}

export const REVIEW_VALUES = `:fingerprint, :decision, :text_hash, :root, :file, :page, :decided_at, :source, :blocks,
  :author, :note, :bulk`;

export type ReviewFacts = Pick<ReviewRow, 'decision' | 'author' | 'decided_at' | 'note' | 'bulk'>;

export const toReview = ({ decision, author, decided_at, note, bulk }: ReviewFacts): Review => ({
  decision,
  by: author,
  at: decided_at,
  note,
  bulk: bulk === 1,
});

export const reviewOf = (db: Database, fingerprint: string): ReviewRow | undefined =>
  db.get('SELECT * FROM reviews WHERE fingerprint = ?', fingerprint);

/** Sets or removes a review, and keeps the search index in step. */
export function putReview(db: Database, fingerprint: string, review: ReviewRow | undefined): void {
  const changesText = review?.blocks || reviewOf(db, fingerprint)?.blocks;
  if (review) db.run(`REPLACE INTO reviews VALUES (${REVIEW_VALUES})`, review);
  else db.run('DELETE FROM reviews WHERE fingerprint = ?', fingerprint);
  if (changesText) indexPagesLike(db, fingerprint);
}
