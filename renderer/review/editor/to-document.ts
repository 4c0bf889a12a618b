import type { Node } from 'prosemirror-model';
import { type Block, keepsLines, type ListItem, type Table, type Word } from '../../../shared/blocks.ts';
import { indices } from '../../../shared/editing/regrid.ts';
import { markOf, schema } from './schema.ts';

const { nodes } = schema;

function textOf(words: readonly Word[], keepLines = false): Node[] {
  return words.flatMap(({ text, before, ...word }, index) => {
    const gap = index === 0 ? (keepLines ? (before ?? '') : '') : (before ?? ' ');
    const space = keepLines || !gap.includes('\n') ? gap : ' ';
    return [...(space ? [schema.text(space)] : []), schema.text(text, [markOf(word)])];
  });
}

function tableOf(table: Table): Node {
  const { rows, columns: _, headerRows, cells, ...traits } = table;
  const byRow = Map.groupBy(cells, ({ row }) => row);
  const rowOf = (row: number): Node[] =>
    (byRow.get(row) ?? []).map(({ rowSpan, columnSpan, box, words }) =>
      (row < headerRows ? nodes.table_header : nodes.table_cell).create(
        { rowspan: rowSpan, colspan: columnSpan, box },
        nodes.paragraph.create(null, textOf(words)),
      ),
    );
  return nodes.table.create(
    { traits },
    indices(rows).map((row) => nodes.table_row.create(null, rowOf(row))),
  );
}

/** Takes the items at that depth or deeper from the front of `queue`. */
function listOf(queue: Block[], depth: number): Node {
  const items: Node[] = [];
  const nextIsFrom = (least: number): boolean => queue[0]?.kind === 'list-item' && queue[0].depth >= least;
  while (nextIsFrom(depth)) {
    const { words, box, depth: own } = queue.shift() as ListItem;
    const text = nodes.paragraph.create({ traits: { kind: 'paragraph', box } }, textOf(words));
    items.push(
      nodes.list_item.create({ skipped: own - depth }, nextIsFrom(own + 1) ? [text, listOf(queue, own + 1)] : text),
    );
  }
  return nodes.list.create(null, items);
}

/** `blocks` are editable ones. A page without text has one empty paragraph to type in. */
export function toDocument(blocks: readonly Block[], attrs: Node['attrs']): Node {
  const queue: Block[] = blocks.length > 0 ? [...blocks] : [{ kind: 'paragraph', box: attrs.page, words: [] }];
  const children: Node[] = [];
  while (queue[0]) {
    const block = queue[0].kind === 'list-item' ? undefined : queue.shift()!;
    if (!block) children.push(listOf(queue, 0));
    else if (block.kind === 'table') children.push(tableOf(block));
    else {
      const { words, ...traits } = block;
      children.push(
        (keepsLines(block) ? nodes.lines : nodes.paragraph).create({ traits }, textOf(words, keepsLines(block))),
      );
    }
  }
  return nodes.doc.create(attrs, children);
}
