// An area whose text lines up, read in whichever way suits it best.
import { type Box, boxAround } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather, groupBy, groupWhile, range } from '../../model/sequences.ts';
import type { Pair } from '../labels/pair.ts';
import { stackedPairsOf } from '../labels/stacked.ts';
import { totalsIn } from '../labels/totals.ts';
import { type Line, rowsOf, wordsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import type { Grid } from './cells.ts';
import type { Edges } from './edges.ts';
import { readGrid } from './read-grid.ts';
import { bestReadingOf } from './readings.ts';
import { linesOfCells, traitsOf } from './traits.ts';

/** Points as a table. Lower flags formulae and the labels of diagrams; higher passes poor tables in silence. */
const NEARLY_A_TABLE = -1;
/** Fewer rows that line up are left to the paragraphs around them. */
const MIN_ROWS_AS_THEY_LIE = 3;

export type Area = { box: Box } & (
  | { kind: 'table'; grid: Grid }
  | { kind: 'pairs'; pairs: Pair[] }
  | { kind: 'columns'; columns: Line[][] }
  | { kind: 'lines'; phrases: Line[]; doubtful: boolean }
);

/** A table may bring its totals as a second area. There is none if the text is better left to the later steps. */
export function areasOf(box: Box, words: readonly PlacedWord[], edges: Edges, figures: readonly Box[]): Area[] {
  const totals = totalsIn(rowsOf(tightPhrasesOf(words)));
  if (totals.length > 0) {
    const phrases = gather(totals, ({ label, value }) => [...label, ...value]);
    const [below, around] = [new Set(wordsOf(phrases)), boxAround(phrases)];
    const rest = words.filter((word) => !below.has(word));
    const body = areaOf([box[0], box[1], box[2], Math.min(around[1], boxAround(rest)[3] + 2)], rest, edges, figures);
    if (body?.kind === 'table')
      return [body, { kind: 'pairs', box: [box[0], around[1], box[2], around[3]], pairs: totals }];
  }
  const area = areaOf(box, words, edges, figures);
  return area ? [area] : [];
}

function areaOf(box: Box, words: readonly PlacedWord[], edges: Edges, figures: readonly Box[]): Area | undefined {
  const grid = readGrid(box, words, edges);
  if (!grid || grid.columns.length === 0) return undefined;
  const traits = traitsOf(grid, edges, figures);
  const phrases = linesOfCells(grid.cells);
  const stacked = stackedPairsOf(rowsOf(phrases));
  const { reading, asTable } = bestReadingOf({ ...traits, stacked });
  switch (reading) {
    case 'table':
      return { kind: 'table', box, grid };
    case 'labelsStacked':
      return { kind: 'pairs', box, pairs: stacked.pairs };
    case 'labelsBeside':
      return { kind: 'pairs', box, pairs: pairsBeside(grid) };
    case 'sideBySide':
      return { kind: 'columns', box, columns: columnsOf(grid) };
    case undefined:
      if (traits.fullRows < MIN_ROWS_AS_THEY_LIE || traits.figureColumns === 0) return undefined;
      return { kind: 'lines', box, phrases, doubtful: asTable > NEARLY_A_TABLE && traits.columns.length > 2 };
    default:
      return undefined;
  }
}

/** A value with no label beside it goes on from the value above. */
function pairsBeside(grid: Grid): Pair[] {
  return gather(range((grid.columns.length + 1) / 2), (side) => {
    const rows = [
      ...groupBy(
        grid.cells.filter(({ column }) => column >> 1 === side),
        ({ row }) => row,
      ).values(),
    ].map((cells): Pair => ({
      label: linesOfCells(cells.filter(({ column }) => column % 2 === 0)),
      value: linesOfCells(cells.filter(({ column }) => column % 2 === 1)),
    }));
    return groupWhile(rows, (_, { label }) => label.length === 0)
      .map((group) => ({ label: group[0].label, value: gather(group, ({ value }) => value) }))
      .filter(({ label, value }) => label.length + value.length > 0);
  });
}

export const columnsOf = ({ cells }: Grid): Line[][] =>
  [...groupBy(cells, (cell) => cell.column)]
    .sort(([a], [b]) => a - b)
    .map(([, column]) => linesOfCells(column))
    .filter((lines) => lines.length > 0);
