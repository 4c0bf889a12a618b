import type { Box } from '../../../../../shared/geometry.ts';
import { type Matrix, OPERANDS } from '../../../../../shared/matrix.ts';

export interface Subpath {
  box: Box;
  /** The ends of its straight segments, four numbers each. */
  lines: number[];
  curves: number;
  /** Filled, it covers exactly its box. */
  rectangle: boolean;
}

/** In points. A segment that strays less than this from an axis follows it. */
export const AXIS_TOLERANCE = 0.5;

/** Splits a path at each move, in the coordinates of the page as shown. */
export function subpathsOf(path: Float32Array, m: Matrix): Subpath[] {
  const subpaths: Subpath[] = [];
  let lines: number[] = [];
  let curves = 0;
  let [x, y, startX, startY, x0, y0, x1, y1, doubleArea] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  const finish = (): void => {
    if (lines.length === 0 && curves === 0) return;
    const rectangle = curves === 0 && Math.abs(doubleArea) >= 1.96 * (x1 - x0) * (y1 - y0);
    subpaths.push({ box: [x0, y0, x1, y1], lines, curves, rectangle });
    lines = [];
    curves = 0;
  };
  for (let i = 0; i < path.length;) {
    const command = path[i++]!;
    const fromX = x;
    const fromY = y;
    if (command === 0) finish();
    for (const end = i + OPERANDS[command]!; i < end; i += 2) {
      x = m[0] * path[i]! + m[2] * path[i + 1]! + m[4];
      y = m[1] * path[i]! + m[3] * path[i + 1]! + m[5];
      if (command === 0) {
        startX = x0 = x1 = x;
        startY = y0 = y1 = y;
        doubleArea = 0;
      }
      if (x < x0) x0 = x;
      if (x > x1) x1 = x;
      if (y < y0) y0 = y;
      if (y > y1) y1 = y;
    }
    if (command === 4) [x, y] = [startX, startY];
    if (command === 2 || command === 3) curves++;
    else if (command !== 0 && (x !== fromX || y !== fromY)) {
      lines.push(fromX, fromY, x, y);
      doubleArea += (fromX - startX) * (y - startY) - (x - startX) * (fromY - startY);
    }
  }
  finish();
  return subpaths;
}
