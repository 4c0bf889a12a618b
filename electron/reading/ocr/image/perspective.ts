// Plane geometry in homogeneous coordinates (Hartley and Zisserman, "Multiple View Geometry", chapter 2).
import type { Box } from '../../../../shared/geometry.ts';
import type { BoxMap } from '../../model/place-boxes.ts';
import { type Bitmap, blankBitmap } from './bitmap.ts';

export type Point = readonly [x: number, y: number];

/** Clockwise from the top left. */
export type Corners = readonly [Point, Point, Point, Point];

/** A point, or the line of all points whose dot product with it is 0. */
export type Vector = readonly [number, number, number];

/** Its columns. It takes (x, y) to x times the first, plus y times the second, plus the third. */
export type Homography = readonly [Vector, Vector, Vector];

/** The line through two points, or the point where two lines meet. */
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

const times = ([x, y, w]: Vector, by: number): Vector => [x * by, y * by, w * by];

/** Takes a rectangle of this size, with its top left at the origin, to the corners. */
export function homographyTo(corners: Corners, width: number, height: number): Homography {
  const [origin, right, far, below] = corners.map(([x, y]): Vector => [x, y, 1]) as [Vector, Vector, Vector, Vector];
  const column = (own: Vector, other: Vector, length: number): Vector => {
    const opposite = cross(other, far);
    const [x, y, w] = times(own, dot(origin, opposite) / dot(own, opposite));
    return times([x - origin[0], y - origin[1], w - 1], 1 / length);
  };
  return [column(right, below, width), column(below, right, height), origin];
}

export function inverseOf([a, b, c]: Homography): Homography {
  const rows = [cross(b, c), cross(c, a), cross(a, b)] as const;
  const column = (at: 0 | 1 | 2): Vector => times([rows[0][at], rows[1][at], rows[2][at]], 1 / dot(a, rows[0]));
  return [column(0), column(1), column(2)];
}

/** The same, from a frame whose origin is at (x, y). */
export const startingAt = ([a, b, c]: Homography, x: number, y: number): Homography => [
  a,
  b,
  [a[0] * x + b[0] * y + c[0], a[1] * x + b[1] * y + c[1], a[2] * x + b[2] * y + c[2]],
];

/** Keeps a point at the horizon, or past it, on its own side and within reach. */
const LEAST_WEIGHT = 0.05;

export function project([a, b, c]: Homography, [x, y]: Point): Point {
  const weight = Math.max(LEAST_WEIGHT, a[2] * x + b[2] * y + c[2]);
  return [(a[0] * x + b[0] * y + c[0]) / weight, (a[1] * x + b[1] * y + c[1]) / weight];
}

export function boxOfPoints(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export const boxMapOf =
  (homography: Homography): BoxMap =>
  ([x0, y0, x1, y1]) => {
    const corners: Corners = [
      [x0, y0],
      [x1, y0],
      [x1, y1],
      [x0, y1],
    ];
    return boxOfPoints(corners.map((corner) => project(homography, corner)));
  };

/** Each pixel is taken from where `back` puts it in the source, whose edges go on for ever. */
export function projected(source: Bitmap, back: Homography, width: number, height: number): Bitmap {
  const result = blankBitmap(width, height);
  for (let y = 0; y < height; y++)
    projectRow(source, startingAt(back, 0.5, y + 0.5), result.data.subarray(y * width, (y + 1) * width));
  return result;
}

function projectRow({ data, width, height }: Bitmap, [step, , start]: Homography, row: Uint8Array): void {
  const [lastX, lastY] = [width - 1.001, height - 1.001];
  for (let at = 0; at < row.length; at++) {
    const weight = start[2] + at * step[2];
    const x = Math.max(0, Math.min(lastX, (start[0] + at * step[0]) / weight - 0.5));
    const y = Math.max(0, Math.min(lastY, (start[1] + at * step[1]) / weight - 0.5));
    const from = (y | 0) * width + (x | 0);
    const across = x - (x | 0);
    const upper = data[from]! + across * (data[from + 1]! - data[from]!);
    const lower = data[from + width]! + across * (data[from + width + 1]! - data[from + width]!);
    row[at] = upper + (y - (y | 0)) * (lower - upper) + 0.5;
  }
}
