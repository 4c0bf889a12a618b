// Which way the edges of a shape face, zone by zone: the gradient direction features of handwriting recognition.
// Unlike pixels, they change little with the weight of the face, and not at all with its size.
import { greater, lesser } from '../../../../shared/geometry.ts';
import { type Contour, extentOf } from './contours.ts';
import { rasterise, SIDE } from './raster.ts';

const ZONES = 7;
const DIRECTIONS = 8;
const EDGE_FEATURES = ZONES * ZONES * DIRECTIONS;
export const FEATURE_COUNT = EDGE_FEATURES + 1;

/** Each pixel is shared between the two nearest zones each way. */
const zoneAt = Float32Array.from({ length: SIDE }, (_, pixel) =>
  lesser(ZONES - 1.001, greater(0, ((pixel - 2) / (SIDE - 5)) * (ZONES - 1))),
);

const features = new Float32Array(FEATURE_COUNT);

/** The next call reuses the array. */
export function featuresOf(contours: readonly Contour[]): Float32Array {
  const extent = extentOf(contours);
  const ink = rasterise(contours, extent);
  features.fill(0);
  for (let y = 1; y < SIDE - 1; y++) {
    for (let x = 1, at = y * SIDE + 1; x < SIDE - 1; x++, at++) {
      const rising = ink[at + SIDE + 1]! - ink[at - SIDE - 1]!;
      const falling = ink[at - SIDE + 1]! - ink[at + SIDE - 1]!;
      const dx = 2 * (ink[at + 1]! - ink[at - 1]!) + rising + falling;
      const dy = 2 * (ink[at + SIDE]! - ink[at - SIDE]!) + rising - falling;
      const across = Math.abs(dx);
      const up = Math.abs(dy);
      if (across + up < 0.01) continue;
      // The gradient is the sum of a step along an axis and a step along a diagonal.
      const axis = across > up ? (dx > 0 ? 0 : 1) : dy > 0 ? 2 : 3;
      const diagonal = 4 + (dx > 0 ? 0 : 1) + (dy > 0 ? 0 : 2);
      addEdge(x, y, axis, Math.abs(across - up));
      addEdge(x, y, diagonal, Math.SQRT2 * lesser(across, up));
    }
  }
  let total = 1e-6;
  for (let i = 0; i < EDGE_FEATURES; i++) total += features[i]!;
  for (let i = 0; i < EDGE_FEATURES; i++) features[i] = Math.sqrt(features[i]! / total);
  features[EDGE_FEATURES] = 0.2 * Math.log((extent.right - extent.left) / (extent.top - extent.bottom));
  return features;
}

function addEdge(x: number, y: number, direction: number, strength: number): void {
  const column = zoneAt[x]! | 0;
  const row = zoneAt[y]! | 0;
  const right = zoneAt[x]! - column;
  const upper = (zoneAt[y]! - row) * strength;
  const lower = strength - upper;
  const at = (row * ZONES + column) * DIRECTIONS + direction;
  features[at]! += lower * (1 - right);
  features[at + DIRECTIONS]! += lower * right;
  features[at + ZONES * DIRECTIONS]! += upper * (1 - right);
  features[at + (ZONES + 1) * DIRECTIONS]! += upper * right;
}
