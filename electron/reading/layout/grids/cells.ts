// Rows of entries into cells, on the smallest grid that keeps them apart.
import { type Box, boxAround, union } from '../../../../shared/geometry.ts';
import { groupBy, lastOf, range, rankIn, type Some } from '../../model/sequences.ts';
import type { Boundary, Doubt, Entry } from './grid.ts';
import type { Row } from './rows.ts';

export interface GridCell {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  box: Box;
  entries: Entry[];
}

export interface Grid {
  box: Box;
  rows: number;
  columns: number;
  /** In row order, with the empty ones. */
  cells: GridCell[];
}

/** Slots, with both ends included. */
interface Extent {
  top: number;
  bottom: number;
  left: number;
  right: number;
  /** The first column that any of its entries ends in, and the last that any starts in. */
  firstEnd: number;
  lastStart: number;
  entries: Entry[];
}

/** A column that holds nothing is left out, unless it is among the `kept`. */
export function gridOf(
  rows: readonly Row[],
  boundaries: readonly Boundary[],
  box: Box,
  kept: readonly number[],
  doubt: Doubt,
): Grid {
  const extents = extentsOf(rows, boundaries.length + 1, doubt);
  const keptRows = fewestIn(extents.map(({ top, bottom }) => [top, bottom]));
  const keptColumns = fewestIn(
    [...extents, ...kept.map((left) => ({ left, right: left }))].map(({ left, right }) => [left, right]),
  );
  const placed = extents.map(({ top, bottom, left, right, entries }) => {
    const [row, column] = [rankIn(keptRows, top - 1), rankIn(keptColumns, left - 1)];
    return {
      row,
      column,
      rowSpan: rankIn(keptRows, bottom) - row,
      columnSpan: rankIn(keptColumns, right) - column,
      entries,
    };
  });
  const xs = [box[0], ...keptColumns.slice(0, -1).map((column) => boundaries[column]!.at), box[2]];
  const ending = groupBy(placed, ({ row, rowSpan }) => row + rowSpan);
  const starting = groupBy(placed, ({ row }) => row);
  const around = (cells: readonly Pick<GridCell, 'entries'>[] = []): Box =>
    boxAround(cells.flatMap(({ entries }) => entries));
  const ys = [
    box[1],
    ...range(keptRows.length)
      .slice(1)
      .map((row) => (around(ending.get(row))[3] + around(starting.get(row))[1]) / 2),
    box[3],
  ];
  const taken = new Set<number>();
  const cells = range(keptRows.length).flatMap((row) =>
    range(keptColumns.length).flatMap((column): GridCell[] => {
      if (taken.has(row * keptColumns.length + column)) return [];
      const cell = starting.get(row)?.find((each) => each.column === column) ?? {
        row,
        column,
        rowSpan: 1,
        columnSpan: 1,
        entries: [],
      };
      for (const down of range(cell.rowSpan))
        for (const across of range(cell.columnSpan)) taken.add((row + down) * keptColumns.length + column + across);
      const [top, bottom] = [ys[row]!, ys[row + cell.rowSpan]!];
      const slot: Box = [xs[column]!, Math.min(top, bottom), xs[column + cell.columnSpan]!, Math.max(top, bottom)];
      return [{ ...cell, box: cell.entries.length > 0 ? union(slot, boxAround(cell.entries)) : slot }];
    }),
  );
  return { box, rows: keptRows.length, columns: keptColumns.length, cells };
}

/** The rectangle of slots that each filled cell covers. */
function extentsOf(rows: readonly Row[], columns: number, doubt: Doubt): Extent[] {
  const owners = rows.map(() => range(columns).map((): Extent | undefined => undefined));
  const extents = new Set<Extent>();
  /** Takes in every cell that it overlaps, so that cells stay rectangles. */
  const claim = (extent: Extent): void => {
    for (let grew = true; grew;) {
      grew = false;
      for (let row = extent.top; row <= extent.bottom; row++)
        for (let column = extent.left; column <= extent.right; column++) {
          const other = owners[row]![column];
          owners[row]![column] = extent;
          if (!other || other === extent || !extents.delete(other)) continue;
          if (extent.firstEnd < other.lastStart || other.firstEnd < extent.lastStart)
            doubt('a cell that spans columns lies over several others');
          grew ||=
            other.top < extent.top ||
            other.left < extent.left ||
            other.bottom > extent.bottom ||
            other.right > extent.right;
          extent.top = Math.min(extent.top, other.top);
          extent.bottom = Math.max(extent.bottom, other.bottom);
          extent.left = Math.min(extent.left, other.left);
          extent.right = Math.max(extent.right, other.right);
          extent.firstEnd = Math.min(extent.firstEnd, other.firstEnd);
          extent.lastStart = Math.max(extent.lastStart, other.lastStart);
          extent.entries = other.entries.concat(extent.entries);
        }
    }
    extents.add(extent);
  };
  rows.forEach(({ entries }, row) => {
    for (const own of groupBy(entries, ({ from, to }) => from * columns + to).values()) {
      const [{ from: left, to: right }] = own;
      const covered = range(right - left + 1).map((across) => left + across);
      const isSpanned = (at: number): boolean =>
        at > 0 && at < rows.length && covered.every((column) => rows[at]!.spanned.includes(column));
      let [top, bottom] = [row, row];
      while (isSpanned(top)) top--;
      while (isSpanned(bottom + 1)) bottom++;
      claim({ top, bottom, left, right, firstEnd: right, lastStart: left, entries: own });
    }
  });
  return [...extents];
}

/** The fewest places, ascending, such that each stretch holds one. */
function fewestIn(stretches: [number, number][]): number[] {
  const kept: Some<number> = [-1];
  for (const [from, to] of stretches.sort((a, b) => a[1] - b[1])) if (from > lastOf(kept)) kept.push(to);
  return kept.slice(1);
}
