import { greater, lesser } from '../../../../shared/geometry.ts';
import type { Contour, Extent } from './contours.ts';

/** Pixels each way. Fewer lose the bar of an e; more cost time and tell nothing new. */
export const SIDE = 32;
/** Pixels left white around the shape, so that its outer edges have a gradient. */
const MARGIN = 2;

const coverage = new Float32Array(SIDE * SIDE + 1);

/**
 * Fills the contours into a square, stretched part of the way so that a narrow shape stays narrow.
 * Signed areas are accumulated along each row, as in Raph Levien's font-rs. The next call reuses the array.
 */
export function rasterise(contours: readonly Contour[], { left, bottom, right, top }: Extent): Float32Array {
  const [width, height] = [right - left, top - bottom];
  const long = greater(width, height);
  const scaleX = ((SIDE - 2 * MARGIN) * (width / long) ** 0.4) / width;
  const scaleY = ((SIDE - 2 * MARGIN) * (height / long) ** 0.4) / height;
  const shiftX = SIDE / 2 - ((left + right) / 2) * scaleX;
  const shiftY = SIDE / 2 - ((bottom + top) / 2) * scaleY;
  coverage.fill(0);
  for (const { points } of contours) {
    let x0 = points[points.length - 2]! * scaleX + shiftX;
    let y0 = points[points.length - 1]! * scaleY + shiftY;
    for (let i = 0; i < points.length; i += 2) {
      const x1 = points[i]! * scaleX + shiftX;
      const y1 = points[i + 1]! * scaleY + shiftY;
      if (y0 < y1) addEdge(x0, y0, x1, y1, 1);
      else if (y1 < y0) addEdge(x1, y1, x0, y0, -1);
      x0 = x1;
      y0 = y1;
    }
  }
  let winding = 0;
  for (let i = 0; i < SIDE * SIDE; i++) {
    winding += coverage[i]!;
    coverage[i] = lesser(1, Math.abs(winding));
  }
  return coverage;
}

function addEdge(x0: number, y0: number, x1: number, y1: number, sign: number): void {
  const slope = (x1 - x0) / (y1 - y0);
  let x = x0;
  for (let row = Math.floor(y0); row < y1; row++) {
    const rise = lesser(row + 1, y1) - greater(row, y0);
    const run = slope * rise;
    // A shallow edge crosses several pixels of the row, and each takes its share.
    const pieces = Math.floor(Math.abs(run)) + 1;
    const share = (sign * rise) / pieces;
    for (let piece = 0.5; piece < pieces; piece++) {
      const middle = x + (run * piece) / pieces;
      const column = Math.floor(middle);
      coverage[row * SIDE + column]! += share * (column + 1 - middle);
      coverage[row * SIDE + column + 1]! += share * (middle - column);
    }
    x += run;
  }
}
