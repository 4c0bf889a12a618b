import type { Cell, Table } from '../../../shared/blocks.ts';
import type { Box } from '../../../shared/geometry.ts';
import { type Element, isElement, textOf, wordsOf } from './html-text.ts';

/** No page has more. A model's `colspan="99999"` would otherwise make that many slots. */
const MAX_COLUMN_SPAN = 64;

const childrenOf = (element: Element): Element[] => element.children.filter(isElement);

const rowsOf = (element: Element): Element[] =>
  childrenOf(element).flatMap((child) => (child.name === 'tr' ? [child] : rowsOf(child)));

const spanOf = (value: string | undefined, most: number): number =>
  Math.min(Math.max(Math.trunc(Number(value)) || 1, 1), most);

/** Gives each slot of the grid exactly one cell, however ragged or overlapping the model's rows are. */
export function tableOf(element: Element, box: Box): Table {
  const rows = rowsOf(element).map(childrenOf);
  const taken = rows.map((): boolean[] => []);
  const cells: Cell[] = [];
  rows.forEach((sources, row) => {
    let column = 0;
    for (const { attribs, children } of sources) {
      while (taken[row]![column]) column++;
      const rowSpan = spanOf(attribs.rowspan, rows.length - row);
      let columnSpan = 1;
      while (columnSpan < spanOf(attribs.colspan, MAX_COLUMN_SPAN) && !taken[row]![column + columnSpan]) columnSpan++;
      for (const slots of taken.slice(row, row + rowSpan)) {
        for (let slot = column; slot < column + columnSpan; slot++) slots[slot] = true;
      }
      cells.push({ row, column, rowSpan, columnSpan, box, words: wordsOf(textOf(children), box) });
    }
  });
  const columns = taken.reduce((most, slots) => Math.max(most, slots.length), 0);
  taken.forEach((slots, row) => {
    for (let column = 0; column < columns; column++) {
      if (!slots[column]) cells.push({ row, column, rowSpan: 1, columnSpan: 1, box, words: [] });
    }
  });
  cells.sort((a, b) => a.row - b.row || a.column - b.column);
  const firstBodyRow = rows.findIndex((sources) => sources.some(({ name }) => name !== 'th'));
  return { kind: 'table', box, rows: rows.length, columns, headerRows: firstBodyRow < 0 ? 1 : firstBodyRow, cells };
}
