// Tables that run on from one page to the next.
import { type Block, type Table, wordsOfBlock } from '../../../../shared/blocks.ts';
import { type Line, rowsOf } from '../lines/line.ts';

/** In points. Lower misses tables whose columns are fitted to each page; higher joins unrelated tables. */
const MAX_SHIFT = 5;
/** In lines. The very last may be only the end of a wrapped cell, or a note that the table goes on. */
const LAST_LINES = 3;
const MOST_COLUMNS = 40;

/** A stretch of x between two cells. */
export type CellGap = [from: number, to: number];

/** The gaps in the fullest of a page's last lines. */
export function lastRowOf(phrases: readonly Line[]): CellGap[] {
  const [row = []] = rowsOf(phrases)
    .slice(-LAST_LINES)
    .sort((a, b) => b.length - a.length);
  return row.slice(1, MOST_COLUMNS).map((phrase, index) => [row[index]?.box[2] ?? 0, phrase.box[0]]);
}

/** Marks a table that opens the page, if it has the columns of the row that closed the page before. */
export function markContinued(blocks: Block[], rowBefore: readonly CellGap[] = []): Block[] {
  const index = blocks[0]?.kind !== 'table' && saysContinued(blocks[0]) ? 1 : 0;
  const table = blocks[index];
  return table?.kind === 'table' && hasColumns(table, rowBefore)
    ? blocks.with(index, { ...table, continued: true })
    : blocks;
}

const saysContinued = (caption: Block | undefined): boolean =>
  caption !== undefined &&
  wordsOfBlock(caption).some(({ text }) => /\b(?:continued|cont\.|cont['’]?d|fortsetzung|suite)/i.test(text));

function hasColumns(table: Table, gaps: readonly CellGap[]): boolean {
  const edges = table.cells.filter((cell) => cell.column > 0).map((cell) => cell.box[0]);
  return (
    2 * gaps.length >= table.columns &&
    gaps.every(([from, to]) => edges.some((x) => from - MAX_SHIFT <= x && x <= to + MAX_SHIFT))
  );
}
