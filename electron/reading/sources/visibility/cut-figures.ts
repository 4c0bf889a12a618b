// A figure that runs into the edge of its clip, as in a cell that is too narrow, may have lost its last digits.
import type { Box } from '../../../../shared/geometry.ts';
import { type Glyph, glyphBox } from '../../model/page-content.ts';
import { gather } from '../../model/sequences.ts';
import type { TextRun } from '../painting.ts';

/** Of a digit's advance. Less than this is its side bearing, so a figure set flush with the clip loses no ink. */
const LEAST_CUT = 0.15;
/** In ems. A narrower glyph that claims a digit is a sign under a raw code. */
const NARROWEST_DIGIT = 0.35;

/** The boxes of the last digits that show, where the edge runs through or right after them. */
export function cutFigures(runs: readonly TextRun[], seen: readonly Glyph[]): Box[] {
  const overruns = (glyph: Glyph, edge: number): boolean =>
    glyph.x + (1 - LEAST_CUT) * glyph.advance > edge &&
    glyph.x < edge + glyph.advance &&
    glyph.angle === 0 &&
    glyph.advance >= NARROWEST_DIGIT * glyph.size &&
    /^\d$/.test(glyph.text);
  const cut = gather(runs, ({ glyphs, clip }) => {
    const last = glyphs.at(-1);
    if (!last || last.x + last.advance <= clip[2]) return [];
    const at = glyphs.findIndex((glyph) => overruns(glyph, clip[2]));
    return at < 0 ? [] : [glyphs.slice(Math.max(0, at - 1), at + 1).filter(({ text }) => /^\d$/.test(text))];
  });
  if (cut.length === 0) return [];
  const shown = new Set(seen);
  return cut.flatMap((digits) =>
    digits
      .filter((glyph) => shown.has(glyph))
      .slice(-1)
      .map(glyphBox),
  );
}
