// The four straight sides of a patch of paper. Lengths are in the cells of a small copy of the photo.
import { greater, lesser } from '../../../../shared/geometry.ts';
import { range } from '../../model/sequences.ts';
import { bestOf, countOf, mean, median, shareOf, spreadSample } from '../../model/statistics.ts';
import type { Bitmap } from '../image/bitmap.ts';
import { type Blob, forEachRun } from '../image/blobs.ts';
import { type Corners, cross, dot, type Point, type Vector } from '../image/perspective.ts';

/** In cells: how far an edge may bend from its line. */
export const STRAIGHT = 2;
/** Of a profile. With more of it inside the picture, the sheet is not cut there and must show a side. */
const MOST_SHOWN = 0.9;
/** Points that are tried in pairs for each side's line. */
const TRIED_POINTS = 14;

interface Side {
  /** Its dot product with a point is the distance outwards. */
  line: Vector;
  /** The outline's points on it. None if the picture's own edge cuts the sheet there. */
  points: Point[];
}

export type Sides = [top: Side, right: Side, bottom: Side, left: Side];

/** The outward direction of each side. */
const OUTWARDS: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export const isSeen = ({ points }: Side): boolean => points.length > 0;

/** The paper's outermost points as seen from the top, the right, the bottom and the left. */
export function profilesOf(paper: Blob): Point[][] {
  const [top, right, bottom, left]: [Point[], Point[], Point[], Point[]] = [[], [], [], []];
  const [tops, bottoms]: [number[], number[]] = [[], []];
  const [firstX, firstY] = paper.box;
  forEachRun(paper, (y, x0, x1) => {
    left[y - firstY] ??= [x0, y + 0.5];
    right[y - firstY] = [x1, y + 0.5];
    for (let x = x0 - firstX; x < x1 - firstX; x++) {
      tops[x] ??= y;
      bottoms[x] = y + 1;
    }
  });
  for (const x of range(paper.box[2] - firstX)) {
    top.push([firstX + x + 0.5, tops[x]!]);
    bottom.push([firstX + x + 0.5, bottoms[x]!]);
  }
  return [top, right, bottom, left];
}

const isWithin = ([x, y]: Point, { width, height }: Bitmap): boolean => x > 0 && y > 0 && x < width && y < height;

export const distanceOut = (line: Vector, [x, y]: Point): number => line[0] * x + line[1] * y + line[2];

/** A side that is out of the picture is taken to run like the opposite one, or square to its neighbours. */
export function sidesOf(profiles: readonly Point[][], tint: Bitmap): Sides | undefined {
  const seen = profiles.map((profile, at) => {
    const points = profile.filter((point) => isWithin(point, tint));
    const side = straightSideOf(points, OUTWARDS[at]!);
    return side && side.points.length > profile.length - points.length ? side : undefined;
  });
  const sides = seen.map((side, at): Side | undefined => {
    if (side) return side;
    if (shareOf(profiles[at]!, (point) => isWithin(point, tint)) > MOST_SHOWN) return undefined;
    const [next, opposite, previous] = [1, 2, 3].map((turn) => seen[(at + turn) % 4]?.line);
    if (!next || !previous) return undefined;
    const [a, b] = opposite ? [-opposite[0], -opposite[1]] : [next[1] - previous[1], previous[0] - next[0]];
    const [x, y] = [a / Math.hypot(a, b), b / Math.hypot(a, b)];
    return { line: [x, y, -Math.max(...profiles.flat().map((point) => distanceOut([x, y, 0], point)))], points: [] };
  });
  return sides.every(Boolean) ? (sides as Sides) : undefined;
}

/** The line that most of the points are near, of those that face `outwards` within 45 degrees. */
function straightSideOf(points: readonly Point[], outwards: Point): Side | undefined {
  const through = (from: Point, to: Point): Vector => {
    const [a, b, c] = cross([...from, 1], [...to, 1]);
    const length = Math.hypot(a, b) * Math.sign(dot([a, b, 0], [...outwards, 0]));
    return [a / length, b / length, c / length];
  };
  const tried = spreadSample(points, TRIED_POINTS);
  const lines = tried
    .flatMap((from, at) => tried.slice(at + 1).map((to) => through(from, to)))
    .filter((line) => dot(line, [...outwards, 0]) > Math.SQRT1_2);
  const isNear = (line: Vector, point: Point): boolean => Math.abs(distanceOut(line, point)) <= STRAIGHT;
  const rough = bestOf(lines, (line) => countOf(points, (point) => isNear(line, point)));
  if (!rough) return undefined;
  const near = points.filter((point) => isNear(rough, point));
  const half = near.length >> 1;
  const middleOf = (some: Point[]): Point => [mean(some.map(([x]) => x)), mean(some.map(([, y]) => y))];
  return { line: through(middleOf(near.slice(0, half)), middleOf(near.slice(half))), points: near };
}

export function cornersOf([top, right, bottom, left]: Sides): Corners {
  const meeting = (a: Side, b: Side): Point => {
    const [x, y, weight] = cross(a.line, b.line);
    return [x / weight, y / weight];
  };
  return [meeting(left, top), meeting(top, right), meeting(right, bottom), meeting(bottom, left)];
}

/** How much of a side, as far as the picture shows it, the paper's edge follows, and how sharp that edge is. */
export function evidenceOf(
  { line, points }: Side,
  from: Point,
  to: Point,
  tint: Bitmap,
): { share: number; contrast: number } {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const shown = shareOf(range(20), (at) =>
    isWithin([from[0] + (dx * (at + 0.5)) / 20, from[1] + (dy * (at + 0.5)) / 20], tint),
  );
  const tintAt = ([x, y]: Point, out: number): number => {
    const clamped = (value: number, size: number): number => greater(0, lesser(size - 1, Math.floor(value)));
    return tint.data[clamped(y + out * line[1], tint.height) * tint.width + clamped(x + out * line[0], tint.width)]!;
  };
  return {
    share: Math.min(1, points.length / (shown * Math.max(Math.abs(dx), Math.abs(dy)))),
    contrast: median(points.map((point) => tintAt(point, STRAIGHT) - tintAt(point, -STRAIGHT))),
  };
}

/** The cells of a row that are no more than `slack` outside any side that was seen. */
export function spanOf(sides: Sides, y: number, width: number, slack: number): [from: number, to: number] {
  let [from, to] = [0, width];
  for (const { line } of sides.filter(isSeen)) {
    const room = slack - distanceOut(line, [0, y + 0.5]);
    if (line[0] > 0) to = Math.min(to, room / line[0]);
    else if (line[0] < 0) from = Math.max(from, room / line[0]);
    else if (room < 0) to = 0;
  }
  return [from, to];
}
