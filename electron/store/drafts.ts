// Edits that are not yet saved as corrections.
import type { Block } from '../../shared/blocks.ts';
import { rebased } from '../../shared/splice.ts';
import type { Database } from './database.ts';
import { pack, unpack } from './packing.ts';
import { readingOf } from './search-index.ts';

/** Null removes it. */
export function putDraft(db: Database, fingerprint: string, blocks: Block[] | null): void {
  if (blocks) db.run('REPLACE INTO drafts VALUES (?, ?)', fingerprint, pack(blocks));
  else db.run('DELETE FROM drafts WHERE fingerprint = ?', fingerprint);
}

/**
 * Call before the pages are read again, and what it returns afterwards: their drafts then follow the new readings.
 * A correction stays as it is, but that of the page in view gets the change as a draft.
 */
export function followRereading(db: Database, ids: readonly number[], inView: number | null): () => void {
  const edited = db.column<number>(
    `SELECT min(id) FROM pages WHERE id IN (SELECT value FROM json_each(?))
       AND (id = ? OR fingerprint IN (SELECT fingerprint FROM drafts)) GROUP BY fingerprint`,
    JSON.stringify(ids),
    inView,
  );
  const readings = edited.map((id) => ({ id, before: readingOf(db, id) }));
  return () => {
    for (const { id, before } of readings) {
      const blocksIn = (sql: string): Block[] | undefined =>
        db.column<Buffer>(sql, before.fingerprint).map(unpack<Block[]>)[0];
      const correction = blocksIn("SELECT blocks FROM reviews WHERE fingerprint = ? AND decision = 'corrected'");
      const edit = blocksIn('SELECT blocks FROM drafts WHERE fingerprint = ?') ?? correction;
      if (!edit || !db.get('SELECT 1 FROM pages WHERE id = ?', id)) continue;
      const followed = rebased(edit, before.blocks, readingOf(db, id).blocks);
      putDraft(db, before.fingerprint, JSON.stringify(followed) === JSON.stringify(correction) ? null : followed);
    }
  };
}
