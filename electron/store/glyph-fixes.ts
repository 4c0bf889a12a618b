import type { Database } from './database.ts';
import { putReview, type ReviewRow } from './review-rows.ts';
import { rememberUndo, setGlyphFix } from './undo.ts';

export const glyphFixesOf = (db: Database): Record<string, string> =>
  Object.fromEntries(
    db.all<{ key: string; text: string }>('SELECT key, text FROM glyph_fixes').map(({ key, text }) => [key, text]),
  );

/** Names a glyph, and returns the pages that are now due to be read again. Corrected pages are left alone. */
export function fixGlyph(db: Database, page: number, key: string, text: string): number[] {
  return db.durably(() => {
    const pages = db.column<number>('SELECT page_id FROM doubtful_glyphs WHERE key = ?', key);
    // An accepted page keeps the text that was accepted. Here it is to follow the new reading instead.
    const accepted = db.all<ReviewRow>(
      `SELECT * FROM reviews WHERE decision = 'accepted' AND blocks IS NOT NULL
       AND fingerprint IN (SELECT fingerprint FROM pages JOIN doubtful_glyphs ON page_id = id WHERE key = ?)`,
      key,
    );
    rememberUndo(db, `Read a glyph as “${text}”`, {
      page,
      reviews: accepted.map((was) => ({ fingerprint: was.fingerprint, was })),
      glyph: { key, was: glyphFixesOf(db)[key], pages },
    });
    for (const review of accepted) putReview(db, review.fingerprint, { ...review, source: null, blocks: null });
    setGlyphFix(db, key, text, pages);
    return pages;
  });
}
