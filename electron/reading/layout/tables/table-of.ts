import type { Table } from '../../../../shared/blocks.ts';
import type { Finding } from '../../model/finding.ts';
import { countOf, sumOf } from '../../model/statistics.ts';
import type { Vocabulary } from '../lines/hyphens.ts';
import { joinLines } from '../lines/join-lines.ts';
import { linesOf } from '../lines/line.ts';
import { isAmount } from '../lines/tokens.ts';
import type { Grid } from './cells.ts';
import { isDrawn } from './divider.ts';

/** Of the body's cells. Lower flags a long table for one odd cell; higher passes a short one with a figure astray. */
const MAX_ASTRAY = 0.03;
/** In rows. Below them, a figure that spans columns is not a year over them. */
const DEEPEST_HEADER = 3;

export function tableOf(grid: Grid, vocabulary: Vocabulary): Table {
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

/** Figures run over boundaries that nothing draws, or several share a cell. */
function isDoubtful({ cells, columns }: Grid): boolean {
  const body = cells.filter((cell) => cell.row > 0 && cell.phrases.length > 0);
  const crowded = countOf(body, ({ phrases }) =>
    phrases.some((phrase, index) => {
      const next = phrases[index + 1];
      return (
        next !== undefined && next.box[0] > phrase.box[2] + phrase.size && /^[\d.,]+$/.test(phrase.text + next.text)
      );
    }),
  );
  const straddling = columns.every(isDrawn)
    ? 0
    : countOf(
        body,
        ({ columnSpan, row, phrases }) =>
          columnSpan > 1 && row >= DEEPEST_HEADER && phrases.every(({ text }) => isAmount(text)),
      );
  return crowded + straddling > MAX_ASTRAY * body.length;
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
