// The boundaries between columns: rules that run down, and clear channels.
import { centreX, centreY, heightOf } from '../../../../shared/geometry.ts';
import { gather, partition, range, rankIn, type Some } from '../../model/sequences.ts';
import { countOf, sumOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { isMarker, isValue } from '../lines/tokens.ts';
import { type Edges, edgesBetween, lengthOf, levelsOf } from '../regions/edges.ts';
import type { Aligned } from '../regions/region.ts';
import { type Boundary, type Gap, gapsIn, hasWall, isBoxed, TALLEST_HEADER } from './grid.ts';

/** In ems. Two texts that are closer are no evidence of two cells. */
export const MIN_GAP = 0.8;

/** From the left. */
export function boundariesOf(lines: readonly Some<Line>[], { down, snap }: Edges): Boundary[] {
  const phrases = lines.flat();
  const centres = ascending(phrases.map(({ box }) => centreX(box)));
  // Shading that ends in the middle of a phrase bounds no cell.
  const cutsPhrase = (boundary: Boundary): boolean =>
    phrases.some(
      ({ box }) => box[0] + snap < boundary.at && boundary.at < box[2] - snap && hasWall(boundary, centreY(box)),
    );
  const drawn = levelsOf(down, snap)
    .map((walls): Boundary => ({ at: walls[0].at, walls }))
    .filter(({ at }) => centres[0]! < at && at < centres.at(-1)!)
    .filter((boundary) => boundary.walls.some(({ ruled }) => ruled) || !cutsPhrase(boundary));
  const channels = channelsOf(lines, drawn).map((at): Boundary => ({ at, walls: [] }));
  return withoutHalfColumns(
    [...drawn, ...channels].sort((a, b) => a.at - b.at),
    lines,
  );
}

/** Those between two rules that run the region's whole height. They are columns even if they are empty on this page. */
export function drawnColumnsOf(boundaries: readonly Boundary[], { box, edges }: Aligned): number[] {
  const isWhole = ({ walls }: Boundary): boolean =>
    sumOf(walls, (wall) => (wall.ruled ? lengthOf(wall) : 0)) > heightOf(box) / 2;
  return range(boundaries.length).filter((at) => {
    const [left, right] = [boundaries[at - 1], boundaries[at]!];
    if (!left || !isWhole(left) || !isWhole(right) || right.at - left.at < 4 * edges.snap) return false;
    return edgesBetween(edges.across, box[1] + edges.snap, box[3] - edges.snap, (left.at + right.at) / 2).length > 0;
  });
}

const ascending = (values: number[]): number[] => Array.from(new Float64Array(values).sort());

/** How many of the stretches hold a place. */
function coverOf<T>(items: readonly T[], from: (item: T) => number, to: (item: T) => number): (x: number) => number {
  const [starts, ends] = [ascending(items.map(from)), ascending(items.map(to))];
  return (x) => rankIn(starts, x) - rankIn(ends, x);
}

const leftOf = ({ box }: Line): number => box[0];
const rightOf = ({ box }: Line): number => box[2];

const partsCells = ({ left, right, from, to }: Gap): boolean =>
  !isMarker(left.text) && (isValue(left.text) || isValue(right.text) || to - from > MIN_GAP * left.size);

/** Each is the place that fewest phrases cross, in gaps that no other boundary runs through. */
function channelsOf(lines: readonly Some<Line>[], drawn: readonly Boundary[]): number[] {
  const xs = drawn.map(({ at }) => at);
  let open = gather(lines, gapsIn).filter(
    ({ left, right }) => rankIn(xs, centreX(left.box)) === rankIn(xs, centreX(right.box)),
  );
  const phrases = lines.flat();
  const records = lines.filter(({ length }) => length > 1);
  const [textAt, cellsAt] = [coverOf(phrases, leftOf, rightOf), coverOf(records.flat(), leftOf, rightOf)];
  const gapsAt = coverOf(
    open,
    ({ from }) => from,
    ({ to }) => to,
  );
  const stops = ascending([...phrases.map(leftOf), ...phrases.map(rightOf)]);
  const places = stops
    .slice(1)
    .map((to, index) => {
      const at = (stops[index]! + to) / 2;
      return { at, width: to - stops[index]!, gaps: gapsAt(at), text: textAt(at), cells: cellsAt(at) };
    })
    .filter(({ width, gaps, text, cells }) => width > phrases[0]!.size / 10 && (text === 0 || gaps > cells))
    .sort((a, b) => a.cells - b.cells || b.gaps - a.gaps || a.text - b.text || b.width - a.width);
  const holds = ({ text, cells }: (typeof places)[number], parted: readonly Gap[]): boolean => {
    const partsFigures = parted.some((gap) => partsCells(gap) && isValue(gap.left.text) && isValue(gap.right.text));
    // Within a drawn cell, only figures that stand apart line after line, or under titles of their own, are columns of their own.
    const figures = countOf(parted, (gap) => partsCells(gap) && isValue(gap.right.text));
    const isTitled = text === 0 && partsFigures && parted.length > 1 && records[0]!.includes(parted[0]!.left);
    if (parted.some(({ left }) => isBoxed(centreY(left.box), drawn)))
      return isTitled || figures >= Math.max(2, records.length / 2);
    if (text === 0) return parted.length > 1 || parted.some(partsCells) || parted.length + drawn.length === 0;
    return countOf(parted, partsCells) > Math.max(1, cells) || (partsFigures && text < TALLEST_HEADER);
  };
  return places.flatMap((place) => {
    const [parted, others] = partition(open, ({ from, to }) => from < place.at && place.at < to);
    if (!holds(place, parted)) return [];
    open = others;
    return [place.at];
  });
}

/** A title can stand to one side of its figures. The two then make one column. */
function withoutHalfColumns(boundaries: Boundary[], lines: readonly Some<Line>[]): Boundary[] {
  const xs = boundaries.map(({ at }) => at);
  const columns = range(xs.length + 1).map(() => ({ first: Infinity, last: -1, left: Infinity, right: -Infinity }));
  lines.forEach((line, index) => {
    for (const { box } of line.filter((phrase) => rankIn(xs, phrase.box[0]) === rankIn(xs, phrase.box[2]))) {
      const own = columns[rankIn(xs, box[0])]!;
      own.first = Math.min(own.first, index);
      own.last = index;
      own.left = Math.min(own.left, box[0]);
      own.right = Math.max(own.right, box[2]);
    }
  });
  const top = lines.findIndex(({ length }) => length > 1);
  const heads = (title: number, cells: number): boolean =>
    columns[cells]!.last >= 0 && columns[title]!.last < Math.min(columns[cells]!.first, top + TALLEST_HEADER / 2);
  const widthAt = (at: number): number => Math.min(columns[at + 1]!.left - columns[at]!.right, Number.MAX_VALUE);
  const halves = range(xs.length).filter(
    (at) => boundaries[at]!.walls.length === 0 && (heads(at, at + 1) || (at > 0 && heads(at + 1, at))),
  );
  const gone = new Set<number>();
  for (const at of halves.sort((a, b) => widthAt(a) - widthAt(b)))
    if (!gone.has(at - 1) && !gone.has(at + 1)) gone.add(at);
  return boundaries.filter((_, at) => !gone.has(at));
}
