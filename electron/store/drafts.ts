// Edits that are not yet saved as corrections.
import { isDeepStrictEqual } from 'node:util';
import type { Block } from '../../shared/blocks.ts';
import { editable, withMarkers } from '../../shared/editing/identity.ts';
import { followReading } from '../../shared/editing/read-again.ts';
import type { PageDetail } from '../../shared/review.ts';
import type { Database } from './database.ts';
import { pack, unpack } from './packing.ts';
import { readingOf } from './search-index.ts';

/** Null removes it. `replaced` are the drafts that lie under it. */
export function putDraft(db: Database, fingerprint: string, blocks: Block[] | null, replaced: Block[][] = []): void {
  const under = replaced.length > 0 ? pack(replaced) : null;
  if (blocks) db.run('REPLACE INTO drafts VALUES (?, ?, ?)', fingerprint, pack(blocks), under);
  else db.run('DELETE FROM drafts WHERE fingerprint = ?', fingerprint);
}

export function draftOf(db: Database, fingerprint: string): Pick<PageDetail, 'draft' | 'replacedDrafts'> {
  const row = db.get<{ blocks: Buffer; replaced: Buffer | null }>(
    'SELECT * FROM drafts WHERE fingerprint = ?',
    fingerprint,
  );
  return { draft: row ? unpack(row.blocks) : null, replacedDrafts: row?.replaced ? unpack(row.replaced) : [] };
}

/** Taking a decision back must not cost anyone their typing. */
export function keepCorrectionAsDraft(db: Database, fingerprint: string): void {
  db.run(
    `INSERT OR IGNORE INTO drafts (fingerprint, blocks) SELECT fingerprint, blocks FROM reviews
     WHERE fingerprint = ? AND decision = 'corrected'`,
    fingerprint,
  );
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
      const { fingerprint } = before;
      const [correction] = db
        .column<Buffer>("SELECT blocks FROM reviews WHERE fingerprint = ? AND decision = 'corrected'", fingerprint)
        .map(unpack<Block[]>);
      const { draft, replacedDrafts } = draftOf(db, fingerprint);
      const edit = draft ?? correction;
      if (!edit || !db.get('SELECT 1 FROM pages WHERE id = ?', id)) continue;
      const [from, to] = [editable(before.blocks), editable(readingOf(db, id).blocks)];
      const follow = (blocks: Block[]): Block[] => withMarkers(followReading(editable(blocks, true), from, to));
      const followed = follow(edit);
      const isCorrection = correction && isDeepStrictEqual(followed, withMarkers(editable(correction, true)));
      putDraft(
        db,
        fingerprint,
        isCorrection && replacedDrafts.length === 0 ? null : followed,
        replacedDrafts.map(follow),
      );
    }
  };
}
