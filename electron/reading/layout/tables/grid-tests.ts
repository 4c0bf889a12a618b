// Whether a grid is a table, and not a chart, a list, a contents page or columns of prose.
import { areaOf, type Box, overlapArea } from '../../../../shared/geometry.ts';
import { isAmount, isMarker, isSectionNumber, startsLowerCase } from '../lines/tokens.ts';
import { isProse } from '../order/piece.ts';
import { groupBy, partition } from '../sequences.ts';
import { countOf, shareOf, sumOf } from '../statistics.ts';
import type { Grid, GridCell } from './cells.ts';
import { isDrawn } from './divider.ts';

/** Of the cells. Lower takes charts for tables; higher misses sparse tables and forms. */
const MIN_FILLED_RULED = 0.25;
const MIN_FILLED_UNRULED = 0.5;
/** Of the grid's area. Lower loses tables with icons in them; higher takes charts for tables. */
const MAX_FIGURE_COVER = 0.25;

const filledCells = (grid: Grid): GridCell[] => grid.cells.filter((cell) => cell.phrases.length > 0);

const textOf = (cell: GridCell): string => cell.phrases.map((phrase) => phrase.text).join(' ');

const fullRows = (grid: Grid): number =>
  countOf([...groupBy(filledCells(grid), (cell) => cell.row).values()], (row) => row.length > 1);

const columnOf = (grid: Grid, column: number): GridCell[] =>
  filledCells(grid).filter((cell) => cell.column === column && cell.columnSpan === 1);

export const isUnderFigures = ({ box }: Grid, figures: readonly Box[]): boolean =>
  sumOf(figures, (figure) => (areaOf(figure) < 1.5 * areaOf(box) ? overlapArea(figure, box) : 0)) >
  MAX_FIGURE_COVER * areaOf(box);

export function isRuledTable(grid: Grid): boolean {
  if (!grid.rows.some(isDrawn) || !grid.columns.some(isDrawn) || isContents(grid)) return false;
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
  if (columns < 2 || rows < (framed ? 2 : 3) || rows < 0.5 * (grid.rows.length + 1)) return false;
  if (filled.length < MIN_FILLED_UNRULED * grid.cells.length || isRunningText(grid) || isContents(grid)) return false;
  if (framed) return true;
  if (shareOf(filled, (cell) => /[=≤≥∑∫√]|^[()[\]{}+]$/.test(textOf(cell))) > 0.2) return false;
  const first = columnOf(grid, 0).map(textOf);
  if (shareOf(first, (text) => text.endsWith(':')) > 0.6) return false;
  if (columns > 2) return true;
  const second = columnOf(grid, 1).map(textOf);
  return shareOf(first, (text) => isMarker(text) || isSectionNumber(text)) < 0.6 && shareOf(second, isAmount) > 0.6;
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
  return !ruledRows && (proseColumns === columns.length || broken > 0.2);
}

/** Titles, and page numbers that never fall. */
function isContents(grid: Grid): boolean {
  if (grid.columns.length > 2) return false;
  const last = columnOf(grid, grid.columns.length).map(textOf);
  const pages = last.filter((text) => /^\d{1,3}$/.test(text)).map(Number);
  const titled = shareOf(columnOf(grid, grid.columns.length - 1), (cell) => !isAmount(textOf(cell))) > 0.8;
  const unheaded = /^(?:\d+|[ivx]+|page)$/i.test(last[0] ?? '');
  return (
    titled &&
    unheaded &&
    pages.length >= Math.max(4, 0.7 * last.length) &&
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
