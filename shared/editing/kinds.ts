// The kinds that a reviewer can give a block.
import type { Block, Word } from '../blocks.ts';
import { boxAround } from '../geometry.ts';
import { isLabel } from '../list-markers.ts';
import { gridAsPrinted } from '../printed/alignment.ts';
import { piecesOf } from '../printed/pieces.ts';
import { spaced } from './identity.ts';
import { regridded } from './regrid.ts';

export const EDITABLE_KINDS = {
  paragraph: 'Paragraph',
  heading1: 'Heading 1',
  heading2: 'Heading 2',
  heading3: 'Heading 3',
  heading4: 'Heading 4',
  'list-item': 'List item',
  code: 'Code',
  formula: 'Formula',
  furniture: 'Header or footer',
  table: 'Table',
  preformatted: 'As printed',
};
export type BlockKind = keyof typeof EDITABLE_KINDS;

export function kindOf(block: Block): BlockKind {
  if (block.kind === 'heading') return `heading${Math.min(4, block.level)}` as BlockKind;
  if (block.kind === 'paragraph' && block.formula) return 'formula';
  return block.kind in EDITABLE_KINDS ? (block.kind as BlockKind) : 'paragraph';
}

function rowsOfWords(block: Block): Word[][] {
  if (block.kind !== 'table' && block.kind !== 'preformatted') return [block.words];
  const rows: { words: Word[] }[][] =
    block.kind === 'table' ? [...Map.groupBy(block.cells, ({ row }) => row).values()] : piecesOf(block);
  const filled = rows
    .map((row) => row.flatMap(({ words }) => words.map((word, index) => (index === 0 ? spaced(word) : word))))
    .filter((words) => words.length > 0);
  return filled.length > 0 ? filled : [[]];
}

/** A table becomes one block for each row, and text as printed one for each line. A new table has all in its first cell. */
export function asKind(block: Block, kind: BlockKind): Block[] {
  if (kind === kindOf(block)) return [block];
  if (kind === 'preformatted' && block.kind === 'table') return [gridAsPrinted(block)];
  if (kind === 'code' && block.kind === 'preformatted') return [{ kind, box: block.box, words: block.words }];
  const lines = rowsOfWords(block);
  if (kind === 'table') {
    const cells = [{ row: 0, column: 0, rowSpan: 1, columnSpan: 1, box: block.box, words: lines.flat() }];
    return [regridded({ kind, box: block.box, rows: 1, columns: 1, headerRows: 1, cells }, [0, 1], [0, 1])];
  }
  return lines.map((words): Block => {
    const box = lines.length > 1 ? boxAround(words) : block.box;
    if (kind.startsWith('heading')) return { kind: 'heading', level: Number(kind.at(-1)), box, words };
    if (kind === 'furniture') return { kind, role: 'header', box, words };
    if (kind === 'formula') return { kind: 'paragraph', formula: true, box, words };
    if (kind !== 'list-item')
      return { kind: kind === 'code' || kind === 'preformatted' ? kind : 'paragraph', box, words };
    const labelled = words[0] && isLabel(words[0].text) ? words.with(0, { ...words[0], label: true }) : words;
    return { kind, depth: 0, marker: '-', box, words: labelled };
  });
}
