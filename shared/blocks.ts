import type { Box } from './geometry.ts';

export interface Word {
  text: string;
  box: Box;
  /** What stands between the previous word and this one, if not one space: nothing, or a line break and spaces in code and in text as printed. */
  before?: string;
  /** From 0 to 1, on words read by OCR and words with a doubtful glyph. */
  confidence?: number;
  /** A line runs through it, so it is no longer in force. */
  struck?: boolean;
  /** The other OCR engine's reading of a word in doubt. */
  alternative?: string;
  /** Given in the review, and kept until the word is deleted. */
  id?: string;
  /** A person or a model wrote it, so it has no place on the page, and its box is borrowed. */
  typed?: boolean;
  /** In the review: it is a list item's number or letter. */
  label?: boolean;
}

/** Below this a word is shown to the reviewer as doubtful. */
export const DOUBTFUL_WORD = 0.7;

export const isDoubtful = ({ confidence = 1, alternative }: Pick<Word, 'confidence' | 'alternative'>): boolean =>
  confidence < DOUBTFUL_WORD || alternative !== undefined;

/** Stands where the page shows writing that was not read, or not believed. */
export const ILLEGIBLE = '[illegible]';

/** Stands where a black bar hides words. */
export const BAR = '███';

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
  /** It is a displayed formula, in a linear form: `x = (a + b)/2`. */
  formula?: boolean;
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
  /** In a draft or a correction: the marker as the words that the review knows it by. */
  label?: Word[];
}

/** A `Key: value` line, an entry of a contents page, or a filled form field with its label. */
export interface Field extends Prose {
  kind: 'field';
}

export interface Code extends Prose {
  kind: 'code';
}

/**
 * A region as it was printed, where no structure could be proved. Its words run line by line, and `before` holds the
 * line breaks and the spaces that keep columns under each other. The first word's `before` is its indent.
 */
export interface Preformatted extends Prose {
  kind: 'preformatted';
  /** Why the reader could not prove it a table. */
  unproved?: string;
}

export interface Furniture extends Prose {
  kind: 'furniture';
  role: 'header' | 'footer' | 'page-number' | 'line-number' | 'watermark';
}

export interface Table {
  kind: 'table';
  box: Box;
  rows: number;
  columns: number;
  headerRows: number;
  /** In row order. Every slot of the grid belongs to exactly one cell; an empty cell has no words. */
  cells: Cell[];
  /** What the reader proved its rows by. */
  proof?: 'boxes' | 'tags' | 'lines' | 'wraps';
  /** The grid is in doubt. */
  doubtful?: boolean;
  /** It carries on the last table of the previous page. */
  continued?: boolean;
}

export type TextBlock = Paragraph | Heading | ListItem | Field | Code | Preformatted | Furniture;

/** A page is a list of blocks in reading order. Text and Markdown both derive from it. */
export type Block = TextBlock | Table;

export const wordsOfBlock = (block: Block): Word[] =>
  block.kind === 'table' ? block.cells.flatMap((cell) => cell.words) : block.words;

/** Its line breaks and spaces are part of its text. */
export const keepsLines = ({ kind }: Pick<Block, 'kind'>): boolean => kind === 'code' || kind === 'preformatted';

/** The words' own characters, as an editor shows them. What is exported goes through `markedText`. */
export function joinWords(words: readonly Pick<Word, 'text' | 'before'>[]): string {
  let text = '';
  for (const word of words) text += text === '' ? word.text : (word.before ?? ' ') + word.text;
  return text;
}

/** Writes one stretch of words that are all struck out, or all in force. */
export type StretchWriter = (text: string, struck: boolean) => string;

const inBrackets: StretchWriter = (text, struck) => (struck ? `[struck out: ${text}]` : text);

export interface Stretch {
  text: string;
  struck: boolean;
  /** What stands between it and the next. Struck text never fuses with the word that replaces it. */
  after: string;
}

export function stretchesOf(words: readonly Omit<Word, 'box'>[]): Stretch[] {
  const stretches: Stretch[] = [];
  let start = 0;
  words.forEach((word, index) => {
    const next = words[index + 1];
    if (next && !next.struck === !word.struck) return;
    const touches =
      next?.before === '' && /[\p{L}\p{N}]/u.test(word.struck ? next.text.charAt(0) : word.text.slice(-1));
    const after = !next ? '' : touches ? ' ' : (next.before ?? ' ');
    stretches.push({ text: joinWords(words.slice(start, index + 1)), struck: word.struck ?? false, after });
    start = index + 1;
  });
  return stretches;
}

/** Like `joinWords`, with struck text marked. */
export const markedText = (words: readonly Omit<Word, 'box'>[], write: StretchWriter = inBrackets): string =>
  stretchesOf(words).reduce((all, { text, struck, after }) => all + write(text, struck) + after, '');

/** The words of a region as printed, cut at each line break and each gap of two spaces or more. */
export function partedWords(words: readonly Word[]): Word[][] {
  const parts: Word[][] = [];
  for (const word of words) {
    if (parts.length === 0 || /\n|\s\s/.test(word.before ?? '')) parts.push([word]);
    else parts.at(-1)!.push(word);
  }
  return parts;
}

/** The lines of a region as printed, with the indent of the first. A mark of struck text never crosses a gap. */
export const printedText = ({ words }: Preformatted): string =>
  partedWords(words)
    .map((part) => (part[0]!.before ?? '') + markedText(part))
    .join('')
    .replace(/^\s*\n/, '');

/** The table's slots as text. A spanning cell's text stands in its first slot and the others are empty. */
export function gridOf(table: Table): string[][] {
  return slotsOf(table, (words) => markedText(words));
}

export function slotsOf(table: Table, write: (words: readonly Word[]) => string): string[][] {
  const grid = Array.from({ length: table.rows }, () => Array.from({ length: table.columns }, () => ''));
  for (const cell of table.cells) grid[cell.row]?.splice(cell.column, 1, write(cell.words));
  return grid;
}

export const withoutFurniture = (blocks: readonly Block[]): Block[] =>
  blocks.filter((block) => block.kind !== 'furniture');
