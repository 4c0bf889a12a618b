// What tells one audit from another. These queries suit every format, since the database is not migrated for them.
import type { Database } from './database.ts';
import { isFinished } from './overview.ts';

export const reviewTally = (db: Database): { reviews: number; lastReviewAt: string | null } =>
  db.get('SELECT count(*) AS reviews, max(decided_at) AS lastReviewAt FROM reviews')!;

export function wasFinished(db: Database): boolean {
  if (db.get("SELECT 1 FROM pragma_table_info('files') WHERE name = 'next_document_id'")) return isFinished(db);
  // In format 1 a file has one document.
  return !db.get(
    `SELECT 1 FROM roots WHERE NOT listed
     UNION ALL SELECT 1 FROM files JOIN documents ON documents.id = document_id WHERE NOT finished`,
  );
}

/** Loose files, spread over the folder. */
export function someFilesOf(db: Database, rootId: number, most: number): { path: string; size: number }[] {
  return db.all(
    `SELECT path, size FROM (
       SELECT path, size, row_number() OVER (ORDER BY path) - 1 AS place, count(*) OVER () AS files
       FROM files WHERE root_id = :rootId AND problem IS NULL AND path NOT LIKE '%!/%')
     WHERE place % ((files - 1) / CAST(:most AS INTEGER) + 1) = 0`,
    { rootId, most },
  );
}
