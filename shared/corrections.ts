// A reviewer's text, as it is stored.
import { type Block, keepsLines, type TextBlock, type Word } from './blocks.ts';
import type { Box } from './geometry.ts';
import { mapLists } from './word-lists.ts';

export const paragraphAt = (box: Box, words: Word[] = []): TextBlock => ({ kind: 'paragraph', box, words });

/** The words of a text, all with one box. The first keeps its indent. */
export const wordsOf = (text: string, box: Box): Word[] =>
  Array.from(text.normalize('NFC').matchAll(/(\s*)(\S+)/g), ([, before, word], index) => ({
    text: word!,
    box,
    ...((index === 0 ? before !== '' : before !== ' ') && { before }),
  }));

/** Letters that were typed against a word become part of it. */
function joinedUp(words: readonly Word[]): Word[] {
  const whole: Word[] = [];
  for (const word of words) {
    const last = whole.at(-1);
    if (last && word.before === '' && (last.typed || word.typed) && !last.struck === !word.struck) {
      const { confidence: _, alternative: __, ...placed } = last.typed ? word : last;
      whole[whole.length - 1] = { ...placed, text: last.text + word.text, before: last.before };
    } else whole.push(word);
  }
  return whole;
}

/** Ready to store: stray white space goes, and so do emptied blocks. A table that a person has edited is not in doubt. */
export function tidied(blocks: readonly Block[]): Block[] {
  const spaced = (words: readonly Word[]): Word[] =>
    words.map(({ before, ...word }, index) => (before === '' && index > 0 ? { ...word, before } : word));
  const composed = (words: readonly Word[]): Word[] =>
    words.map((word) => (word.text === word.text.normalize() ? word : { ...word, text: word.text.normalize() }));
  return mapLists(blocks, (list) =>
    composed('kind' in list && keepsLines(list) ? list.words : spaced(joinedUp(list.words))),
  )
    .filter((block) => block.kind === 'table' || block.words.length > 0)
    .map((block) => (block.kind === 'table' ? { ...block, doubtful: false } : block));
}
