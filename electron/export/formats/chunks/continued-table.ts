import { gridOf, type Table } from '../../../../shared/blocks.ts';

/**
 * How many rows at the top of `next` only repeat the header of `first`, the table that it carries on.
 * Undefined if it is a table of its own.
 */
export function repeatedRows(first: Table, next: Table): number | undefined {
  if (!next.continued || next.columns !== first.columns) return undefined;
  const top = (table: Table): string => JSON.stringify(gridOf(table).slice(0, first.headerRows));
  if (top(first) === top(next)) return first.headerRows;
  return next.headerRows === 0 ? 0 : undefined;
}
