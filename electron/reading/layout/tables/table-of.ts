import type { Table } from '../../../../shared/blocks.ts';
import type { Finding } from '../../model/finding.ts';
import { sumOf } from '../../model/statistics.ts';
import { areSetAlike } from '../labels/pair.ts';
import type { Vocabulary } from '../lines/hyphens.ts';
import { joinLines } from '../lines/join-lines.ts';
import { type Line, linesOf } from '../lines/line.ts';
import type { Grid, GridCell } from './cells.ts';
import { isTaggedHeader } from './table-tags.ts';
import { isNonYearValue } from './values.ts';

export function tableOf(grid: Grid, doubtful: boolean, vocabulary: Vocabulary): Table {
  return {
    kind: 'table',
    box: grid.box,
    rows: grid.rows.length + 1,
    columns: grid.columns.length + 1,
    headerRows: Math.min(headerRowsOf(grid), grid.rows.length),
    cells: grid.cells.map(({ phrases, ...cell }) => ({ ...cell, words: joinLines(linesOf(phrases), vocabulary) })),
    ...(doubtful && { doubtful }),
  };
}

/** None if the first row is figures that are set like those under them. Two where a title spans others. */
function headerRowsOf({ cells }: Grid): number {
  const rowAt = (row: number): GridCell[] => cells.filter((cell) => cell.row === row && cell.phrases.length > 0);
  const figuresIn = (row: number): Line[] =>
    rowAt(row)
      .flatMap(({ column, phrases }) => (column > 0 ? phrases.slice(0, 1) : []))
      .filter(({ text }) => isNonYearValue(text));
  const [top, [first], [second]] = [rowAt(0), figuresIn(0), figuresIn(1)];
  const isLabelled = top[0]?.column === 0;
  if (first && second && isLabelled && !top.every(isTaggedHeader) && areSetAlike(first, second)) return 0;
  const spans = top.some((cell) => cell.columnSpan > 1 && cell.column > 0);
  const depth = top.reduce((most, cell) => Math.max(most, cell.rowSpan), 1);
  return Math.max(depth, spans && !(second && rowAt(1)[0]?.column === 0) ? 2 : 1);
}

export function findingsOfTables(tables: readonly Table[]): Finding[] {
  const doubtful = tables
    .filter((table) => table.doubtful)
    .map(({ box }): Finding => ({ kind: 'doubtful-grid', regions: [box] }));
  const gapped = tables.filter((table) => !table.doubtful && gapsIn(table) > 0);
  if (gapped.length === 0) return doubtful;
  return [...doubtful, { kind: 'empty-cells', regions: gapped.map(({ box }) => box), cells: sumOf(gapped, gapsIn) }];
}

/** Empty cells of the body that have text to their right, which closing them up would move. */
function gapsIn({ cells, headerRows }: Table): number {
  let [gaps, filledRow] = [0, -1];
  for (const { row, words } of cells.toReversed()) {
    if (words.length > 0) filledRow = row;
    else if (row === filledRow && row >= headerRows) gaps++;
  }
  return gaps;
}
