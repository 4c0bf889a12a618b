import { type Bitmap, WHITE } from './bitmap.ts';

/** Counts of pixels by grey level. */
export type Histogram = Uint32Array;

/** A sample is enough. The stride is prime, so that it does not follow a column. */
const STRIDE = 7;

export function histogramOf({ data }: Bitmap): Histogram {
  const counts = new Uint32Array(256);
  for (let i = 0; i < data.length; i += STRIDE) counts[data[i]!]!++;
  return counts;
}

const total = (counts: Histogram): number => counts.reduce((sum, count) => sum + count, 0);

/** Both ends are included. */
export const shareBetween = (counts: Histogram, low: number, high: number): number =>
  total(counts.subarray(Math.max(0, low), high + 1)) / Math.max(1, total(counts));

/** The level that `share` of the pixels are no lighter than. */
export function levelAt(counts: Histogram, share: number): number {
  let left = share * total(counts);
  for (let level = 0; level < 255; level++) if ((left -= counts[level]!) < 0) return level;
  return 255;
}

/** The level below which a pixel is ink (Otsu, "A threshold selection method from gray-level histograms", 1979). */
export function otsuThreshold(counts: Histogram): number {
  const all = total(counts);
  const sum = counts.reduce((weighted, count, level) => weighted + count * level, 0);
  let [dark, darkSum, best, first, last] = [0, 0, 0, 127, 127];
  for (let level = 0; level < 255; level++) {
    dark += counts[level]!;
    darkSum += counts[level]! * level;
    if (dark === 0 || dark === all) continue;
    const spread = dark * (all - dark) * (darkSum / dark - (sum - darkSum) / (all - dark)) ** 2;
    if (spread > best) [best, first] = [spread, level];
    if (spread === best) last = level;
  }
  return Math.round((first + last) / 2) + 1;
}

/** Grey levels of the darkest ink. Darker needs no help, and lighter is grain. */
const PALE_INK = { darkest: 100, lightest: 235 };

/** Makes pale ink on white as dark as black ink, in place, if there is no darker. */
export function stretchLevels(bitmap: Bitmap): void {
  const darkest = histogramOf(bitmap).findIndex((count) => count > 0);
  if (darkest < PALE_INK.darkest || darkest > PALE_INK.lightest) return;
  const gain = WHITE / (WHITE - darkest);
  mapLevels(bitmap, (level) => Math.max(0, level - darkest) * gain);
}

/** In place. */
export function mapLevels({ data }: Bitmap, change: (level: number) => number): void {
  const table = new Uint8Array(WHITE + 1).map((_, level) => change(level));
  for (let i = 0; i < data.length; i++) data[i] = table[data[i]!]!;
}
