import type { Database } from './database.ts';

export const glyphFixesOf = (db: Database): Record<string, string> =>
  Object.fromEntries(
    db.all<{ key: string; text: string }>('SELECT key, text FROM glyph_fixes').map(({ key, text }) => [key, text]),
  );

/**
 * The pages that may use the glyphs, the likeliest first. A page lists only some of its doubtful and repaired glyphs,
 * so these are all but the scans of each document that lists one, and of the document of `page`.
 */
export function pagesWithGlyphs(db: Database, page: number, keys: readonly string[]): number[] {
  return db.column(
    `WITH wanted AS (SELECT value FROM json_each(:keys)), listing AS (
       SELECT page_id FROM doubtful_glyphs WHERE key IN wanted
       UNION SELECT page_id FROM repaired_glyphs WHERE key IN wanted
       UNION SELECT id FROM rejected_glyphs JOIN pages USING (fingerprint) WHERE key IN wanted UNION SELECT :page)
     SELECT id FROM pages WHERE document_id IN (SELECT document_id FROM pages WHERE id IN listing)
       AND (id IN listing OR NOT instr(codes, 'scanned')) ORDER BY id IN listing DESC, id`,
    { page, keys: JSON.stringify(keys) },
  );
}
