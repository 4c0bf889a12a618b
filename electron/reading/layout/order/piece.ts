import type { Block } from '../../../../shared/blocks.ts';
import type { Box } from '../../../../shared/geometry.ts';
import type { Finding } from '../../model/finding.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import type { Line } from '../lines/line.ts';

/** What is put in order: a phrase, or an area that is already read. */
export interface Piece {
  box: Box;
  /** Where the file puts it: by its tags if the page is tagged, else by when it is drawn. */
  order: number;
  line?: Line;
  /** Finished blocks, which the later steps pass on as they are. */
  blocks?: Block[];
  /** Regions that are read one after another in its place. */
  regions?: Piece[][];
  findings?: Finding[];
}

export type OrderOf = (word: PlacedWord) => number;

/** Of the words. Tags that leave out more than this say little about the order. */
const MIN_TAGGED = 0.9;

export function orderOfFile(words: readonly PlacedWord[]): OrderOf {
  const span = words.reduce((highest, word) => Math.max(highest, word.order), 0) + 1;
  const tagged = words.filter((word) => word.tag).length >= MIN_TAGGED * words.length;
  if (!tagged) return (word) => word.order;
  // An untagged word goes with the last tagged one before it.
  let tag = 0;
  const orders = new Map(words.map((word) => [word.order, (tag = word.tag?.order ?? tag) + word.order / span]));
  return (word) => orders.get(word.order) ?? 0;
}

export const pieceOfLine = (line: Line, orderOf: OrderOf): Piece => ({
  box: line.box,
  order: orderOf(line.words[0]),
  line,
});

export function linesIn(pieces: readonly Piece[]): Line[] {
  return pieces.map((piece) => piece.line).filter((line) => line !== undefined);
}

/** In ems. Lower takes table cells for prose; higher misses newspaper columns. */
const MIN_PROSE_WIDTH = 8;

export const isProse = ({ box, size, words, text }: Line): boolean =>
  box[2] - box[0] > MIN_PROSE_WIDTH * size && (words.length >= 3 || text.length < (box[2] - box[0]) / (0.8 * size));
