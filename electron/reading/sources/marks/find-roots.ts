// Equation editors draw a root sign as lines, in one path or in several: a short stroke down, a long one up, and a bar.
import { centreY } from '../../../../shared/geometry.ts';
import type { Drawing, DrawnRoot, Rule } from '../../model/page-content.ts';
import { gather, range } from '../../model/sequences.ts';
import { sumOf } from '../../model/statistics.ts';

/** In points. Strokes meet within this, and so do the edges of a sign that is filled. */
const JOINT = 1.2;
/** In points: from an index to a tall fraction. */
const HEIGHT = { least: 5, most: 80 };
/** Of the sign's height: the width of the long stroke, and the height of the short one. */
const LONG_STROKE = { least: 0.05, most: 0.7 };
const SHORT_STROKE = { least: 0.2, most: 0.75 };
/** A page with more straight strokes is a plot or a diagram. */
const MOST_STROKES = 1500;

/** From left to right. */
type Stroke = readonly [x0: number, y0: number, x1: number, y1: number];

export function findRoots(drawings: readonly Drawing[], rules: readonly Rule[]): DrawnRoot[] {
  if (sumOf(drawings, ({ lines = [] }) => lines.length / 4) + rules.length > MOST_STROKES) return [];
  const strokes = gather(drawings, ({ lines = [] }) => strokesOf(lines));
  const rising = strokes.filter(isLongStroke);
  if (rising.length === 0) return [];
  const bars = [
    ...strokes.filter(([, y0, , y1]) => Math.abs(y1 - y0) < JOINT / 4),
    ...rules
      .filter(({ horizontal }) => horizontal)
      .map(({ box }): Stroke => [box[0], centreY(box), box[2], centreY(box)]),
  ];
  const roots: DrawnRoot[] = [];
  for (const [footX, foot, topX, top] of rising) {
    const height = foot - top;
    const bar = bars.find(([x0, y, x1]) => Math.hypot(x0 - topX, y - top) < JOINT && x1 - x0 > 2 * JOINT);
    const short = strokes.find(
      ([x0, y0, x1, y1]) =>
        x0 < x1 && Math.hypot(x1 - footX, y1 - foot) < JOINT && isWithin((y1 - y0) / height, SHORT_STROKE),
    );
    const isKnown = roots.some(({ sign }) => Math.hypot(sign[2] - topX, sign[1] - top) < 2 * JOINT);
    if (bar && short && !isKnown) roots.push({ sign: [short[0], top, topX, foot], end: bar[2] });
  }
  return roots;
}

const isWithin = (value: number, { least, most }: typeof HEIGHT): boolean => value >= least && value <= most;

const isLongStroke = ([x0, y0, x1, y1]: Stroke): boolean =>
  isWithin(y0 - y1, HEIGHT) && isWithin((x1 - x0) / (y0 - y1), LONG_STROKE);

const strokesOf = (lines: readonly number[]): Stroke[] =>
  range(lines.length / 4).map((index) => {
    const [x0, y0, x1, y1] = lines.slice(4 * index, 4 * index + 4) as unknown as Stroke;
    return x0 <= x1 ? [x0, y0, x1, y1] : [x1, y1, x0, y0];
  });
