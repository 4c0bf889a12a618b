import type { ReadWord } from '../engine/engine.ts';

/** Letters that a hairline tells apart, which worn type and thresholding lose. */
const TWINS: Record<string, string> = { c: 'e', e: 'c', h: 'b', b: 'h', u: 'n', n: 'u' };

/** In letters. Among shorter words, too many abbreviations are one letter from a word. */
const SHORTEST = 5;

/** Tesseract gives about 0.96 where it saw no other reading. Such a word is spelt so on the page. */
const CERTAIN = 0.945;

/** A mended word is likely, and no more. */
const MENDED = 0.8;

/** Mends a word such as "whieh", where exactly one change of a twin letter makes a word of the dictionary. */
export function mendLookAlike(word: ReadWord, isWord: (text: string) => boolean): ReadWord {
  const [, before, letters, after] = /^([“‘"(]*)(\p{Ll}+)([.,;:!?”’")]*)$/u.exec(word.text) ?? [];
  if (!letters || letters.length < SHORTEST || word.inDictionary || word.confidence >= CERTAIN || isWord(letters))
    return word;
  const spellings = letters
    .split('')
    .flatMap((letter, i) => (TWINS[letter] ? letters.slice(0, i) + TWINS[letter] + letters.slice(i + 1) : []))
    .filter(isWord);
  if (spellings.length !== 1) return word;
  return {
    ...word,
    text: `${before}${spellings[0]}${after}`,
    confidence: Math.min(word.confidence, MENDED),
    inDictionary: true,
  };
}
