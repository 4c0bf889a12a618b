// The public shape of a page's blocks. It stays as it is when the internal one changes.
import { type Block, type Field, markedText } from './blocks.ts';
import type { Box } from './geometry.ts';
import { blockText } from './plain-text.ts';

export const BLOCK_KINDS = [
  'heading',
  'paragraph',
  'list-item',
  'field',
  'table',
  'code',
  'preformatted',
  'formula',
  'furniture',
] as const;

export interface RecordCell {
  /** From 0. */
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  header: boolean;
  text: string;
  box: Box;
}

export interface RecordBlock {
  kind: (typeof BLOCK_KINDS)[number];
  /** As it stands in the record's `text`. */
  text: string;
  box: Box;
  /** Of a heading or a list item, from 1. */
  level?: number;
  /** Of a field. */
  label?: string;
  value?: string;
  /** Of a table, in row order. */
  cells?: RecordCell[];
}

/** To a hundredth of a point. */
export const rounded = (points: number): number => Math.round(points * 100) / 100 || 0;

export const roundedBox = ([x0, y0, x1, y1]: Box): Box => [rounded(x0), rounded(y0), rounded(x1), rounded(y1)];

export function recordBlock(block: Block): RecordBlock {
  const common = { kind: block.kind, text: blockText(block), box: roundedBox(block.box) };
  switch (block.kind) {
    case 'heading':
      return { ...common, level: block.level };
    case 'list-item':
      return { ...common, level: block.depth + 1 };
    case 'field':
      return { ...common, ...labelAndValue(block) };
    case 'table': {
      const cells = block.cells.map(({ row, column, rowSpan, columnSpan, words, box }) => {
        const header = row < block.headerRows;
        return { row, column, rowSpan, columnSpan, header, text: markedText(words), box: roundedBox(box) };
      });
      return { ...common, cells };
    }
    default:
      return block.kind === 'paragraph' && block.formula ? { ...common, kind: 'formula' } : common;
  }
}

/** The forms that a field takes: a box with its caption, an entry with a leader, `Key: value`, and an entry without one. */
const FIELD_FORMS = [
  /^(?<value>[☐☑☒]) ?(?<label>[^☐☑☒]+)$/u,
  /^(?<label>.+?)(?: ?[.·…]){3,500} ?(?<value>\d+|[ivxlc]+)$/su,
  /^(?<label>.+?) ?(?::(?: |$)|： ?)(?<value>.*)$/su,
  /^(?<label>.+) (?<value>\d+|[ivxlc]+)$/su,
];

function labelAndValue({ words }: Field): { label: string; value: string } {
  const text = markedText(words);
  const { label = '', value = text } = FIELD_FORMS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  return { label, value };
}
