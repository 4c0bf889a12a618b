// Whatever stage it came from, a replacement character in the text stands for one that is lost. So does a cell
// that could not be read, which leaves its row without a value.
import { DOUBTFUL_WORD, ILLEGIBLE, wordsOfBlock } from '../../../shared/blocks.ts';
import { gather } from '../model/sequences.ts';
import type { Check } from './checked-page.ts';

export const unknownCharacters: Check = ({ blocks, tables }) => {
  // A word that is marked as doubtful has a diagnosis already.
  const words = gather(blocks, wordsOfBlock).filter(
    ({ text, confidence = 1 }) => text.includes('\ufffd') && confidence >= DOUBTFUL_WORD,
  );
  words.push(...gather(tables, wordsOfBlock).filter(({ text }) => text === ILLEGIBLE));
  return words.length > 0 ? [{ kind: 'unknown-characters', regions: words.map(({ box }) => box) }] : [];
};
