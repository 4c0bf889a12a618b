// Changes to a table's grid. Each keeps the rule that every slot belongs to exactly one cell.
import type { Cell, Table } from './blocks.ts';
import { union } from './geometry.ts';

export type Axis = 'row' | 'column';

const SPAN = { row: 'rowSpan', column: 'columnSpan' } as const;
const SIZE = { row: 'rows', column: 'columns' } as const;

/** Gives each slot that no cell covers an empty one, and puts the cells in row order. */
function completed(table: Table): Table {
  const covered = new Set<number>();
  for (const { row, column, rowSpan, columnSpan } of table.cells) {
    for (let r = row; r < row + rowSpan; r++) {
      for (let c = column; c < column + columnSpan; c++) covered.add(r * table.columns + c);
    }
  }
  const cells = [...table.cells];
  for (let slot = 0; slot < table.rows * table.columns; slot++) {
    const [row, column] = [Math.floor(slot / table.columns), slot % table.columns];
    if (!covered.has(slot)) cells.push({ row, column, rowSpan: 1, columnSpan: 1, box: table.box, words: [] });
  }
  return { ...table, cells: cells.sort((a, b) => a.row - b.row || a.column - b.column) };
}

export const newTable = (box: Table['box'], words: Cell['words']): Table =>
  completed({
    kind: 'table',
    box,
    rows: 2,
    columns: 2,
    headerRows: 1,
    cells: [{ row: 0, column: 0, rowSpan: 1, columnSpan: 1, box, words }],
  });

/** The new row or column gets the index `at`. */
export function insertLine(table: Table, axis: Axis, at: number): Table {
  const cells = table.cells.map((cell) => {
    if (cell[axis] >= at) return { ...cell, [axis]: cell[axis] + 1 };
    return cell[axis] + cell[SPAN[axis]] > at ? { ...cell, [SPAN[axis]]: cell[SPAN[axis]] + 1 } : cell;
  });
  const headerRows = table.headerRows + Number(axis === 'row' && at < table.headerRows);
  return completed({ ...table, cells, headerRows, [SIZE[axis]]: table[SIZE[axis]] + 1 });
}

export function removeLine(table: Table, axis: Axis, at: number): Table {
  if (table[SIZE[axis]] === 1) return table;
  const cells = table.cells.flatMap((cell) => {
    if (cell[axis] > at) return [{ ...cell, [axis]: cell[axis] - 1 }];
    if (cell[axis] + cell[SPAN[axis]] <= at) return [cell];
    return cell[SPAN[axis]] > 1 ? [{ ...cell, [SPAN[axis]]: cell[SPAN[axis]] - 1 }] : [];
  });
  const headerRows = table.headerRows - Number(axis === 'row' && at < table.headerRows);
  return completed({ ...table, cells, headerRows, [SIZE[axis]]: table[SIZE[axis]] - 1 });
}

/** The next cell along the axis, if the two make a rectangle. */
export function mergeableWith(table: Table, cell: Cell, axis: Axis): Cell | undefined {
  const across = axis === 'row' ? 'column' : 'row';
  return table.cells.find(
    (other) =>
      other[axis] === cell[axis] + cell[SPAN[axis]] &&
      other[across] === cell[across] &&
      other[SPAN[across]] === cell[SPAN[across]],
  );
}

export function mergeCells(table: Table, cell: Cell, axis: Axis): Table {
  const other = mergeableWith(table, cell, axis);
  if (!other) return table;
  const merged = {
    ...cell,
    [SPAN[axis]]: cell[SPAN[axis]] + other[SPAN[axis]],
    box: union(cell.box, other.box),
    words: [...cell.words, ...other.words],
  };
  return { ...table, cells: table.cells.flatMap((one) => (one === other ? [] : [one === cell ? merged : one])) };
}

export const splitCell = (table: Table, cell: Cell): Table =>
  completed({
    ...table,
    cells: table.cells.map((one) => (one === cell ? { ...cell, rowSpan: 1, columnSpan: 1 } : one)),
  });
