import type { Box } from './geometry.ts';

export interface Word {
  text: string;
  box: Box;
  /** What stands between the previous word and this one, if not one space: nothing, or a line break and indent in code. */
  before?: string;
  /** From 0 to 1, on words read by OCR and words with a doubtful glyph. */
  confidence?: number;
  /** A line runs through it, so it is no longer in force. */
  struck?: boolean;
}

/** Below this a word is shown to the reviewer as doubtful. */
export const DOUBTFUL_WORD = 0.7;

export interface Cell {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  box: Box;
  words: Word[];
}

interface Prose {
  box: Box;
  words: Word[];
}

export interface Paragraph extends Prose {
  kind: 'paragraph';
}

export interface Heading extends Prose {
  kind: 'heading';
  /** From 1 to 6. */
  level: number;
}

export interface ListItem extends Prose {
  kind: 'list-item';
  /** From 0. */
  depth: number;
  /** `-` for any bullet, else the label as printed: `3.`, `(a)`. It is not among the words. */
  marker: string;
}

/** A `Key: value` line, an entry of a contents page, or a filled form field with its label. */
export interface Field extends Prose {
  kind: 'field';
}

export interface Code extends Prose {
  kind: 'code';
}

export interface Furniture extends Prose {
  kind: 'furniture';
  role: 'header' | 'footer' | 'page-number' | 'watermark';
}

export interface Table {
  kind: 'table';
  box: Box;
  rows: number;
  columns: number;
  headerRows: number;
  /** In row order. Every slot of the grid belongs to exactly one cell; an empty cell has no words. */
  cells: Cell[];
  /** The grid is in doubt. */
  doubtful?: boolean;
  /** It carries on the last table of the previous page. */
  continued?: boolean;
}

export type TextBlock = Paragraph | Heading | ListItem | Field | Code | Furniture;

/** A page is a list of blocks in reading order. Text and Markdown both derive from it. */
export type Block = TextBlock | Table;

export const wordsOfBlock = (block: Block): Word[] =>
  block.kind === 'table' ? block.cells.flatMap((cell) => cell.words) : block.words;

export function joinWords(words: readonly Pick<Word, 'text' | 'before'>[]): string {
  let text = '';
  for (const word of words) text += text === '' ? word.text : (word.before ?? ' ') + word.text;
  return text;
}

/** The table's slots as text. A spanning cell's text stands in its first slot and the others are empty. */
export function gridOf(table: Table): string[][] {
  const grid = Array.from({ length: table.rows }, () => Array.from({ length: table.columns }, () => ''));
  for (const cell of table.cells) grid[cell.row]?.splice(cell.column, 1, joinWords(cell.words));
  return grid;
}

export const withoutFurniture = (blocks: readonly Block[]): Block[] =>
  blocks.filter((block) => block.kind !== 'furniture');
