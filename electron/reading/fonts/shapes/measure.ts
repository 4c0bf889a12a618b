import { outlineHashOf } from '../../model/hash.ts';
import type { Outline } from '../../model/page-content.ts';
import { type Contour, contoursOf, type Extent, extentOf, partsOf } from './contours.ts';
import { featuresOf } from './features.ts';
import { type Match, nearestShapes, type ShapeRole } from './reference.ts';

/** What an outline looks like. It holds distances only, so it is true in any document. */
export interface Measurement {
  hash: string;
  /** Absent if the outline holds no ink. */
  whole?: Likeness;
  /** The glyph taken as a letter with accents, if it comes apart so. */
  accented?: Likeness & { above: Match[]; below: Match[] };
}

export interface Likeness {
  extent: Extent;
  matches: Match[];
}

/** About 20 MB. */
const MOST_CACHED = 20_000;
/** A shape like nothing known is about as far from everything. */
const MOST_MATCHES = 24;

const cache = new Map<string, Measurement>();

export function measure(outline: Outline): Measurement {
  const hash = outlineHashOf(outline);
  let measurement = cache.get(hash);
  if (measurement) return measurement;
  if (cache.size >= MOST_CACHED) cache.clear();
  cache.set(hash, (measurement = { hash }));
  const contours = contoursOf(outline);
  if (contours.length === 0 || !Object.values(extentOf(contours)).every(Number.isFinite)) return measurement;
  measurement.whole = likenessOf(contours);
  const parts = partsOf(contours);
  if (parts) {
    const [above, below] = [matchesOf(parts.above, 'above'), matchesOf(parts.below, 'below')];
    measurement.accented = { ...likenessOf(parts.body), above, below };
  }
  return measurement;
}

const likenessOf = (contours: readonly Contour[]): Likeness => ({
  extent: extentOf(contours),
  matches: matchesOf(contours, 'glyph'),
});

const matchesOf = (contours: readonly Contour[], role: ShapeRole): Match[] =>
  contours.length > 0 ? nearestShapes(featuresOf(contours), role).slice(0, MOST_MATCHES) : [];
