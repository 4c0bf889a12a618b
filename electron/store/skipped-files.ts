// The files of types that are not audited.
import type { FileName } from '../../shared/audit.ts';
import { extensionOf } from '../../shared/file-types.ts';
import type { Database } from './database.ts';

/** Those inside one outer file, or with `outer` empty the loose ones. */
export function saveSkipped(db: Database, rootId: number, outer: string, paths: readonly string[]): void {
  const known = new Set(skippedIn(db, rootId, outer));
  for (const path of paths.filter((one) => !known.delete(one)))
    db.run('REPLACE INTO skipped_files VALUES (?, ?, ?, ?)', rootId, outer, path, extensionOf(path));
  for (const path of known)
    db.run('DELETE FROM skipped_files WHERE root_id = ? AND outer_path = ? AND path = ?', rootId, outer, path);
  if (outer !== '') return;
  db.run(
    `UPDATE roots SET skipped = (SELECT json_group_object(extension, files) FROM (
       SELECT extension, count(*) AS files FROM skipped_files WHERE root_id = :rootId AND outer_path = '' GROUP BY 1))
     WHERE id = :rootId`,
    { rootId },
  );
}

export const skippedIn = (db: Database, rootId: number, outer: string): string[] =>
  db.column('SELECT path FROM skipped_files WHERE root_id = ? AND outer_path = ?', rootId, outer);

/** The outer files that have some inside. */
export const outersWithSkipped = (db: Database, rootId: number): string[] =>
  db.column("SELECT DISTINCT outer_path FROM skipped_files WHERE root_id = ? AND outer_path > ''", rootId);

/** In the order of their paths. An earlier release only counted them, so they have no names until the next audit. */
export const skippedNames = (db: Database, most = -1): FileName[] =>
  db.all(
    'SELECT label AS root, skipped_files.path AS file FROM skipped_files JOIN roots ON id = root_id ORDER BY 1, 2 LIMIT ?',
    most,
  );

/** By extension, the commonest first. */
export function skippedCounts(db: Database): Record<string, number> {
  const rows = db.all<{ type: string; files: number }>(
    `SELECT type, sum(files) AS files FROM (
       SELECT key AS type, value AS files FROM roots, json_each(skipped)
       UNION ALL SELECT extension, 1 FROM roots CROSS JOIN skipped_files ON root_id = id AND outer_path > '')
     GROUP BY type ORDER BY 2 DESC, type`,
  );
  return Object.fromEntries(rows.map(({ type, files }) => [type, files]));
}
