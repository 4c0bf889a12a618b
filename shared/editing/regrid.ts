import type { Cell, Table } from '../blocks.ts';

export const indices = (length: number): number[] => Array.from({ length }, (_, index) => index);

/**
 * The table with just those rows and columns. A fraction is a new line between two others, and a cell may name it.
 * Each slot that no cell covers gets an empty one.
 */
export function regridded(table: Table, rows: readonly number[], columns: readonly number[]): Table {
  const [down, across] = [rows.toSorted((a, b) => a - b), columns.toSorted((a, b) => a - b)];
  const within = (lines: number[], first: number, span: number): [number, number] => {
    const from = lines.findIndex((line) => line >= first);
    return [from, from < 0 ? 0 : lines.findLastIndex((line) => line - first <= span - 1) + 1 - from];
  };
  const owners = new Map<number, Cell>();
  const cells: Cell[] = [];
  for (const old of table.cells) {
    const [row, rowSpan] = within(down, old.row, old.rowSpan);
    const [column, columnSpan] = within(across, old.column, old.columnSpan);
    if (rowSpan <= 0 || columnSpan <= 0) continue;
    const owner = owners.get(row * across.length + column);
    if (owner) {
      owner.words = [...owner.words, ...old.words];
      continue;
    }
    const cell = { ...old, row, column, rowSpan, columnSpan };
    cells.push(cell);
    for (const r of indices(rowSpan))
      for (const c of indices(columnSpan)) owners.set((row + r) * across.length + column + c, cell);
  }
  for (const slot of indices(down.length * across.length)) {
    const [row, column] = [Math.floor(slot / across.length), slot % across.length];
    if (!owners.has(slot)) cells.push({ row, column, rowSpan: 1, columnSpan: 1, box: table.box, words: [] });
  }
  return {
    ...table,
    rows: down.length,
    columns: across.length,
    headerRows: table.headerRows > 0 ? down.filter((row) => row <= table.headerRows - 1).length : 0,
    cells: cells.sort((a, b) => a.row - b.row || a.column - b.column),
  };
}

/** `after` is `before` with fewer words. Its rows and columns that have lost all theirs go. */
export function withoutEmptiedLines(before: Table, after: Table): Table {
  const kept = (axis: 'row' | 'column', length: number): number[] => {
    const filledIn = ({ cells }: Table): Set<number> =>
      new Set(cells.flatMap((cell) => (cell.words.length > 0 ? cell[axis] : [])));
    const [was, is] = [filledIn(before), filledIn(after)];
    return indices(length).filter((line) => is.has(line) || !was.has(line));
  };
  return regridded(after, kept('row', after.rows), kept('column', after.columns));
}
