// What can be measured of a grid. `readings.ts` weighs it.
import { areaOf, type Box, holdsBox, holdsCentre, overlapArea, widthOf } from '../../../../shared/geometry.ts';
import { gather, groupBy, partition, range } from '../../model/sequences.ts';
import { countOf, median, shareOf, sumOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import type { Grid, GridCell } from './cells.ts';
import { type Divider, isDrawn } from './divider.ts';
import { type Edges, lengthOf, SNAP } from './edges.ts';
import { agreesWithTags, isTaggedHeader } from './table-tags.ts';
import { isNonYearValue, isValue } from './values.ts';

/** Of the grid's width. Lower takes diagrams for tables; higher misses tables whose first columns span many rows. */
const MIN_ROW_RULE = 0.3;
/** Of a column's cells. Lower takes addresses for figures; higher misses a column with notes among its figures. */
const MOST = 0.6;
/** Times the grid's area. A larger picture is a background, and not a chart that the grid is part of. */
const MAX_FIGURE = 1.5;

/** In rows. Below them, a figure that spans columns is not a year over them. */
const DEEPEST_HEADER = 3;
/** More shapes than this are a drawing. It also bounds the time that telling them takes. */
const MOST_PANELS = 40;

export interface FilledCell extends GridCell {
  text: string;
}

export interface Traits {
  rows: number;
  filled: FilledCell[];
  /** The filled cells of each column, without those that span. */
  columns: FilledCell[][];
  /** The rows with text in several cells. */
  fullRows: number;
  /** The share of the cells that have text. */
  fill: number;
  /** Cells for each slot. It is low where boxes of all sizes cut up the area, as in a diagram. */
  regularity: number;
  ruledRows: number;
  /** The share of the rules between rows that are long. Blanks to write on and wires are drawn across too, but not far. */
  longRules: number;
  /** A rule closes it above and below. */
  framed: boolean;
  /** Rules part both its rows and its columns. */
  boxed: boolean;
  /** The columns after the first that hold figures. */
  figureColumns: number;
  /** Every column but the first has a title in the first row. */
  titled: boolean;
  /** The titles stand out from the body by their weight or colour. */
  styledHeader: boolean;
  /** Each of its cells is one cell of the file's tags. */
  tagged: boolean;
  /** The share of the body's cells that hold several figures side by side, or one that lies across two columns. */
  astray: number;
  /** The share of the filled cells that hold a word. */
  worded: number;
  /** The share of the area that lies under pictures and curves. */
  pictured: number;
}

export const linesOfCells = (cells: readonly GridCell[]): Line[] => gather(cells, (cell) => cell.phrases);

export function traitsOf(grid: Grid, { across }: Edges, figures: readonly Box[]): Traits {
  const filled = grid.cells
    .filter((cell) => cell.phrases.length > 0)
    .map((cell) => ({ ...cell, text: cell.phrases.map((phrase) => phrase.text).join(' ') }));
  const columns = range(grid.columns.length + 1).map((): FilledCell[] => []);
  for (const cell of filled) if (cell.columnSpan === 1) columns[cell.column]?.push(cell);
  const [header, body] = partition(filled, (cell) => cell.row === 0);
  const drawn = grid.rows.filter(isDrawn);
  const isLong = ({ edges }: Divider): boolean => sumOf(edges, lengthOf) > MIN_ROW_RULE * widthOf(grid.box);
  const holdsFigures = (cells: FilledCell[]): boolean =>
    shareOf(
      cells.filter((cell) => cell.row > 0),
      ({ text }) => isValue(text),
    ) > MOST;
  const area = areaOf(grid.box);
  return {
    rows: grid.rows.length + 1,
    filled,
    columns,
    fullRows: countOf([...groupBy(filled, (cell) => cell.row).values()], (row) => row.length > 1),
    fill: filled.length / grid.cells.length,
    regularity: grid.cells.length / ((grid.rows.length + 1) * columns.length),
    ruledRows: countOf(drawn, isLong),
    longRules: shareOf(drawn, isLong),
    framed: [grid.box[1], grid.box[3]].every((y) =>
      across.some((edge) => Math.abs(edge.at - y) < SNAP && lengthOf(edge) > MIN_ROW_RULE * widthOf(grid.box)),
    ),
    boxed: drawn.length > 0 && grid.columns.some(isDrawn),
    figureColumns: countOf(columns.slice(1), holdsFigures),
    titled:
      countOf(header, ({ column, text }) => column > 0 && !isNonYearValue(text)) === grid.columns.length &&
      shareOf(header, ({ text }) => /\p{L}{2}|\p{Lo}|\d|^[\p{Sc}%#]$/u.test(text)) >= 0.5,
    styledHeader: header.length > 1 && (standsOut(header, body) || header.every(isTaggedHeader)),
    tagged: agreesWithTags(filled),
    astray: shareOf(
      body,
      (cell) =>
        isCrowded(cell) ||
        (cell.row >= DEEPEST_HEADER && cell.columnSpan > 1 && isValue(cell.text) && !grid.columns.every(isDrawn)),
    ),
    worded: shareOf(filled, ({ text }) => /\p{L}{3}|\p{Lo}/u.test(text)),
    pictured:
      sumOf(figures, (box) =>
        areaOf(box) < MAX_FIGURE * area && !isPanel(box, figures, filled) ? overlapArea(box, grid.box) : 0,
      ) / (area || 1),
  };
}

const isCrowded = ({ phrases }: GridCell): boolean =>
  phrases.some((phrase, index) => {
    const next = phrases[index + 1];
    return next !== undefined && next.box[0] > phrase.box[2] + phrase.size && /^[\d.,]+$/.test(phrase.text + next.text);
  });

/** A shape with nothing in it but several cells is the ground of a card or a row, as a box with round corners is. */
function isPanel(shape: Box, figures: readonly Box[], filled: readonly GridCell[]): boolean {
  if (figures.length > MOST_PANELS) return false;
  const inside = linesOfCells(filled).filter(({ box }) => holdsCentre(shape, box));
  const [first] = inside;
  return (
    first?.words[0].origin === 'glyphs' &&
    inside.every(({ box }) => holdsBox(shape, box)) &&
    inside.some(({ box, size }) => box[0] > first.box[2] || Math.abs(size - first.size) > 1) &&
    figures.every(
      (other) => !holdsBox(shape, other) || areaOf(other) > areaOf(shape) / 2 || areaOf(other) < first.size ** 2,
    )
  );
}

function standsOut(header: readonly GridCell[], body: readonly GridCell[]): boolean {
  const isBold = ({ phrases }: GridCell): boolean => phrases.every(({ words }) => words.every((word) => word.bold));
  const colourOf = ({ phrases }: GridCell): number | undefined => phrases[0]?.words[0].colour;
  const colour = colourOf(header[0] as GridCell);
  return (
    (header.every(isBold) && shareOf(body, isBold) < MOST) ||
    (header.every((cell) => colourOf(cell) === colour) && body.every((cell) => colourOf(cell) !== colour))
  );
}

/** The largest type of a row over the smallest. */
export function sizeContrastOf({ filled }: Traits): number {
  const sizes = [...groupBy(filled, (cell) => cell.row).values()]
    .filter((cells) => cells.length > 1)
    .map((cells) => Math.min(...cells.map((cell) => Math.max(...cell.phrases.map(({ size }) => size)))));
  return Math.max(0, ...sizes) / median(linesOfCells(filled).map(({ size }) => size));
}
