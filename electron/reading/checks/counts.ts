// A cell holds one figure. Several mean that rows or columns were run together.
import type { Cell, Table } from '../../../shared/blocks.ts';
import { countOf } from '../model/statistics.ts';
import { type Check, seenLines } from './checked-page.ts';
import { isAmount, isFigure } from './figures.ts';

export const counts: Check = ({ tables }) =>
  tables.flatMap((table) => {
    const crowded = table.cells.filter((cell) => cell.row >= table.headerRows && isCrowded(cell, table));
    return crowded.length > 0 ? [{ kind: 'crowded-cells', regions: [table.box], cells: crowded.length }] : [];
  });

function isCrowded({ words, column }: Cell, table: Table): boolean {
  if (words.length < 2 || !words.some(({ text }) => isFigure(text))) return false;
  const lines = seenLines(words);
  const sideBySide = lines.some(
    ({ segments }) =>
      segments.length > 1 &&
      segments.some(({ text }) => isAmount(text)) &&
      countOf(segments, ({ text }) => /[\p{L}\d]/u.test(text)) > 1,
  );
  // A figure in brackets or a percentage under another qualifies it, as an error or a share does.
  const stacked =
    countOf(lines, ({ segments: [only, more] }) => !more && isAmount(only!.text) && !/^\(|%$/.test(only!.text)) > 1;
  if (!stacked) return sideBySide;
  const others = table.cells.filter(
    (cell) => cell.column === column && cell.row >= table.headerRows && cell.words.length > 0,
  );
  // Where every row stacks two, as a price with and without tax, the author meant it.
  return others.length < 3 || others.some((cell) => seenLines(cell.words).length !== lines.length);
}
