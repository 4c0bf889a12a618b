// A strip of particulars often stands right over a table, and is as wide. The table's own header shows where it starts.
import { boxAround } from '../../../../shared/geometry.ts';
import { range, type Some } from '../../model/sequences.ts';
import { bestOf, countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { isNonYearValue } from './values.ts';

/** In ems. Lower parts a header whose upper tier holds a number; higher misses a strip that stands close. */
const MIN_GAP = 1;
/** In ems from the table's left. A line that starts further in is a tier of titles over its figures. */
const MAX_INDENT = 4;
/** In lines: how far down a second header is looked for, and how far its own upper lines may reach. */
const TALLEST_STRIP = 10;
const TALLEST_HEADER = 3;

/** The y between a table and the lines above it that hold figures of their own in fewer columns. */
export function topOfSecondHeader(rows: readonly Some<Line>[]): number | undefined {
  const holdsFigures = (row: Some<Line>): boolean =>
    row.some(({ text }) => isNonYearValue(text) || /\d.*\d{4}|\d{4}.*\d/.test(text));
  const first = rows.findIndex(holdsFigures);
  const header = rows
    .slice(0, TALLEST_STRIP)
    .findIndex((row, index) => index > first && row.length > 2 && !row.some(({ text }) => /\d/.test(text)));
  const titles = rows[header];
  if (first < 0 || !titles || !rows.slice(header + 1, header + 2 * TALLEST_HEADER).some(holdsFigures)) return undefined;
  const gapAbove = (index: number): number => boxAround(rows[index] ?? [])[1] - boxAround(rows[index - 1] ?? [])[3];
  const tiers = range(TALLEST_HEADER)
    .map((step) => header - step)
    .filter((index) => index > first);
  const start = bestOf(tiers, gapAbove) ?? header;
  const widest = (some: readonly Some<Line>[]): number => Math.max(...some.map(({ length }) => length));
  const [above, below] = [rows.slice(0, start), rows.slice(start, start + 2 * TALLEST_HEADER)];
  const isStrip =
    widest(above) < widest(below) &&
    countOf(above, ({ length }) => length > 1) > 0 &&
    [above, rows.slice(start, header + 1)].every(
      (part) => boxAround(part.flat())[0] < boxAround(below.flat())[0] + MAX_INDENT * titles[0].size,
    ) &&
    widest(below) <= widest(rows.slice(start, header + 2));
  return isStrip && gapAbove(start) > MIN_GAP * titles[0].size
    ? boxAround(rows[start] ?? [])[1] - gapAbove(start) / 2
    : undefined;
}
