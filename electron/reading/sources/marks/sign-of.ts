import { mean, shareOf } from '../../model/statistics.ts';

/** A sample of ink, from 0 to 1 across and down the picture. */
export interface Point {
  x: number;
  y: number;
}

/** Fewer samples have no shape. */
const FEWEST_POINTS = 10;
/** Of the sign's box: how far the strokes of a cross stray from its diagonals. */
const CROSS_SPREAD = 0.24;
/** Of the sign's box: how near the ink must come to a place to count as being there. */
const NEAR = 0.2;

/** What the ink shows, in its own box. */
export function signOf(ink: readonly Point[]): 'tick' | 'cross' | 'dot' | undefined {
  if (ink.length < FEWEST_POINTS) return undefined;
  const [xs, ys] = [ink.map(({ x }) => x), ink.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  if (Math.min(width, height) < Math.max(width, height) / 2) return undefined;
  const points = ink.map(({ x, y }) => ({ x: (x - left) / width, y: (y - top) / height }));
  const inked = (x: number, y: number): boolean => points.some((point) => Math.hypot(point.x - x, point.y - y) < NEAR);
  const sides = [inked(0.5, 0), inked(0, 0.5), inked(1, 0.5), inked(0.5, 1)];
  const corners = [inked(0.05, 0.05), inked(0.95, 0.05), inked(0.05, 0.95), inked(0.95, 0.95)];
  const full = ink.length / (new Set(xs).size * new Set(ys).size);
  const centred = Math.hypot(mean(xs) - 0.5, mean(ys) - 0.5) < NEAR / 2;
  if (full > 0.7 && centred && sides.every(Boolean) && inked(0.5, 0.5)) return 'dot';
  const onDiagonal = ({ x, y }: Point): boolean => Math.min(Math.abs(x - y), Math.abs(1 - x - y)) <= CROSS_SPREAD;
  if (corners.every(Boolean) && inked(0.5, 0.5) && shareOf(points, onDiagonal) > 0.85) return 'cross';
  return isTick(points) ? 'tick' : undefined;
}

/** A short stroke down to a foot left of the middle, and a long one up to the top right. */
function isTick(points: readonly Point[]): boolean {
  const foot = mean(points.filter(({ y }) => y > 0.9).map(({ x }) => x));
  const start = mean(points.filter(({ x }) => x < 0.1).map(({ y }) => y));
  const end = mean(points.filter(({ x }) => x > 0.9).map(({ y }) => y));
  const courseAt = (x: number): number =>
    x < foot ? start + ((0.9 - start) * x) / foot : 0.9 - ((0.9 - end) * (x - foot)) / (1 - foot);
  const follows = shareOf(points, ({ x, y }) => Math.abs(y - courseAt(x)) < 0.28);
  return foot > 0.12 && foot < 0.52 && start > 0.28 && start < 0.85 && end < 0.25 && follows > 0.88;
}
