// Whatever stage it came from, a replacement character in the text stands for one that is lost.
import { DOUBTFUL_WORD, wordsOfBlock } from '../../../shared/blocks.ts';
import { gather } from '../model/sequences.ts';
import type { Check } from './checked-page.ts';

export const unknownCharacters: Check = ({ blocks }) => {
  // A word that is marked as doubtful has a diagnosis already.
  const words = gather(blocks, wordsOfBlock).filter(
    ({ text, confidence = 1 }) => text.includes('\ufffd') && confidence >= DOUBTFUL_WORD,
  );
  return words.length > 0 ? [{ kind: 'unknown-characters', regions: words.map(({ box }) => box) }] : [];
};
