// A table often stands right under another, or under a strip of particulars, and is as wide. Its header shows where it starts.
import { boxAround, widthOf } from '../../../../shared/geometry.ts';
import { range, type Some } from '../../model/sequences.ts';
import { bestOf, countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { startsLowerCase } from '../lines/tokens.ts';
import { type Edge, lengthOf } from './edges.ts';
import { isNonYearValue } from './values.ts';

/** In ems. Lower parts a header whose upper tier holds a number; higher misses a strip that stands close. */
const MIN_GAP = 1;
/** In ems more than between the rows above. Lower parts a table at a row of words; higher joins two tables. */
const MIN_EXTRA_GAP = 0.5;
/** In ems. Rules that are closer are one double rule. */
const MIN_BOX_GAP = 0.5;
/** Of the table's width. A line that starts further in is a tier of titles over its figures. */
const MAX_INDENT = 0.2;
/** In lines: how tall a strip is, and how far a header's own lines may reach. */
const TALLEST_STRIP = 10;
const TALLEST_HEADER = 3;

type TextRow = Some<Line>;

const holdsFigures = (row: TextRow): boolean =>
  row.some(({ text }) => isNonYearValue(text) || /\d.*\d{4}|\d{4}.*\d/.test(text));

const holdsTitles = (row: TextRow): boolean => row.length > 2 && !row.some(({ text }) => /\d/.test(text));

/** In cells. A currency sign that stands apart is none. */
const widest = (rows: readonly TextRow[]): number =>
  Math.max(...rows.map((row) => countOf(row, ({ text }) => !/^\p{Sc}$/u.test(text))));

/** The y between the first row of titles that has figures both over and under it, and the lines above. */
export function topOfSecondHeader(rows: readonly TextRow[]): number | undefined {
  const first = rows.findIndex(holdsFigures);
  const header = first < 0 ? -1 : rows.findIndex((row, index) => index > first && holdsTitles(row));
  const titles = rows[header];
  if (!titles || !rows.slice(header + 1, header + 2 * TALLEST_HEADER).some(holdsFigures)) return undefined;
  const gapAbove = (index: number): number => boxAround(rows[index] ?? [])[1] - boxAround(rows[index - 1] ?? [])[3];
  const tiers = range(TALLEST_HEADER)
    .map((step) => header - step)
    .filter((index) => index > first);
  const start = bestOf(tiers, gapAbove) ?? header;
  const [above, below] = [rows.slice(0, start), rows.slice(start, start + 2 * TALLEST_HEADER)];
  const [head, table, em] = [rows.slice(start, header + 2), boxAround(below.flat()), titles[0].size];
  const startsAtLeft = (part: readonly TextRow[]): boolean =>
    boxAround(part.flat())[0] < table[0] + MAX_INDENT * widthOf(table);
  if (gapAbove(start) <= MIN_GAP * em || widest(above) < 2 || widest(below) > widest(head)) return undefined;
  const isStrip = header < TALLEST_STRIP && widest(above) < widest(below);
  const isTable =
    above.slice(0, first).some(holdsTitles) &&
    !titles.some(({ text }) => startsLowerCase(text)) &&
    range(start - 1).every((index) => gapAbove(index + 1) < gapAbove(start) - MIN_EXTRA_GAP * em);
  return (isStrip || isTable) && startsAtLeft(above) && startsAtLeft(head.filter((row) => !holdsFigures(row)))
    ? boxAround(rows[start] ?? [])[1] - gapAbove(start) / 2
    : undefined;
}

/** The y where a box with values in it has closed, and another opens with a row of titles. */
export function topOfSecondBox(rows: readonly TextRow[], across: readonly Edge[]): number | undefined {
  const first = rows.findIndex((row) => row.some(({ text }) => /\d/.test(text)));
  const width = widthOf(boxAround(rows.flat()));
  const long = across.filter((edge) => lengthOf(edge) > width / 2).map(({ at }) => at);
  for (let index = first + 1; first >= 0 && index < rows.length - 1; index++) {
    const [above, row] = [rows[index - 1], rows[index]] as [TextRow, TextRow];
    if (!holdsTitles(row) || !rows.slice(index, index + 2 * TALLEST_HEADER).some(holdsFigures)) continue;
    const ys = long.filter((y) => boxAround(above)[3] < y && y < boxAround(row)[1]);
    const [end, top] = [Math.min(...ys), Math.max(...ys)];
    if (top - end > MIN_BOX_GAP * row[0].size) return (end + top) / 2;
  }
  return undefined;
}
