// Whether a grid is a table, and not a chart, a list, a contents page or columns of prose.
import { areaOf, type Box, overlapArea, widthOf } from '../../../../shared/geometry.ts';
import type { Search } from '../../model/box-index.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { groupBy, partition } from '../../model/sequences.ts';
import { countOf, shareOf, sumOf } from '../../model/statistics.ts';
import { isAmount, isMarker, isSectionNumber, startsLowerCase } from '../lines/tokens.ts';
import { isProse } from '../order/piece.ts';
import type { Grid, GridCell } from './cells.ts';
import { type Divider, isDrawn } from './divider.ts';
import { lengthOf } from './edges.ts';

/** Of the cells. Lower takes charts for tables; higher misses sparse tables and forms. */
const MIN_FILLED_RULED = 0.25;
const MIN_FILLED_UNRULED = 0.5;
/** Of the grid's area. Lower loses tables with icons in them; higher takes charts for tables. */
const MAX_FIGURE_COVER = 0.25;

/** Of the grid's width. Lower takes diagrams for tables; higher misses tables whose first columns span many rows. */
const MIN_ROW_RULE = 0.3;

const filledCells = (grid: Grid): GridCell[] => grid.cells.filter((cell) => cell.phrases.length > 0);

const textOf = (cell: GridCell): string => cell.phrases.map((phrase) => phrase.text).join(' ');

const fullRows = (grid: Grid): number =>
  countOf([...groupBy(filledCells(grid), (cell) => cell.row).values()], (row) => row.length > 1);

const columnOf = (grid: Grid, column: number): GridCell[] =>
  filledCells(grid).filter((cell) => cell.column === column && cell.columnSpan === 1);

export const isUnderFigures = ({ box }: Grid, figures: readonly Box[]): boolean =>
  sumOf(figures, (figure) => (areaOf(figure) < 1.5 * areaOf(box) ? overlapArea(figure, box) : 0)) >
  MAX_FIGURE_COVER * areaOf(box);

/** The phrase starts at the table's left edge and takes most of its width, as a line of a paragraph would. */
export const runsAcross = (phrase: Box, table: Box): boolean =>
  phrase[0] < table[0] + 0.1 * widthOf(table) && widthOf(phrase) > 0.7 * widthOf(table);

/** Accounts often rule only their figures, which leaves the labels of the rows outside the frame. */
export function lacksLabels(grid: Grid, wordsIn: Search<PlacedWord>): boolean {
  const [left, top, , bottom] = grid.box;
  const first = columnOf(grid, 0).map(textOf);
  return shareOf(first, isAmount) > 0.7 && wordsIn([0, top, left, bottom]).length >= first.length;
}

export function isRuledTable(grid: Grid): boolean {
  if (!grid.rows.some(isDrawn) || !grid.columns.some(isDrawn) || isContents(grid)) return false;
  // Blanks to write on and the wires of a diagram are drawn across too, but not far.
  const isLong = ({ edges }: Divider): boolean => sumOf(edges, lengthOf) > MIN_ROW_RULE * widthOf(grid.box);
  if (shareOf(grid.rows.filter(isDrawn), isLong) < 0.4) return false;
  const filled = filledCells(grid).length;
  const slots = (grid.rows.length + 1) * (grid.columns.length + 1);
  const headed = countOf(filledCells(grid), (cell) => cell.row === 0) > grid.columns.length && grid.rows.length > 1;
  return (
    (fullRows(grid) >= 2 || headed) &&
    filled >= MIN_FILLED_RULED * grid.cells.length &&
    grid.cells.length > 0.45 * slots
  );
}

/** `framed`: rules above and below it already suggest a table. */
export function isAlignedTable(grid: Grid, framed: boolean): boolean {
  const columns = grid.columns.length + 1;
  const filled = filledCells(grid);
  const rows = fullRows(grid);
  if (framed && isBlankForm(grid)) return true;
  if (columns < 2 || rows < (framed || isRowOfFigures(grid) ? 2 : 3) || rows < 0.5 * (grid.rows.length + 1))
    return false;
  if (
    filled.length < (hasHeadsAndLabels(grid) ? MIN_FILLED_RULED : MIN_FILLED_UNRULED) * grid.cells.length ||
    isRunningText(grid) ||
    isContents(grid)
  )
    return false;
  if (framed) return true;
  if (shareOf(filled, (cell) => /[=≤≥∑∫√]|^[()[\]{}+]$/.test(textOf(cell))) > 0.2) return false;
  const first = columnOf(grid, 0).map(textOf);
  if (shareOf(first, (text) => text.endsWith(':')) > 0.6) return false;
  if (columns > 2) return true;
  const second = columnOf(grid, 1).map(textOf);
  if (
    shareOf(first, (text) => isMarker(text) || isSectionNumber(text) || /^\d{1,3}$/.test(text)) > 0.6 &&
    !hasBoldHeader(grid)
  )
    return false;
  return shareOf(second, isAmount) > 0.6 || hasBoldHeader(grid);
}

function hasBoldHeader(grid: Grid): boolean {
  const isBold = (cell: GridCell): boolean => cell.phrases.every((phrase) => phrase.words.every((word) => word.bold));
  const [header, body] = partition(filledCells(grid), (cell) => cell.row === 0);
  return header.length > 1 && header.every(isBold) && shareOf(body, isBold) < 0.6;
}

/** Titles over one row of figures. */
function isRowOfFigures(grid: Grid): boolean {
  const figures = countOf(filledCells(grid), (cell) => cell.row === 1 && isAmount(textOf(cell)));
  return filledCells(grid).length === grid.cells.length && figures >= 3 && hasHeadsAndLabels(grid);
}

/** Every column has a title and every row a label, so however sparse it is, each value has its place. */
function hasHeadsAndLabels(grid: Grid): boolean {
  const titles = countOf(filledCells(grid), (cell) => cell.row === 0 && cell.column > 0 && /\p{L}/u.test(textOf(cell)));
  return titles === grid.columns.length && columnOf(grid, 0).length >= grid.rows.length;
}

/** A ruled-off header over a column of short labels, with the other cells left to be filled in. */
function isBlankForm(grid: Grid): boolean {
  const [header, body] = partition(filledCells(grid), (cell) => cell.row === 0);
  const isLabel = (cell: GridCell): boolean => cell.column === 0 && cell.columnSpan === 1;
  return header.length > 1 && grid.rows.slice(0, 1).some(isDrawn) && body.length >= 3 && body.every(isLabel);
}

/** Every column is made of long lines, many of which go on from the line above. */
function isRunningText(grid: Grid): boolean {
  const columns = [...groupBy(filledCells(grid), (cell) => cell.column).values()].map((cells) =>
    cells.flatMap((cell) => cell.phrases),
  );
  const ruledRows = countOf(grid.rows, isDrawn) >= 3;
  const proseColumns = countOf(columns, (lines) => shareOf(lines, isProse) > 0.6);
  const broken = shareOf(filledCells(grid), (cell) => cell.phrases.some(isProse) && startsLowerCase(textOf(cell)));
  return !ruledRows && !hasBoldHeader(grid) && (proseColumns === columns.length || broken > 0.2);
}

/** Titles, and page numbers that never fall. */
function isContents(grid: Grid): boolean {
  if (grid.columns.length > 2) return false;
  const last = columnOf(grid, grid.columns.length).flatMap((cell) => cell.phrases.map((phrase) => phrase.text));
  const pages = last.filter((text) => /^\d{1,3}$/.test(text)).map(Number);
  const titled = shareOf(columnOf(grid, grid.columns.length - 1), (cell) => !isAmount(textOf(cell))) > 0.8;
  const unheaded = /^(?:\d+|[ivx]+|page)$/i.test(last[0] ?? '');
  return (
    titled &&
    unheaded &&
    pages.length >= Math.max(2, 0.7 * last.length) &&
    pages.every((page, index) => page >= (pages[index - 1] ?? 0))
  );
}

/** Text runs over boundaries that nothing draws, or several figures share a cell. */
export function isDoubtful(grid: Grid): boolean {
  const body = filledCells(grid).filter((cell) => cell.row > 0);
  const crowded = countOf(body, ({ phrases }) =>
    phrases.some((phrase, index) => {
      const next = phrases[index + 1];
      return (
        next !== undefined && next.box[0] > phrase.box[2] + phrase.size && /^[\d.,]+$/.test(phrase.text + next.text)
      );
    }),
  );
  const straddling = grid.columns.every(isDrawn)
    ? 0
    : countOf(body, (cell) => cell.columnSpan > 1 && cell.row > 2 && isAmount(textOf(cell)));
  return crowded + straddling > 0.03 * body.length;
}
