// Whether a drawing of the page shows solid ink where a glyph should be.
import { type Box, centreX, centreY } from '../../../../shared/geometry.ts';
import { type Glyph, glyphBox } from '../../model/page-content.ts';
import type { Raster } from '../../model/raster.ts';
import { countOf, median } from '../../model/statistics.ts';
import { looksSame } from './patch-grid.ts';

/** Pixels, and where they lie on the page. */
export interface Drawn {
  raster: Raster;
  region: Box;
  /** Pixels per point. */
  scale: number;
}

/** Of 255, in lightness. Higher takes mid grey and colours for a bar; lower misses a marker pen in a scan. */
const LIGHTEST_INK = 96;
/** Of 255, in each channel. Lower takes a scan's grain for letters; higher hides dim type on a dark ground. */
export const LEAST_LETTER_CONTRAST = 32;
/** The share of a bar that may be pinholes. Light letters on a dark ground take three times this or more. */
const MOST_SPECKS = 0.03;
/** In ems. No stem of a letter is this wide, and nor is a square bullet. */
const SHORTEST_BAR = 0.9;
/** In ems, above and below the middle of the cell: from the baseline to the top of small letters. */
const HALF_BAND = 0.27;
/** As a share of the advance, to each side of the middle. A bar may end a little inside its last letter. */
const HALF_CORE = 0.35;
/** Along each side of what is looked at. Large type needs no more. */
const MOST_SAMPLES = 24;

const lightnessOf = (colour: number): number =>
  (77 * (colour >> 16) + 150 * ((colour >> 8) & 255) + 29 * (colour & 255)) >> 8;

export const isDark = (colour: number): boolean => lightnessOf(colour) <= LIGHTEST_INK;

/** Some dark colour has too little contrast with it. */
export const isNearlyDark = (colour: number): boolean => lightnessOf(colour) <= LIGHTEST_INK + LEAST_LETTER_CONTRAST;

/** The colour of the bar in the glyph's place: dark and nearly even, or light and wholly so. Undefined if letters show. */
export function solidInkAt(glyph: Glyph, drawn: Drawn): number | undefined {
  const core = HALF_CORE * glyph.advance;
  const spare = Math.max(0, SHORTEST_BAR * glyph.size - 2 * core);
  // The glyph may be the first under the bar, the last, or one between.
  for (const before of [spare / 2, 0, spare]) {
    const colours = coloursAlong(glyph, -core - before, core + spare - before, drawn);
    const [first] = colours;
    if (first === undefined) continue;
    if (colours.every((colour) => looksSame(colour, first))) return first;
    const specks = MOST_SPECKS * colours.length;
    if (countOf(colours, isDark) < colours.length / 2) continue;
    const ink = [16, 8, 0].reduce((sum, bits) => sum | (median(colours.map((c) => (c >> bits) & 255)) << bits), 0);
    if (countOf(colours, (colour) => !looksSame(colour, ink, LEAST_LETTER_CONTRAST)) <= specks) return ink;
  }
  return undefined;
}

/** `from` and `to` are in points along the line, from the middle of the glyph's cell. */
function coloursAlong(glyph: Glyph, from: number, to: number, { raster, region, scale }: Drawn): number[] {
  const cell = glyphBox(glyph);
  const [x, y] = [centreX(cell) - region[0], centreY(cell) - region[1]];
  const radians = (glyph.angle * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const band = HALF_BAND * glyph.size;
  const step = (length: number): number => Math.max(1 / scale, length / MOST_SAMPLES);
  const { width, height, data } = raster;
  const colours: number[] = [];
  for (let along = from; along <= to; along += step(to - from)) {
    for (let across = -band; across <= band; across += step(2 * band)) {
      const column = Math.floor((x + along * cos - across * sin) * scale);
      const row = Math.floor((y + along * sin + across * cos) * scale);
      // A bar may be pieced together from pictures that are each smaller than it.
      const at = 4 * (Math.max(0, Math.min(height - 1, row)) * width + Math.max(0, Math.min(width - 1, column)));
      colours.push((data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!);
    }
  }
  return colours;
}
