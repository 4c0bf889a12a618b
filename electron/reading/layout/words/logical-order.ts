// A page holds right-to-left text as it is seen. The Unicode bidirectional algorithm (UAX 9) made that order from the
// written one, and run again on the result it undoes nearly all of it.
import bidiFactory from 'bidi-js';
import type { PlacedWord } from '../../model/page-words.ts';
import { groupWhile } from '../../model/sequences.ts';
import { isLeftToRight, RIGHT_TO_LEFT } from '../scripts.ts';

let loaded: ReturnType<typeof bidiFactory> | undefined;

/** Characters of the algorithm's classes R, L, AN and EN, which stand in for a whole glyph or word. */
const STAND_IN = { rightToLeft: 'א', leftToRight: 'a', arabicNumber: '٠', number: '0' };
const ARABIC_LETTER = /[\u0620-\u064a\u066e-\u06d5\u0750-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/;
const MIRRORED = '()[]{}«»‹›';

/** Indices in their new order, and whether each item runs from right to left. */
function reordered(classes: string, rightToLeft: boolean): { order: number[]; isTurned: (index: number) => boolean } {
  const bidi = (loaded ??= bidiFactory());
  const embedding = bidi.getEmbeddingLevels(classes, rightToLeft ? 'rtl' : 'ltr');
  return {
    order: bidi.getReorderedIndices(classes, embedding),
    isTurned: (index) => embedding.levels[index]! % 2 === 1,
  };
}

function classOf(text: string): string {
  if (RIGHT_TO_LEFT.test(text)) return STAND_IN.rightToLeft;
  if (isLeftToRight(text)) return STAND_IN.leftToRight;
  return /\p{Nd}/u.exec(text)?.[0].charAt(0) ?? text.charAt(0);
}

/**
 * Digits that are written after an Arabic word keep only their separators, so that 12% shows as %12 and 3-4 as 4-3.
 * That word is on their right, where the algorithm does not look.
 */
function classesOf(seen: readonly string[]): string {
  const classes = seen.map(classOf);
  for (let [i, afterArabic] = [seen.length - 1, false]; i >= 0; i--) {
    if (/\p{L}/u.test(seen[i]!)) afterArabic = ARABIC_LETTER.test(seen[i]!);
    else if (afterArabic && /\p{Nd}/u.test(classes[i]!)) classes[i] = STAND_IN.arabicNumber;
  }
  return (
    classes
      .join('')
      // A number goes on from a Latin name, as in ISO 9001.
      .replace(/a[^א]*/g, (stretch) => stretch.replaceAll(STAND_IN.arabicNumber, STAND_IN.number))
      // Some writers keep a sign where Latin text has it. At the start of a line, 1- is a list's number.
      .replace(/(?<=^|[ (])[-−+](?=\p{Nd}[^ ]* )|(?<=\p{Nd})[%٪]/gu, (_, at: number, all: string) =>
        all.charAt(/\p{Nd}/u.test(all.charAt(at - 1)) ? at - 1 : at + 1),
      )
  );
}

/** Takes glyph texts from left to right. A ligature's own letters are already in logical order. */
export function logicalWord(glyphs: readonly string[]): string {
  const { order, isTurned } = reordered(classesOf(glyphs), true);
  return faceBrackets(order.map((index) => ({ text: glyphs[index]!, turned: isTurned(index) })));
}

/** Files disagree on whether a mirrored bracket claims its look or its meaning, so its place in the word decides. */
function faceBrackets(parts: readonly { text: string; turned: boolean }[]): string {
  const isText = parts.map(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const faced = parts.map(({ text, turned }, index) => {
    const pair = turned && text.length === 1 ? MIRRORED.indexOf(text) : -1;
    const [follows, precedes] = [isText.slice(0, index).includes(true), isText.includes(true, index)];
    return pair < 0 || follows === precedes ? text : MIRRORED.charAt(precedes ? pair & ~1 : pair | 1);
  });
  return faced.join('');
}

/** One character with its marks, or a whole word that is already in its written order. */
interface Part {
  text: string;
  /** Absent for the space between two words. */
  word?: PlacedWord;
}

/** From left to right. A word with right-to-left letters was put in order alone, and is put back as it is seen. */
function partsOf(word: PlacedWord): Part[] {
  if (word.origin !== 'glyphs' || /\s/.test(word.text)) return [{ text: word.text, word }];
  const characters = word.text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const written = (text: string): string => (ARABIC_LETTER.test(text) ? 'ا' : classOf(text));
  const order = RIGHT_TO_LEFT.test(word.text)
    ? reordered(characters.map(written).join(''), true).order
    : characters.keys();
  return Array.from(order, (index) => ({ text: characters[index]!, word }));
}

/** Takes the words of a line from left to right. Punctuation may move to another word, as a stop does past "ISO 9001". */
export function logicalLine(words: readonly PlacedWord[], rightToLeft: boolean): readonly PlacedWord[] {
  if (!rightToLeft && !words.some(({ text }) => RIGHT_TO_LEFT.test(text))) return words;
  const seen = words.flatMap((word, index): Part[] =>
    index === 0 ? partsOf(word) : [{ text: ' ' }, ...partsOf(word)],
  );
  const { order, isTurned } = reordered(classesOf(seen.map(({ text }) => text)), rightToLeft);
  const written = order.map((index) => ({ ...seen[index]!, turned: isTurned(index) }));
  return groupWhile(written, (previous, next) => previous.word !== undefined && next.word !== undefined).flatMap(
    (parts) => {
      const { word } = parts.find(({ text }) => /[\p{L}\p{N}]/u.test(text)) ?? parts[0];
      return word ? [{ ...word, text: faceBrackets(parts) }] : [];
    },
  );
}
