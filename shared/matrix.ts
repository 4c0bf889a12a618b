import type { Box } from './geometry.ts';

/** `[a, b, c, d, e, f]` as in PDF: x' = ax + cy + e, y' = bx + dy + f. */
export type Matrix = readonly [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The matrix that applies `inner` first. */
export const compose = (outer: Matrix, inner: Matrix): Matrix => [
  outer[0] * inner[0] + outer[2] * inner[1],
  outer[1] * inner[0] + outer[3] * inner[1],
  outer[0] * inner[2] + outer[2] * inner[3],
  outer[1] * inner[2] + outer[3] * inner[3],
  outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
  outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
];

export const translated = (m: Matrix, x: number, y: number): Matrix => [
  m[0],
  m[1],
  m[2],
  m[3],
  m[0] * x + m[2] * y + m[4],
  m[1] * x + m[3] * y + m[5],
];

export const determinant = (m: Matrix): number => m[0] * m[3] - m[1] * m[2];

/** Rectangles stay upright rectangles. */
export const keepsAxes = (m: Matrix): boolean =>
  Math.abs(m[1]) + Math.abs(m[2]) < 1e-3 * (Math.abs(m[0]) + Math.abs(m[3])) ||
  Math.abs(m[0]) + Math.abs(m[3]) < 1e-3 * (Math.abs(m[1]) + Math.abs(m[2]));

export function transformBox(m: Matrix, box: Box): Box {
  const [ax0, ax1, cy0, cy1] = [m[0] * box[0], m[0] * box[2], m[2] * box[1], m[2] * box[3]];
  const [bx0, bx1, dy0, dy1] = [m[1] * box[0], m[1] * box[2], m[3] * box[1], m[3] * box[3]];
  return [
    Math.min(ax0, ax1) + Math.min(cy0, cy1) + m[4],
    Math.min(bx0, bx1) + Math.min(dy0, dy1) + m[5],
    Math.max(ax0, ax1) + Math.max(cy0, cy1) + m[4],
    Math.max(bx0, bx1) + Math.max(dy0, dy1) + m[5],
  ];
}

/** How many numbers follow each path command: move, line, cubic, quadratic, close. */
export const OPERANDS: readonly number[] = [2, 2, 6, 4, 0];

export function transformPath(m: Matrix, path: ArrayLike<number>, into: number[] = []): number[] {
  for (let i = 0; i < path.length;) {
    const command = path[i++]!;
    into.push(command);
    for (const end = i + OPERANDS[command]!; i < end; i += 2) {
      into.push(m[0] * path[i]! + m[2] * path[i + 1]! + m[4], m[1] * path[i]! + m[3] * path[i + 1]! + m[5]);
    }
  }
  return into;
}
