// A node never changes, so what is made from one is kept with it, and a letter costs no more than its own block or cell.
import type { Node } from 'prosemirror-model';
import { TableMap } from 'prosemirror-tables';
import type { Block, Cell, Table, Word } from '../../../shared/blocks.ts';
import { newId } from '../../../shared/editing/identity.ts';
import type { Box } from '../../../shared/geometry.ts';
import { schema, traitsOf, wordOf } from './schema.ts';

function perNode<Made>(make: (node: Node, box: Box) => Made): (node: Node, box: Box) => Made {
  const made = new WeakMap<Node, Made>();
  return (node, box) => made.get(node) ?? made.set(node, make(node, box)).get(node)!;
}

/** Text that is still being composed has no mark yet, or lies under that of its neighbour. */
const wordsIn = perNode((textblock, box): Word[] => {
  const words: Word[] = [];
  const seen = new Set<string | undefined>();
  let gap = '';
  textblock.forEach((node) => {
    for (const [, space, text] of node.text!.matchAll(/(\s*)(\S*)/g)) {
      gap += space;
      if (!text) continue;
      const marked = wordOf(node);
      const word =
        marked && !seen.has(marked.id) ? marked : { id: newId(), box: words.at(-1)?.box ?? box, typed: true };
      const isUsual = words.length > 0 ? gap === ' ' : gap === '' || !textblock.type.spec.code;
      words.push(isUsual ? { text, ...word } : { text, ...word, before: gap });
      seen.add(word.id);
      gap = '';
    }
  });
  return words;
});

const tableIn = perNode((table, page): Table => {
  const { box = page, ...traits } = traitsOf(table);
  const { width, height } = TableMap.get(table);
  const cells: Cell[] = [];
  /** For each column, the first row that no cell above covers. */
  const free = Array.from({ length: width }, () => 0);
  let headerRows = 0;
  table.forEach((line, _, row) => {
    let column = 0;
    line.forEach((cell) => {
      while (free[column]! > row) column++;
      const { rowspan: rowSpan, colspan: columnSpan } = cell.attrs;
      const words =
        cell.childCount === 1 ? wordsIn(cell.child(0), box) : cell.children.flatMap((one) => wordsIn(one, box));
      cells.push({ row, column, rowSpan, columnSpan, box: cell.attrs.box ?? box, words });
      free.fill(row + rowSpan, column, (column += columnSpan));
      if (cell.type === schema.nodes.table_header) headerRows = row + 1;
    });
  });
  return { ...traits, kind: 'table', box, rows: height, columns: width, headerRows, cells };
});

/** A block, and the position before its node. That of a list item is its paragraph. */
export interface Located {
  block: Block;
  pos: number;
}

export const locatedBlocks = (doc: Node): Located[] => locatedIn(doc, doc.attrs.page);

const locatedIn = perNode((doc, page): Located[] => {
  const found: Located[] = [];
  function visit(node: Node, pos: number, depth: number): void {
    if (node.type === schema.nodes.table) found.push({ block: tableIn(node, page), pos });
    else if (node.isTextblock) {
      const { box = page, ...traits } = traitsOf(node);
      const kind = depth < 0 ? traits : { kind: 'list-item', depth, marker: '-' };
      found.push({ block: { ...kind, box, words: wordsIn(node, box) } as Block, pos });
    } else {
      const own = node.type === schema.nodes.list_item ? depth + 1 + node.attrs.skipped : depth;
      node.forEach((child, offset) => visit(child, pos + 1 + offset, own));
    }
  }
  visit(doc, -1, -1);
  return found;
});

/** Editable blocks. */
export const toBlocks = (doc: Node): Block[] => locatedBlocks(doc).map(({ block }) => block);

export function findWord(doc: Node, id: string | undefined): { from: number; to: number } | undefined {
  let range: { from: number; to: number } | undefined;
  doc.descendants((node, from) => {
    const word = range ? undefined : wordOf(node);
    if (word && word.id === id) range = { from, to: from + node.nodeSize };
    return !range;
  });
  return range;
}
