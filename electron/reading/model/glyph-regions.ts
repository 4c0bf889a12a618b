import { type Box, grown, overlapArea, union } from '../../../shared/geometry.ts';
import { type Glyph, glyphBox } from './page-content.ts';

/** More marks than this help nobody, and each is stored. */
const MOST_REGIONS = 60;

/** A box around each stretch of glyphs that follow one another on the page. */
export function regionsOf(glyphs: readonly Glyph[]): Box[] {
  const regions: Box[] = [];
  for (const glyph of glyphs) {
    const box = glyphBox(glyph);
    const last = regions.at(-1);
    const joins = last && (regions.length === MOST_REGIONS || overlapArea(last, grown(box, glyph.size)) > 0);
    if (joins) regions[regions.length - 1] = union(last, box);
    else regions.push(box);
  }
  return regions;
}
