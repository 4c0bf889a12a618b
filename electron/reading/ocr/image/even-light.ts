import { lesser } from '../../../../shared/geometry.ts';
import { type Bitmap, shrunk, WHITE } from './bitmap.ts';
import { histogramOf, levelAt, shareBetween } from './levels.ts';
import { darkest, lightest } from './morphology.ts';

/** In points. Marks narrower than this are ink, and wider ones ground. Lower hollows out large grey type. */
const WIDEST_INK = 14;

/** The share of pixels that are no lighter than the paper. The rest may be glare. */
const PAPER_SHARE = 0.95;

/** In points: the side of a square in which the ground counts as one level. */
const CELL = 2;

/** As a share of the paper's level. Anything darker is ink however wide, as in a black border. */
const DARKEST_GROUND = 0.3;

/** Makes shaded, stained or unevenly lit paper white, in place, by dividing by the ground (a grey closing). */
export function evenLight(bitmap: Bitmap, scale: number): void {
  const counts = histogramOf(bitmap);
  if (shareBetween(counts, 1, WHITE - 1) === 0) return;
  const step = Math.max(1, Math.round(CELL * scale));
  const reach = Math.max(1, Math.round((WIDEST_INK * scale) / step / 2));
  const ground = darkest(lightest(shrunk(bitmap, step), reach, reach), reach + 1, reach + 1);
  const floor = Math.max(1, DARKEST_GROUND * levelAt(counts, PAPER_SHARE));
  const gains = Float32Array.from({ length: 256 }, (_, level) => WHITE / Math.max(floor, level));
  const { data, width, height } = bitmap;
  for (let y = 0; y < height; y++) {
    const cells = Math.floor(y / step) * ground.width;
    for (let cell = 0; cell < ground.width; cell++) {
      const gain = gains[ground.data[cells + cell]!]!;
      if (gain === 1) continue;
      const end = y * width + lesser(width, (cell + 1) * step);
      for (let at = y * width + cell * step; at < end; at++) data[at] = lesser(WHITE, data[at]! * gain + 0.5);
    }
  }
}
