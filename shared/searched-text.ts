// The text that a search looks through, for the index and the highlighting alike.
import { type Block, joinWords, type Word } from './blocks.ts';
import { toPlainText } from './plain-text.ts';
import { columnRuns, piecesOf } from './printed/pieces.ts';

export interface Passage {
  words: Word[];
  text: string;
}

/** Text as printed, read down its columns. A hyphen at a break may or may not belong to its word, so it is read both ways. */
export function passagesDownColumns(blocks: readonly Block[]): Passage[] {
  return blocks
    .flatMap((block) => (block.kind === 'preformatted' ? columnRuns(piecesOf(block)) : []))
    .filter((run) => run.length > 1)
    .flatMap((run) => {
      const words = run.flatMap((piece) => piece.words);
      const text = run.map((piece) => joinWords(piece.words)).join('\n');
      return Array.from(new Set([text, text.replace(/(?<=\p{L})[-‐]\n(?=\p{L})/gu, '')]), (one) => ({
        words,
        text: one,
      }));
    });
}

export const searchedText = (blocks: readonly Block[], plain: string = toPlainText(blocks)): string =>
  [plain, ...passagesDownColumns(blocks).map(({ text }) => text)].join('\n');
