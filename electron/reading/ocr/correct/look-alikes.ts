import { overlapX } from '../../../../shared/geometry.ts';
import type { Rule } from '../../model/page-content.ts';
import { countOf, shareOf } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { RESTORED } from './confidences.ts';

/** In letters. Among shorter words, too many abbreviations are one letter from a word. */
const SHORTEST = 5;

/** Letters that a hairline tells apart, which worn type loses for both engines. */
const TWINS: Record<string, string> = { c: 'e', e: 'c', h: 'b', b: 'h', u: 'n', n: 'u' };

/** A word whose every letter was read this surely is spelt so on the page. */
const CERTAIN = 0.945;

/** With fewer of its words in the dictionary, a page is in another language or spelling, and is not "corrected". */
const FAMILIAR_SHARE = 0.8;

/** Mends a word such as "whieh", where exactly one change of a twin letter makes a word of the dictionary. */
export function withTwinsMended(lines: readonly ReadLine[], isWord: (text: string) => boolean): ReadLine[] {
  const lowerCase = lines.flat().filter(({ text }) => /^\p{Ll}{4,}$/u.test(text));
  if (shareOf(lowerCase, ({ inDictionary }) => inDictionary) < FAMILIAR_SHARE) return [...lines];
  const mended = (word: ReadWord): ReadWord => {
    const [, before, letters = '', after] = /^([“‘"(]*)(\p{Ll}+)([.,;:!?”’")]*)$/u.exec(word.text) ?? [];
    const isCertain = [word, ...word.characters].every(({ confidence }) => confidence >= CERTAIN);
    if (letters.length < SHORTEST || isCertain || isWord(letters)) return word;
    const [only, ...more] = Array.from(letters)
      .flatMap((letter, i) => (TWINS[letter] ? letters.slice(0, i) + TWINS[letter] + letters.slice(i + 1) : []))
      .filter(isWord);
    if (!only || more.length > 0) return word;
    return { ...word, text: `${before}${only}${after}`, confidence: RESTORED, inDictionary: true };
  };
  // A line's first word may be the tail of a hyphenated one.
  return lines.map((line, row) =>
    line.map((word, at) => (at === 0 && lines[row - 1]?.at(-1)?.text.endsWith('-') ? word : mended(word))),
  );
}

/** What is left of a letter once an underline has hidden its tail. */
const TAILLESS: Record<string, string> = { q: 'g', a: 'g', v: 'y', i: 'j' };

/** Gives the letters of an underlined word or address their tails back, where that makes a word of a non-word. */
export function mendUnderlined(word: ReadWord, rules: readonly Rule[], isWord: (text: string) => boolean): ReadWord {
  const rise = word.baseline - word.box[1];
  const isUnderline = ({ box, horizontal }: Rule): boolean =>
    horizontal && overlapX(box, word.box) > rise && box[1] >= word.baseline - 1 && box[1] - word.baseline < rise / 2;
  if (!/[qavi]/.test(word.text) || !rules.some(isUnderline)) return word;
  const text = word.text.replace(/\p{L}{3,}/gu, (letters) => {
    if (isWord(letters)) return letters;
    const spellings = Array.from(letters).flatMap((letter, i) =>
      // Only a q is so unlikely that a short word may be mended.
      TAILLESS[letter] && (letter === 'q' || letters.length >= SHORTEST)
        ? letters.slice(0, i) + TAILLESS[letter] + letters.slice(i + 1)
        : [],
    );
    const [only, ...more] = spellings.filter(isWord);
    return only && more.length === 0 ? only : letters;
  });
  return text === word.text ? word : { ...word, text, confidence: RESTORED };
}

/** Digits and Latin letters, and the Cyrillic letters that are drawn like them. */
const [NOT_CYRILLIC, CYRILLIC] = ['306ABCEHKMOPTXaceopxy', 'ЗОбАВСЕНКМОРТХасеорху'];

/** In a Cyrillic line, 3aкон is Закон. A number with its unit or ending, as in 3кг or 30-х, stays. */
export function inCyrillic(line: ReadLine): ReadLine {
  if (countOf(line, ({ text }) => /\p{sc=Cyrillic}{2}/u.test(text)) <= line.length / 2) return line;
  return line.map((word) => {
    const text = word.text.replace(/[\p{L}\d]+/gu, (run) => {
      const letters = Array.from(run, (character) => CYRILLIC[NOT_CYRILLIC.indexOf(character)] ?? character).join('');
      if (!/^\p{sc=Cyrillic}+$/u.test(letters) || /\d\d|^\d$/.test(run)) return run;
      // A word in capitals may be a Latin name, and consonants after a digit are a unit.
      if (/^[A-Z]{2,}$/.test(run) || /^\d[^аеёиоуыэюяіїєАЕЁИОУЫЭЮЯІЇЄ]{1,3}$/.test(run[0] + letters.slice(1)))
        return run;
      if (/^[A-Z]\d$/.test(run)) return run;
      const isLower = (at: number): boolean => at > 0 && /\p{Ll}/u.test(letters);
      return Array.from(letters, (letter, at) =>
        /\d/.test(run[at]!) && isLower(at) ? letter.toLowerCase() : letter,
      ).join('');
    });
    return text === word.text ? word : { ...word, text };
  });
}
