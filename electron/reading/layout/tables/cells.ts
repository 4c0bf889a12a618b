// Slots of the grid into cells. Slots merge where text runs over their boundary, or where its rule leaves off.
import { type Box, centreX, centreY } from '../../../../shared/geometry.ts';
import { gather, range, rankIn } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { startsLowerCase } from '../lines/tokens.ts';
import { type Divider, isDrawn, isDrawnAt, isRuled } from './divider.ts';
import { isNonYearValue } from './values.ts';

/** In ems. Lower makes a span of text that only pokes into the gap between columns; higher misses short spanning titles. */
const MIN_CROSSING = 0.3;

/** In ems. Lower splits a cell that spans rows at its own lines; higher merges labels that no rule parts. */
const MAX_WRAP_GAP = 0.5;

/** Rows at the top that may be a header, where cells span more freely. */
const HEADER_ROWS = 2;

export interface GridCell {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  box: Box;
  phrases: Line[];
}

export interface Grid {
  box: Box;
  /** The inner boundaries. */
  rows: Divider[];
  columns: Divider[];
  /** In row order. */
  cells: GridCell[];
}

export function gridOf(box: Box, rows: Divider[], columns: Divider[], phrases: readonly Line[]): Grid {
  const xs = [box[0], ...columns.map(({ at }) => at), box[2]];
  const ys = [box[1], ...rows.map(({ at }) => at), box[3]];
  const [height, width] = [rows.length + 1, columns.length + 1];
  const slotIn = (places: number[], at: number): number =>
    Math.max(0, Math.min(places.length - 2, rankIn(places, at) - 1));
  const middle = (places: number[], slot: number): number => ((places[slot] ?? 0) + (places[slot + 1] ?? 0)) / 2;

  const slots = range(height * width).map((): Line[] => []);
  const crossed = new Set<number>();
  for (const phrase of phrases) {
    const start = width * slotIn(ys, centreY(phrase.box));
    slots[start + slotIn(xs, centreX(phrase.box))]?.push(phrase);
    const inset = MIN_CROSSING * phrase.size;
    for (let column = slotIn(xs, phrase.box[0] + inset); column < slotIn(xs, phrase.box[2] - inset); column++)
      crossed.add(start + column);
  }
  const textIn = (row: number, from: number, to: number): Line[] =>
    slots.slice(row * width + from, row * width + to).flat();

  const mostlyDrawn = columns.map(
    (divider) => countOf(range(height), (row) => isDrawnAt(divider, middle(ys, row))) > height / 3,
  );
  // Where no rule ever reaches a column, as with labels outside the frame, one that leaves off joins no cells.
  const reached = range(width).map((column) => rows.some((divider) => isDrawnAt(divider, middle(xs, column))));
  const ruledAround = columns.every(isDrawn);

  // Where rules group the columns, the only text of a group in a header row heads all of it.
  const isLoneTitle = (row: number, column: number): boolean => {
    const from = columns.findLastIndex((divider, index) => index < column && isDrawn(divider)) + 1;
    const next = columns.findIndex((divider, index) => index > column && isDrawn(divider));
    return from > 0 && textIn(row, from, next < 0 ? width : next + 1).length === 1;
  };
  const isDividedBeside = (row: number, column: number): boolean =>
    columns.some((divider, index) => index !== column && isDrawnAt(divider, middle(ys, row)));
  const isOverFrame = (row: number): boolean =>
    row < HEADER_ROWS && textIn(row, 0, width).length > 1 && !isDividedBeside(row, -1);
  const opensRight = (row: number, first: number, column: number): boolean => {
    const divider = columns[column];
    if (!divider || isDrawnAt(divider, middle(ys, row))) return false;
    const bothFilled = textIn(row, first, column + 1).length > 0 && textIn(row, column + 1, column + 2).length > 0;
    if (crossed.has(row * width + column)) return !bothFilled;
    if (bothFilled) return false;
    if (isRuled(divider)) return (mostlyDrawn[column] ?? false) && !isOverFrame(row);
    if (underlinesBoth(rows[row], middle(xs, column), middle(xs, column + 1), box)) return true;
    // Shading leaves off in every other row of a striped table, and that joins no cells.
    if (isDrawn(divider)) return (mostlyDrawn[column] ?? false) && isDividedBeside(row, column);
    return row < HEADER_ROWS && isLoneTitle(row, column);
  };
  const labelsFigure = (row: number, line: Line): boolean =>
    textIn(row, 0, width).some(
      (other) =>
        other !== line && isNonYearValue(other.text) && Math.abs(other.baseline - line.baseline) < line.size / 10,
    );
  const headsFigures = (): boolean => {
    const [titles, next] = [textIn(0, 0, width), textIn(1, 0, width)];
    const figuresIn = (lines: Line[]): number => countOf(lines, ({ text }) => isNonYearValue(text));
    return figuresIn(titles) === 0 && figuresIn(next) === next.length - 1 && titles.length >= next.length - 1;
  };
  const opensDown = (row: number, first: number, last: number, upper: Line | undefined): boolean => {
    const divider = rows[row];
    if (!divider || !isDrawn(divider)) return false;
    if (range(last - first).some((step) => isDrawnAt(divider, middle(xs, first + step)))) return false;
    if (!reached[first]) return false;
    const [lower] = textIn(row + 1, first, last);
    if ([upper, lower].some((line) => line && isDrawnAt(divider, centreX(line.box)))) return false;
    // The first row's label does not reach up into an empty corner.
    if (!upper && lower && row === 0 && headsFigures()) return false;
    if (!upper || !lower) return true;
    if (
      !startsLowerCase(lower.text) &&
      labelsFigure(row, upper) &&
      (labelsFigure(row + 1, lower) || /^\d/.test(lower.text))
    )
      return false;
    const wraps = lower.box[1] - upper.box[3] < MAX_WRAP_GAP * lower.size || startsLowerCase(lower.text);
    return wraps && (ruledAround || row < HEADER_ROWS);
  };

  // Runs of slots in each row, then runs stacked where they have the same ends.
  const cells: GridCell[] = [];
  let above = new Map<number, GridCell>();
  for (const row of range(height)) {
    const current = new Map<number, GridCell>();
    for (let column = 0; column < width;) {
      let end = column + 1;
      while (opensRight(row, column, end - 1)) end++;
      let cell = above.get(column);
      if (cell?.columnSpan === end - column && opensDown(row - 1, column, end, cell.phrases.at(-1))) cell.rowSpan++;
      else cells.push((cell = { row, column, rowSpan: 1, columnSpan: end - column, box, phrases: [] }));
      for (const phrase of textIn(row, column, end)) cell.phrases.push(phrase);
      cell.box = [xs[column] ?? 0, ys[cell.row] ?? 0, xs[end] ?? 0, ys[row + 1] ?? 0];
      current.set(column, cell);
      column = end;
    }
    above = current;
  }
  // Empty slots are one cell only where a box shows it.
  const slotsOf = ({ row, column, rowSpan, columnSpan }: GridCell): GridCell[] =>
    range(rowSpan * columnSpan).map((slot) => {
      const [down, right] = [row + Math.floor(slot / columnSpan), column + (slot % columnSpan)];
      return {
        row: down,
        column: right,
        rowSpan: 1,
        columnSpan: 1,
        box: [xs[right] ?? 0, ys[down] ?? 0, xs[right + 1] ?? 0, ys[down + 1] ?? 0],
        phrases: [],
      };
    });
  const isBlank = (cell: GridCell): boolean => cell.phrases.length === 0 && cell.rowSpan * cell.columnSpan > 1;
  if (columns.every(isRuled) || !cells.some(isBlank)) return { box, rows, columns, cells };
  const parted = gather(cells, (cell) => (isBlank(cell) ? slotsOf(cell) : [cell]));
  return { box, rows, columns, cells: parted.sort((a, b) => a.row - b.row || a.column - b.column) };
}

/** A short rule under a title shows which columns it heads. */
function underlinesBoth(below: Divider | undefined, left: number, right: number, table: Box): boolean {
  return (
    below?.edges.some(
      ({ from, to, ruled }) => ruled && from <= left && right <= to && from > table[0] + 0.1 * (table[2] - table[0]),
    ) ?? false
  );
}
