// The columns of a table: between its vertical edges, and between channels of white space where it has none.
import { centreX, centreY } from '../../../../shared/geometry.ts';
import { groupBy, lastOf, range, rankBy, rankIn, type Some } from '../../model/sequences.ts';
import { countOf, shareOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { type Divider, isDrawnAt } from './divider.ts';
import { isNonYearValue } from './values.ts';

/** Of the rows that a channel parts. Lower loses columns under spanning headers; higher splits ragged cells. */
const MAX_CROSSING = 0.55;
/** Of the rows in a ruled column. Lower splits cells at chance gaps; higher misses columns grouped under one rule. */
const MIN_SUPPORT_IN_RULED = 0.5;

/** In ems. Lower misses a title that is centred beside one of two lines; higher takes the next line for the same row. */
const SHARED_ROW = 0.85;

/** In ems. Lower splits typewritten cells at their spaces; higher joins a narrow column with no title to its neighbour. */
const WIDEST_SPACE = 1;

/** A stretch of x, with the number of rows that have text on it and that have text on both sides of it. */
interface Slice {
  from: number;
  to: number;
  crossing: number;
  parted: number;
}

/** `rows` holds each line of the table as phrases from the left. */
export function columnsOf(rows: readonly Some<Line>[], drawn: readonly Divider[]): Divider[] {
  const xs = drawn.map((divider) => divider.at);
  const bays = range(drawn.length + 1).map((): Some<Line>[] => []);
  for (const row of rows) {
    for (const [bay, phrases] of groupBy(row, (phrase) => rankIn(xs, centreX(phrase.box)))) bays[bay]?.push(phrases);
  }
  const unseen = bays.flatMap((bay) => {
    const minSupport =
      drawn.length > 0
        ? Math.max(3, MIN_SUPPORT_IN_RULED * bay.length)
        : Math.max(
            1,
            Math.min(
              2,
              countOf(bay, (row) => row.length > 1),
            ),
          );
    return channelsOf(bay, minSupport, drawn.length === 0).map((at): Divider => ({ at, edges: [] }));
  });
  return [...drawn, ...unseen].sort((a, b) => a.at - b.at);
}

function slicesOf(rows: readonly Some<Line>[]): Slice[] {
  const events: [x: number, crossing: number, parted: number][] = [];
  for (const row of rows) {
    row.forEach(({ box }, index) =>
      events.push([box[0], 1, index > 0 ? -1 : 0], [box[2], -1, index < row.length - 1 ? 1 : 0]),
    );
  }
  events.sort((a, b) => a[0] - b[0]);
  const slices: Slice[] = [];
  let [crossing, parted] = [0, 0];
  events.forEach((event, index) => {
    crossing += event[1];
    parted += event[2];
    const to = events[index + 1]?.[0] ?? event[0];
    if (to > event[0] + 0.5) slices.push({ from: event[0], to, crossing, parted });
  });
  return slices;
}

function channelsOf(rows: readonly Some<Line>[], minSupport: number, unruled: boolean): number[] {
  if (rows.every((row) => row.length === 1)) return [];
  const slices = slicesOf(rows);
  // Between two rules, a gap that some text crosses parts only figures. In words it is a wide space.
  const figured = shareOf(rows.flat(), ({ text }) => isNonYearValue(text)) > 0.3;
  const valleys = slices.filter(
    ({ from, to, crossing, parted }, index) =>
      crossing <= (slices[index - 1]?.crossing ?? -1) &&
      crossing <= (slices[index + 1]?.crossing ?? -1) &&
      (parted >= minSupport || (unruled && crossing === 0 && rows.some((row) => partsCells(row, from, to)))) &&
      crossing <= MAX_CROSSING * parted &&
      (unruled || crossing === 0 || figured),
  );

  const kept: Slice[] = [];
  for (const valley of valleys) {
    const last = kept.at(-1);
    if (!last || holdsColumn(rows, middleOf(last), middleOf(valley))) kept.push(valley);
    else if (isClearer(valley, last)) kept[kept.length - 1] = valley;
  }
  return kept.map(middleOf);
}

/** One full row is enough for a clear channel: a column at the side may be empty but for its title. */
const partsCells = (row: Some<Line>, from: number, to: number): boolean =>
  row.length > 2 && row[0].box[2] <= from && to <= lastOf(row).box[0] && to - from > row[0].size / 2;

const middleOf = ({ from, to }: Slice): number => (from + to) / 2;

const isClearer = (a: Slice, b: Slice): boolean =>
  (a.crossing - b.crossing || b.parted - a.parted || b.to - b.from - (a.to - a.from)) < 0;

/** Some text lies wholly between the two places. */
const holdsColumn = (rows: readonly Some<Line>[], left: number, right: number): boolean =>
  rows.some((row) => (row[rankBy(row, ({ box }) => box[0], left)]?.box[2] ?? Infinity) <= right);

/**
 * A title set to the left of its right-aligned figures, or an indent among labels, makes two columns that never share
 * a row. Joins them, unless both hold figures, as debits and credits do.
 */
export function withoutHalfColumns(rows: readonly Some<Line>[], dividers: readonly Divider[]): Divider[] {
  const xs = dividers.map((divider) => divider.at);
  const columns = groupBy(rows.flat(), (phrase) => rankIn(xs, centreX(phrase.box)));
  const holdsFigures = (phrases: readonly Line[]): boolean =>
    phrases.some(({ text }) => /\d/.test(text) && isNonYearValue(text));
  const body = Math.max(
    1,
    rows.findIndex((row) => holdsFigures(row)),
  );
  // Wide spaces that line up by chance: no title heads what follows them, and it is words that stand close to the words before.
  const isSpace = (x: number, right: readonly Line[]): boolean =>
    right.length < rows.length &&
    rows.every((row, index) => {
      const place = row.findIndex(({ box }) => centreX(box) > x);
      const [before, after] = [row[place - 1], row[place]];
      return (
        !after ||
        !right.includes(after) ||
        (index >= body &&
          !!before &&
          !isNonYearValue(after.text) &&
          !isNonYearValue(before.text) &&
          after.box[0] - before.box[2] < WIDEST_SPACE * after.size)
      );
    });
  let left: Line[] = columns.get(0) ?? [];
  return dividers.filter((divider, index) => {
    const right = columns.get(index + 1) ?? [];
    const tops = Float64Array.from(left, ({ box }) => centreY(box)).sort();
    const hasNeighbour = ({ box, size }: Line): boolean =>
      rankIn(tops, centreY(box) + SHARED_ROW * size) > rankIn(tops, centreY(box) - SHARED_ROW * size);
    const stays =
      (right.some(hasNeighbour) && !isSpace(divider.at, right)) ||
      (holdsFigures(left) && holdsFigures(right)) ||
      rows.some(([phrase]) => isDrawnAt(divider, centreY(phrase.box)));
    left = stays ? right : [...left, ...right];
    return stays;
  });
}
