// What tells one audit from another. These queries suit every format, since the database is not migrated for them.
import type { Database } from './database.ts';

export const reviewTally = (db: Database): { reviews: number; lastReviewAt: string | null } =>
  db.get('SELECT count(*) AS reviews, max(decided_at) AS lastReviewAt FROM reviews')!;

/** Spread over the folder. */
export function someFilesOf(db: Database, rootId: number, most: number): { path: string; size: number }[] {
  return db.all(
    `SELECT path, size FROM (
       SELECT path, size, row_number() OVER (ORDER BY path) - 1 AS place, count(*) OVER () AS files
       FROM files WHERE root_id = :rootId AND problem IS NULL)
     WHERE place % ((files - 1) / CAST(:most AS INTEGER) + 1) = 0`,
    { rootId, most },
  );
}
