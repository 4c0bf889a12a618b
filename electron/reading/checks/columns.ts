import type { Table } from '../../../shared/blocks.ts';
import { type Box, boxAround, overlapX } from '../../../shared/geometry.ts';

/** The box around each column's words; undefined for an empty column. */
export function columnsOf(table: Table): (Box | undefined)[] {
  const single = Map.groupBy(
    table.cells.filter((cell) => cell.columnSpan === 1 && cell.words.length > 0),
    (cell) => cell.column,
  );
  return Array.from({ length: table.columns }, (_, column) => {
    const cells = single.get(column);
    return cells && boxAround(cells.flatMap((cell) => cell.words));
  });
}

/** Whether each box stands over a column of its own. */
export function fitsColumns(boxes: readonly Box[], columns: readonly (Box | undefined)[]): boolean {
  const places = boxes.map((box) =>
    columns.flatMap((column, index) => (column && overlapX(column, box) > 0 ? [index] : [])),
  );
  return places.every((under) => under.length === 1) && new Set(places.flat()).size === boxes.length;
}
