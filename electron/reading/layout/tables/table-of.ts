import type { Table } from '../../../../shared/blocks.ts';
import type { Finding } from '../../model/finding.ts';
import { sumOf } from '../../model/statistics.ts';
import type { Vocabulary } from '../lines/hyphens.ts';
import { joinLines } from '../lines/join-lines.ts';
import { linesOf } from '../lines/line.ts';
import type { OrderOf, Piece } from '../order/piece.ts';
import type { Grid } from './cells.ts';
import { isDoubtful } from './grid-tests.ts';

export function pieceOfGrid(grid: Grid, orderOf: OrderOf, vocabulary: Vocabulary): Piece {
  const first = grid.cells.find((cell) => cell.phrases.length > 0)?.phrases[0]?.words[0];
  const table = tableOf(grid, vocabulary);
  return { box: grid.box, order: first ? orderOf(first) : 0, table, blocks: [table] };
}

function tableOf(grid: Grid, vocabulary: Vocabulary): Table {
  const top = grid.cells.filter((cell) => cell.row === 0);
  const rows = grid.rows.length + 1;
  const headerRows = top.reduce(
    (most, cell) => Math.max(most, cell.rowSpan, cell.columnSpan > 1 && top.length > 1 ? 2 : 1),
    1,
  );
  return {
    kind: 'table',
    box: grid.box,
    rows,
    columns: grid.columns.length + 1,
    headerRows: Math.min(headerRows, rows - 1),
    cells: grid.cells.map(({ phrases, ...cell }) => ({ ...cell, words: joinLines(linesOf(phrases), vocabulary) })),
    ...(isDoubtful(grid) && { doubtful: true }),
  };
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
