// The reference shapes, and the search for those nearest to a glyph.
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../system/paths.ts';
import { FEATURE_COUNT } from './features.ts';

/** Discriminant axes, the most telling first. A multiple of 8. */
export const AXES = 64;
/** Stored steps per standard deviation of one character across faces. */
export const STEPS = 4;

/** A mean and a standard deviation. */
export type Spread = readonly [number, number];

/** Where a character sits, in the ems of a standard face. */
export interface Placement {
  top: Spread;
  bottom: Spread;
  logWidth: Spread;
}

export type ShapeRole = 'glyph' | 'above' | 'below';

/** One way to draw a character, or an accent. */
export interface ShapeClass extends Placement {
  text: string;
  role: ShapeRole;
  /** Its examples follow those of the class before it. */
  examples: number;
}

interface Reference {
  classes: ShapeClass[];
  /** A row of weights for each axis, and then its offset. */
  projection: Float32Array;
  examples: Int8Array;
  /** Where each class's examples start, and then where the last one's end. */
  starts: Int32Array;
  /** For each class, the mean of its examples on the leading axes. */
  centres: Int32Array;
  /** For each class, how far its furthest example is from that mean. */
  radii: Float64Array;
}

const LEADING_AXES = 24;

let loaded: Reference | undefined;

function reference(): Reference {
  if (loaded) return loaded;
  const file = (name: string): Buffer => readFileSync(packagePath('inkcheck', 'dist', 'data', name));
  // The copy starts its own buffer, so any typed array can view it.
  const { buffer } = new Uint8Array(file('shapes.bin'));
  const projection = new Float32Array(buffer, 0, AXES * (FEATURE_COUNT + 1));
  const classes = JSON.parse(file('shapes.json').toString()) as ShapeClass[];
  const examples = new Int8Array(buffer, projection.byteLength);
  const starts = new Int32Array(classes.length + 1);
  const centres = new Int32Array(classes.length * LEADING_AXES);
  const radii = new Float64Array(classes.length);
  classes.forEach(({ examples: count }, shape) => {
    const end = (starts[shape + 1] = starts[shape]! + count * AXES);
    for (let axis = 0; axis < LEADING_AXES; axis++) {
      let sum = 0;
      for (let at = starts[shape]! + axis; at < end; at += AXES) sum += examples[at]!;
      centres[shape * LEADING_AXES + axis] = Math.round(sum / count);
    }
    for (let at = starts[shape]!; at < end; at += AXES) {
      radii[shape] = Math.max(radii[shape]!, Math.sqrt(fromCentre(examples, at, centres, shape)));
    }
  });
  return (loaded = { classes, projection, examples, starts, centres, radii });
}

/** Squared, on the leading axes. */
function fromCentre(points: Int8Array, start: number, centres: Int32Array, shape: number): number {
  let sum = 0;
  for (let axis = start, at = shape * LEADING_AXES; axis < start + LEADING_AXES; axis += 4, at += 4) {
    const a = points[axis]! - centres[at]!;
    const b = points[axis + 1]! - centres[at + 1]!;
    const c = points[axis + 2]! - centres[at + 2]!;
    const d = points[axis + 3]! - centres[at + 3]!;
    sum = (sum + a * a + b * b + c * c + d * d) | 0;
  }
  return sum;
}

export const shapeClasses = (): readonly ShapeClass[] => reference().classes;

const ROW = FEATURE_COUNT + 1;
const used = new Int32Array(FEATURE_COUNT);

export function project(features: Float32Array, projection: Float32Array): Int8Array {
  // Most zones of a letter have no edge in most directions.
  let count = 0;
  for (let i = 0; i < FEATURE_COUNT; i++) if (features[i] !== 0) used[count++] = i;
  const point = new Int8Array(AXES);
  const stepsOf = (axis: number, sum: number): number =>
    Math.max(-127, Math.min(127, Math.round(STEPS * (sum + projection[axis * ROW + FEATURE_COUNT]!))));
  for (let axis = 0; axis < AXES; axis += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let i = 0; i < count; i++) {
      const feature = features[used[i]!]!;
      const at = axis * ROW + used[i]!;
      a += feature * projection[at]!;
      b += feature * projection[at + ROW]!;
      c += feature * projection[at + 2 * ROW]!;
      d += feature * projection[at + 3 * ROW]!;
    }
    point[axis] = stepsOf(axis, a);
    point[axis + 1] = stepsOf(axis + 1, b);
    point[axis + 2] = stepsOf(axis + 2, c);
    point[axis + 3] = stepsOf(axis + 3, d);
  }
  return point;
}

export interface Match {
  /** An index into `shapeClasses()`. */
  shape: number;
  /** The mean squared difference per axis. An ordinary face is within 0.5 of its characters; another script is over 2 from all. */
  distance: number;
}

/** Classes are kept up to this many times as far as the nearest, plus `SLACK`. Higher is slower; lower drops the truth in odd faces. */
const REACH = 2.2;
const SLACK = 0.7;
/** Only this many classes are searched example by example. Fewer miss the rare form of a letter; more are slower. */
const SEARCHED_CLASSES = 48;
const UNIT = AXES * STEPS * STEPS;
/** A class's index fits in this many bits, under its distance, so that one number ranks it. */
const INDEX_BITS = 10;

/** The classes that the features could be, nearest first. */
export function nearestShapes(features: Float32Array, role: ShapeRole): Match[] {
  const { projection, examples, starts, radii } = reference();
  const point = project(features, projection);
  const matches: Match[] = [];
  let limit = 2 ** 29;
  for (const rank of nearestByCentre(point, role)) {
    const shape = rank & ((1 << INDEX_BITS) - 1);
    // No example can be nearer than its class's centre less its radius.
    if (Math.sqrt(rank >> INDEX_BITS) - radii[shape]! >= Math.sqrt(limit)) continue;
    const nearest = nearestExample(point, examples, starts[shape]!, starts[shape + 1]!, limit);
    if (nearest >= limit) continue;
    matches.push({ shape, distance: nearest / UNIT });
    limit = Math.min(limit, Math.ceil(nearest * REACH + SLACK * UNIT));
  }
  return matches.filter(({ distance }) => distance < limit / UNIT).sort((a, b) => a.distance - b.distance);
}

const ranks = new Int32Array(SEARCHED_CLASSES);

/** The classes to search, nearest first. The next call reuses the array. */
function nearestByCentre(point: Int8Array, role: ShapeRole): Int32Array {
  const { classes, centres } = reference();
  let count = 0;
  for (let shape = 0; shape < classes.length; shape++) {
    if (classes[shape]!.role !== role) continue;
    const rank = (fromCentre(point, 0, centres, shape) << INDEX_BITS) | shape;
    if (count === SEARCHED_CLASSES && rank > ranks[count - 1]!) continue;
    let at = count < SEARCHED_CLASSES ? count++ : count - 1;
    for (; at > 0 && ranks[at - 1]! > rank; at--) ranks[at] = ranks[at - 1]!;
    ranks[at] = rank;
  }
  return ranks.subarray(0, count);
}

/** Most examples pass the limit within their first axes, and are left there. */
function nearestExample(point: Int8Array, examples: Int8Array, start: number, end: number, limit: number): number {
  for (let at = start; at < end; at += AXES) {
    let sum = 0;
    for (let axis = 0; axis < AXES && sum < limit; axis += 4) {
      const a = point[axis]! - examples[at + axis]!;
      const b = point[axis + 1]! - examples[at + axis + 1]!;
      const c = point[axis + 2]! - examples[at + axis + 2]!;
      const d = point[axis + 3]! - examples[at + axis + 3]!;
      sum = (sum + a * a + b * b + c * c + d * d) | 0;
    }
    if (sum < limit) limit = sum;
  }
  return limit;
}
