import type { Box } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather, groupWhile, type Some, sortBy } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import type { Region } from './region.ts';

/** What is put in order, and never cut: a phrase, a frame of cells, or something that is complete in itself. */
export interface Piece {
  box: Box;
  /** Where the file puts it: by its tags if the page is tagged, else by when it is drawn. */
  order: number;
  line?: Line;
  /** `closed`: rules run all round it. */
  frame?: { pieces: Piece[]; closed: boolean };
  /** A listing, or the contents of a box. */
  regions?: Region[];
}

export type OrderOf = (word: PlacedWord) => number;

/** Of the words. Tags that leave out more than this say little about the order. */
const MIN_TAGGED = 0.9;

export function orderOfFile(words: readonly PlacedWord[]): OrderOf {
  const span = words.reduce((highest, word) => Math.max(highest, word.order), 0) + 1;
  const tagged = countOf(words, (word) => word.tag !== undefined) >= MIN_TAGGED * words.length;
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

/** Those that are in no frame. */
export function linesIn(pieces: readonly Piece[]): Line[] {
  return pieces.map((piece) => piece.line).filter((line) => line !== undefined);
}

/** With the phrases of each frame in its place. */
export const opened = (pieces: readonly Piece[]): readonly Piece[] =>
  pieces.some(({ frame }) => frame) ? gather(pieces, (piece) => piece.frame?.pieces ?? [piece]) : pieces;

export const phrasesIn = (pieces: readonly Piece[]): Line[] => linesIn(opened(pieces));

/** The phrases of two sides in the file's order, in runs of one side. What OCR adds to typed text has no place in it. */
export function storedRunsOf(
  first: readonly Piece[],
  second: readonly Piece[],
): { isFirst: boolean; pieces: Some<Piece> }[] {
  const all = [
    ...opened(first).map((piece) => ({ piece, isFirst: true })),
    ...opened(second).map((piece) => ({ piece, isFirst: false })),
  ];
  const typed = all.filter(({ piece }) => piece.line?.words[0].origin !== 'ocr');
  const stored = sortBy(typed.some(({ piece }) => piece.line) ? typed : all, ({ piece }) => piece.order);
  return groupWhile(stored, (a, b) => a.isFirst === b.isFirst).map((run) => ({
    isFirst: run[0].isFirst,
    pieces: run.map(({ piece }) => piece) as Some<Piece>,
  }));
}
