import { type Box, grown, overlapArea, union } from '../../../shared/geometry.ts';
import { OPERANDS } from '../../../shared/matrix.ts';
import { type Glyph, glyphBox, type GlyphForm } from './page-content.ts';

/** More marks than this help nobody, and each is stored. */
const MOST_REGIONS = 60;

/** In ems. A glyph whose ink reaches further below the baseline hangs from it, as TeX's tall brackets do. */
const DEEPEST_DESCENDER = 0.5;

const extents = new WeakMap<GlyphForm, [bottom: number, top: number]>();

function extentOf(form: GlyphForm): [bottom: number, top: number] {
  let extent = extents.get(form);
  if (extent) return extent;
  extents.set(form, (extent = [0, 0]));
  const path = form.outline() ?? [];
  for (let i = 0; i < path.length;) {
    for (const end = i + 1 + OPERANDS[path[i++]!]!; i < end; i += 2) {
      extent[0] = Math.min(extent[0], path[i + 1]!);
      extent[1] = Math.max(extent[1], path[i + 1]!);
    }
  }
  return extent;
}

/** The glyph's cell, or its ink where that hangs far below the cell. */
export function inkBox(glyph: Glyph): Box {
  const cell = glyphBox(glyph);
  const [bottom, top] = extentOf(glyph.form);
  const hangs = glyph.angle === 0 && !glyph.form.font.vertical && bottom < -DEEPEST_DESCENDER;
  return hangs ? [cell[0], glyph.y - top * glyph.size, cell[2], glyph.y - bottom * glyph.size] : cell;
}

/** A box around each stretch of glyphs that follow one another on the page. */
export function regionsOf(glyphs: readonly Glyph[]): Box[] {
  const regions: Box[] = [];
  for (const glyph of glyphs) {
    const box = inkBox(glyph);
    const last = regions.at(-1);
    const joins = last && (regions.length === MOST_REGIONS || overlapArea(last, grown(box, glyph.size)) > 0);
    if (joins) regions[regions.length - 1] = union(last, box);
    else regions.push(box);
  }
  return regions;
}
