import type { Cell, Table } from '../../../../shared/blocks.ts';

/** The cells that each row holds, from the left, so that a row stands alone: one that spans rows is in each of them. */
export function wholeRows({ rows, cells }: Table): Cell[][] {
  const whole = Array.from({ length: rows }, (): Cell[] => []);
  for (const cell of cells) for (const row of whole.slice(cell.row, cell.row + cell.rowSpan)) row.push(cell);
  return whole.map((row) => row.sort((a, b) => a.column - b.column));
}
