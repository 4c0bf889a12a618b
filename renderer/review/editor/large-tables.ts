// A browser lays out and paints a whole table after each letter. A large one is therefore set as rows with given
// columns, of which it draws only those in view. A cell that spans rows then shows in its first.
import type { Node } from 'prosemirror-model';
import { Decoration } from 'prosemirror-view';
import type { Table } from '../../../shared/blocks.ts';
import { type Traits, traitsOf } from './schema.ts';
import { locatedBlocks } from './to-blocks.ts';

/** In cells. Below it a real table keeps up with typing, and shows its spans. */
const LARGE = 500;
/** In characters. Longer text wraps. */
const [NARROWEST, WIDEST] = [3, 30];

/** Kept while a table is typed in, since a change of width would lay out every row again. */
const widths = new WeakMap<Traits, string[]>();

function widthsOf({ columns, cells }: Table): string[] {
  const lengths = Array.from({ length: columns }, () => NARROWEST);
  for (const { column, columnSpan, words } of cells) {
    const length = words.reduce((sum, { text }) => sum + text.length + 1, -1);
    if (columnSpan === 1) lengths[column] = Math.max(lengths[column]!, Math.min(WIDEST, length));
  }
  return lengths.map((length) => `${length + 3}ch`);
}

/** A cell needs its columns named only if it has several, or does not come right after the one before it. */
function placedCells(table: Node, pos: number, { cells }: Table): Decoration[] {
  const decorations: Decoration[] = [];
  let index = 0;
  table.forEach((row, rowOffset) => {
    let next = 0;
    row.forEach((cell, offset) => {
      const { column, columnSpan } = cells[index++]!;
      const from = pos + 2 + rowOffset + offset;
      if (column !== next || columnSpan > 1)
        decorations.push(
          Decoration.node(from, from + cell.nodeSize, { style: `grid-column: ${column + 1} / span ${columnSpan}` }),
        );
      next = column + columnSpan;
    });
  });
  return decorations;
}

export const largeTables = (doc: Node): Decoration[] =>
  locatedBlocks(doc).flatMap(({ block, pos }) => {
    if (block.kind !== 'table' || block.cells.length < LARGE) return [];
    const table = doc.nodeAt(pos)!;
    const traits = traitsOf(table);
    if (widths.get(traits)?.length !== block.columns) widths.set(traits, widthsOf(block));
    const attrs = { class: 'large', style: `--columns: ${widths.get(traits)!.join(' ')}` };
    return [Decoration.node(pos, pos + table.nodeSize, attrs), ...placedCells(table, pos, block)];
  });
