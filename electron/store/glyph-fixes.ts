import type { GlyphRepair } from '../../shared/review.ts';
import type { Database } from './database.ts';
import { pageRows } from './queue.ts';
import { readingOf } from './search-index.ts';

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
       UNION SELECT page_id FROM repaired_glyphs WHERE key IN wanted UNION SELECT :page)
     SELECT id FROM pages WHERE document_id IN (SELECT document_id FROM pages WHERE id IN listing)
       AND (id IN listing OR NOT instr(codes, 'scanned')) ORDER BY id IN listing DESC, id`,
    { page, keys: JSON.stringify(keys) },
  );
}

/** The most used first, and how many there are in all. */
export function glyphRepairs(db: Database, most: number): { repairs: GlyphRepair[]; total: number } {
  const rows = db.all<{ key: string; uses: number; pages: number; page: number; total: number }>(
    `SELECT key, sum(uses) AS uses, count(*) AS pages, min(page_id) AS page, count(*) OVER () AS total
     FROM repaired_glyphs GROUP BY key ORDER BY uses DESC, key LIMIT ?`,
    most,
  );
  const fixes = glyphFixesOf(db);
  const examples = new Map(
    pageRows(db, [...new Set(rows.map(({ page }) => page))]).map((example) => [
      example.id,
      { example, glyphs: readingOf(db, example.id).repairedGlyphs },
    ]),
  );
  const repairs = rows.flatMap(({ key, uses, pages, page }) => {
    const { example, glyphs } = examples.get(page) ?? {};
    const glyph = glyphs?.find((one) => one.key === key);
    return example && glyph ? [{ glyph, example, uses, pages, named: key in fixes }] : [];
  });
  return { repairs, total: rows[0]?.total ?? 0 };
}
