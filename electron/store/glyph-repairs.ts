// The list of glyphs that are read otherwise than their fonts claim, or were until a reviewer rejected that.
import type { DoubtfulGlyph } from '../../shared/page.ts';
import type { GlyphRepair } from '../../shared/review.ts';
import type { Database } from './database.ts';
import { glyphFixesOf } from './glyph-fixes.ts';
import { pack, unpack } from './packing.ts';
import { pageRows } from './queue.ts';
import { readingOf } from './search-index.ts';

/** Pages that can stand as a rejected repair's example, as others leave the audit. Each costs an unpacked reading. */
const MOST_EXAMPLES = 50;

const REJECTED = 'rejected_glyphs r JOIN glyph_fixes f ON f.key = r.key AND f.text = r.claim';

type GlyphFinder = (page: number, key: string) => DoubtfulGlyph | undefined;

function glyphFinder(db: Database): GlyphFinder {
  const glyphs = new Map<number, DoubtfulGlyph[]>();
  return (page, key) => {
    if (!glyphs.has(page)) glyphs.set(page, readingOf(db, page).repairedGlyphs ?? []);
    return glyphs.get(page)!.find((glyph) => glyph.key === key);
  };
}

/** Call before the fixes are stored and their pages read again. A fix that names a glyph's claim rejects its repair. */
export function noteRejections(db: Database, fixes: Readonly<Record<string, string | null>>): void {
  const [stored, glyphOn] = [glyphFixesOf(db), glyphFinder(db)];
  for (const [key, text] of Object.entries(fixes)) {
    if (text === null || text === stored[key]) continue;
    const pages = db.all<{ id: number; fingerprint: string; uses: number }>(
      'SELECT id, fingerprint, uses FROM repaired_glyphs JOIN pages ON id = page_id WHERE key = ? ORDER BY id',
      key,
    );
    if (!pages[0] || glyphOn(pages[0].id, key)?.claim !== text) continue;
    for (const [index, { id, fingerprint, uses }] of pages.entries()) {
      const glyph = index < MOST_EXAMPLES ? glyphOn(id, key) : undefined;
      db.run(
        `INSERT INTO rejected_glyphs VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET uses = excluded.uses, glyph = coalesce(excluded.glyph, glyph)`,
        key,
        fingerprint,
        text,
        uses,
        glyph ? pack(glyph) : null,
      );
    }
  }
}

interface Row {
  key: string;
  uses: number;
  pages: number;
  page: number;
  rejected: number;
  total: number;
}

/** The most used first, and how many there are in all. A verdict does not move a repair. */
export function glyphRepairs(db: Database, most: number): { repairs: GlyphRepair[]; total: number } {
  const rows = db.all<Row>(
    `SELECT *, count(*) OVER () AS total FROM (
       SELECT key, sum(uses) AS uses, count(*) AS pages, min(page_id) AS page, 0 AS rejected
       FROM repaired_glyphs GROUP BY key HAVING key NOT IN (SELECT r.key FROM ${REJECTED})
       UNION ALL
       SELECT r.key, sum(uses), count(*), min(id) FILTER (WHERE glyph IS NOT NULL) AS example, 1
       FROM ${REJECTED} JOIN pages USING (fingerprint) GROUP BY r.key HAVING example IS NOT NULL)
     ORDER BY uses DESC, key LIMIT ?`,
    most,
  );
  const [fixes, glyphOn] = [glyphFixesOf(db), glyphFinder(db)];
  const examples = new Map(pageRows(db, [...new Set(rows.map(({ page }) => page))]).map((row) => [row.id, row]));
  const repairs = rows.flatMap(({ key, uses, pages, page, rejected }): GlyphRepair[] => {
    const example = examples.get(page);
    const glyph = example && (rejected ? rejectedGlyph(db, key, example.fingerprint) : glyphOn(page, key));
    const verdict = rejected ? 'rejected' : key in fixes ? 'confirmed' : 'open';
    return glyph ? [{ glyph, example, uses, pages, verdict }] : [];
  });
  return { repairs, total: rows[0]?.total ?? 0 };
}

const rejectedGlyph = (db: Database, key: string, fingerprint: string): DoubtfulGlyph =>
  unpack(
    db.column<Buffer>('SELECT glyph FROM rejected_glyphs WHERE key = ? AND fingerprint = ?', key, fingerprint)[0]!,
  );
