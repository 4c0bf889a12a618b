// Cells that hold only typed words have no place on the page. When their table is arranged anew, they keep their neighbours.
import type { Block, Cell, Table, Word } from '../blocks.ts';
import { isPlaced } from './identity.ts';
import { indices, regridded } from './regrid.ts';

/** Far less than a line, so that any number of new lines fit between two old ones. */
const STEP = 1e-5;

const isTyped = ({ words }: Cell): boolean => words.length > 0 && !words.some(isPlaced);

export const hasTypedCells = (block: Block): boolean => block.kind === 'table' && block.cells.some(isTyped);

/** Those in a row that moves. A row that was added moves with the next that was read, or at the end with the last. */
export function movingTypedCells(table: Table, moves: (word: Word) => boolean): Cell[] {
  const read = [
    ...Map.groupBy(
      table.cells.filter(({ words }) => words.some(isPlaced)),
      ({ row }) => row,
    ),
  ];
  return table.cells.filter((cell) => {
    const [, cells = []] = (isTyped(cell) && (read.find(([row]) => row >= cell.row) ?? read.at(-1))) || [];
    return cells.some(({ words }) => words.some(moves));
  });
}

/** Puts typed cells of `old` into `fresh`, in the row and the column that their neighbours went to, or in new ones. */
export function withTypedCells(fresh: Table, old: Table, typed: readonly Cell[]): Table {
  const homes = new Map(fresh.cells.flatMap((cell) => cell.words.map(({ id }) => [id, cell] as const)));

  function linesAlong(axis: 'row' | 'column'): (line: number) => number {
    const went = new Map<number, number>();
    for (const [line, cells] of Map.groupBy(old.cells, (cell) => cell[axis])) {
      const targets = cells.flatMap(({ words }) => homes.get(words.find(isPlaced)?.id)?.[axis] ?? []);
      const [commonest] = [...Map.groupBy(targets, (target) => target).values()].sort((a, b) => b.length - a.length);
      if (commonest) went.set(line, commonest[0]!);
    }
    return (line) => {
      const earlier = [...went].filter(([from]) => from < line).map(([, to]) => to);
      return went.get(line) ?? Math.max(-1, ...earlier) + (line + 1) * STEP;
    };
  }

  const [rowOf, columnOf] = [linesAlong('row'), linesAlong('column')];
  const cells = typed.map((cell) => ({
    ...cell,
    row: rowOf(cell.row),
    column: columnOf(cell.column),
    rowSpan: 1,
    columnSpan: 1,
    box: fresh.box,
  }));
  const rows = [...new Set([...indices(fresh.rows), ...cells.map(({ row }) => row)])];
  const columns = [...new Set([...indices(fresh.columns), ...cells.map(({ column }) => column)])];
  const table = regridded({ ...fresh, cells: [...fresh.cells, ...cells] }, rows, columns);
  // Where the reviewer has added a header, the header is as they had it.
  return typed.some(({ row }) => row < old.headerRows && rowOf(row) < 0)
    ? { ...table, headerRows: Math.min(old.headerRows, table.rows) }
    : table;
}
