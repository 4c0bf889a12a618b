// An area whose text lines up, read in whichever way suits it best.
import { type Box, boxAround, grown } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather, groupBy, groupWhile, range, type Some } from '../../model/sequences.ts';
import { countOf, median } from '../../model/statistics.ts';
import type { Pair } from '../labels/pair.ts';
import { type Side, sidesOf } from '../labels/side-by-side.ts';
import { stackedPairsOf } from '../labels/stacked.ts';
import { totalsIn } from '../labels/totals.ts';
import { type Line, rowsOf, wordsOf } from '../lines/line.ts';
import type { Grid } from './cells.ts';
import { type Edges, edgesIn } from './edges.ts';
import { TOTALS_GAP } from './extent.ts';
import { type Columns, readGrid, readRows } from './read-grid.ts';
import { bestReadingOf } from './readings.ts';
import { halvesOf } from './stored-halves.ts';
import type { Surroundings } from './surroundings.ts';
import { linesOfCells, traitsOf } from './traits.ts';

/** In rows. Lower misses a long address beside a list of labels; higher takes a table with a column of places for addresses. */
const TALLEST_SIDES = 9;
/** Fewer rows that line up are left to the paragraphs around them. */
const MIN_ROWS_AS_THEY_LIE = 3;

export type Area = { box: Box } & (
  | { kind: 'table'; grid: Grid; doubtful: boolean }
  | { kind: 'pairs'; pairs: Pair[] }
  | { kind: 'sides'; sides: Side[] }
  | { kind: 'lines'; phrases: Line[]; doubtful: boolean }
);

/** What is drawn in an area. */
export interface Drawn {
  edges: Edges;
  surroundings: Surroundings;
}

/** There is none if the text is better left to the later steps, and there are two where a table has totals or a neighbour. */
export function areasOf(box: Box, read: Columns | undefined, drawn: Drawn): Area[] {
  if (!read || read.columns.length === 0) return [];
  const grid = readRows(box, read);
  const whole = grid && areaOf(grid, drawn);
  return (
    withTotalsApart(box, read.lines, whole, drawn) ?? (grid && asNeighbours(grid, drawn)) ?? (whole ? [whole] : [])
  );
}

function areaAround(words: readonly PlacedWord[], box: Box, { edges, surroundings }: Drawn): Area | undefined {
  const own = edgesIn(edges, grown(box, 1));
  const grid = readGrid(box, words, own);
  return grid && areaOf(grid, { edges: own, surroundings });
}

/** Totals stay rows of their table if they follow it directly and leave its columns as they are. */
function withTotalsApart(box: Box, rows: Some<Line>[], whole: Area | undefined, drawn: Drawn): Area[] | undefined {
  const pairs = totalsIn(rows);
  if (pairs.length === 0) return undefined;
  const [upper, lower] = [rows.slice(0, -pairs.length), rows.slice(-pairs.length).flat()];
  const [above, below] = [boxAround(upper.flat()), boxAround(lower)];
  const middle = (above[3] + below[1]) / 2;
  const body = areaAround(wordsOf(upper.flat()), [box[0], box[1], box[2], middle], drawn);
  if (body?.kind !== 'table') return undefined;
  const gaps = upper.slice(1).map((row, index) => boxAround(row)[1] - boxAround(upper[index] ?? [])[3]);
  const em = median(lower.map(({ size }) => size));
  const follows = below[1] - above[3] < Math.max(...gaps.slice(-3)) + TOTALS_GAP * em;
  const filledIn = ({ cells }: Grid): number => countOf(cells, ({ phrases }) => phrases.length > 0);
  const fits = ({ grid }: { grid: Grid }): boolean =>
    grid.columns.length === body.grid.columns.length && filledIn(grid) >= filledIn(body.grid) + 2 * pairs.length;
  if (follows && whole?.kind === 'table' && fits(whole)) return undefined;
  const own: Box = [below[0], middle, box[2], box[3]];
  const totals = areaAround(wordsOf(lower), own, drawn);
  return [body, totals?.kind === 'table' ? totals : { kind: 'pairs', box: own, pairs }];
}

function asNeighbours(grid: Grid, drawn: Drawn): Area[] | undefined {
  const areas = halvesOf(grid)?.map((words) => areaAround(words, grown(boxAround(words), 1), drawn));
  return areas?.every((area) => area?.kind === 'table' || area?.kind === 'pairs') ? areas : undefined;
}

function areaOf(grid: Grid, { edges, surroundings }: Drawn): Area | undefined {
  if (grid.columns.length === 0) return undefined;
  const { box } = grid;
  const traits = traitsOf(grid, edges, surroundings.figures);
  const phrases = linesOfCells(grid.cells);
  const stacked = stackedPairsOf(rowsOf(phrases));
  const sides = traits.rows > TALLEST_SIDES ? [] : sidesOf(columnsOf(grid));
  const { reading, doubtful } = bestReadingOf({ ...traits, ...surroundings, stacked, sides });
  switch (reading) {
    case 'table':
      return { kind: 'table', box, grid, doubtful };
    case 'labelsStacked':
      return { kind: 'pairs', box, pairs: stacked.pairs };
    case 'labelsBeside':
      return { kind: 'pairs', box, pairs: pairsOf(grid) };
    case 'sideBySide':
      return { kind: 'sides', box, sides };
    case undefined:
      if (traits.fullRows < MIN_ROWS_AS_THEY_LIE || (traits.figureColumns === 0 && traits.astray === 0))
        return undefined;
      return { kind: 'lines', box, phrases, doubtful };
    default:
      return undefined;
  }
}

/** Row by row. A value with no label beside it goes on from the value above. */
function pairsOf({ columns, cells }: Grid): Pair[] {
  const pairs = gather(range((columns.length + 1) / 2), (side) => {
    const own = cells.filter(({ column }) => column >> 1 === side);
    const rows = [...groupBy(own, ({ row }) => row)].map(([row, pair]) => ({
      row,
      label: linesOfCells(pair.filter(({ column }) => column % 2 === 0)),
      value: linesOfCells(pair.filter(({ column }) => column % 2 === 1)),
    }));
    return groupWhile(rows, (_, { label }) => label.length === 0).map((group) => ({
      ...group[0],
      value: gather(group, ({ value }) => value),
    }));
  });
  return pairs.filter(({ label, value }) => label.length + value.length > 0).sort((a, b) => a.row - b.row);
}

const columnsOf = ({ cells }: Grid): Line[][] =>
  [...groupBy(cells, (cell) => cell.column)]
    .sort(([a], [b]) => a - b)
    .map(([, column]) => linesOfCells(column))
    .filter((lines) => lines.length > 0);
