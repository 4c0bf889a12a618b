import type { GlyphRepair } from '../../shared/review.ts';
import type { Database } from './database.ts';
import { readingOf } from './search-index.ts';

export const glyphFixesOf = (db: Database): Record<string, string> =>
  Object.fromEntries(
    db.all<{ key: string; text: string }>('SELECT key, text FROM glyph_fixes').map(({ key, text }) => [key, text]),
  );

/** Only doubtful and repaired glyphs are indexed, so any other is looked for in all of the page's document. */
export function pagesWithGlyphs(db: Database, page: number, keys: readonly string[]): number[] {
  const indexed = db.column<number>(
    `WITH wanted AS (SELECT value FROM json_each(?))
     SELECT page_id FROM doubtful_glyphs WHERE key IN wanted UNION SELECT page_id FROM repaired_glyphs WHERE key IN wanted`,
    JSON.stringify(keys),
  );
  if (indexed.includes(page)) return indexed;
  const siblings = db.column<number>(
    'SELECT id FROM pages WHERE document_id = (SELECT document_id FROM pages WHERE id = ?)',
    page,
  );
  return [...new Set([...indexed, ...siblings])];
}

/** The most used first, and how many there are in all. */
export function glyphRepairs(db: Database, most: number): { repairs: GlyphRepair[]; total: number } {
  const rows = db.all<{ key: string; uses: number; pages: number; page: number; total: number }>(
    `SELECT key, sum(uses) AS uses, count(*) AS pages, min(page_id) AS page, count(*) OVER () AS total
     FROM repaired_glyphs GROUP BY key ORDER BY uses DESC, key LIMIT ?`,
    most,
  );
  const fixes = glyphFixesOf(db);
  const glyphsOn = new Map(
    [...new Set(rows.map(({ page }) => page))].map((id) => [id, readingOf(db, id).repairedGlyphs]),
  );
  const repairs = rows.map(({ key, uses, pages, page }) => {
    const glyph = glyphsOn.get(page)!.find((one) => one.key === key)!;
    return { glyph, uses, pages, page, named: key in fixes };
  });
  return { repairs, total: rows[0]?.total ?? 0 };
}
