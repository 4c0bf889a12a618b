// Whether text could be in some language. It is asked only where shapes cannot judge.
import { shareOf } from '../../model/statistics.ts';
import { isUnusable } from './look-alikes.ts';
import { IDEOGRAPHS, scriptsIn } from './scripts.ts';
import { spellingCost } from './trigrams.ts';

/** Of the characters. Lower doubts a font for a few unmapped signs; higher passes half-garbled text. */
const MAX_ODD_SHARE = 0.2;
/** Of the words. Lower doubts formulas that mix Greek and Latin; higher passes glyph numbers taken for text. */
const MAX_MIXED_SHARE = 0.3;
/** In nats a letter. Prose in most languages is under 3.5, names under 4, and shifted alphabets over 5. */
const MAX_SPELLING_COST = 4.7;
/** Of the words. Lower doubts lists of names; higher passes a font with half its letters moved. */
const MAX_UNSPELLABLE_SHARE = 0.5;
/** Of the Han and Hangul characters. Prose is under 0.1; code points picked at random are over 0.6. */
const MAX_RARE_SHARE = 0.4;
/** Fewer words than this prove nothing. */
const MIN_WORDS = 12;
const MIN_SYLLABLES = 20;

const percent = (part: number): string => `${Math.round(100 * part)}%`;

/** What is wrong with a font's distinct words, to complete "In this font, …"; undefined if nothing is. */
export function implausibility(words: readonly string[]): string | undefined {
  const characters = words.flatMap((word) => [...word]);
  const odd = shareOf(characters, isUnusable);
  if (odd > MAX_ODD_SHARE) return `${percent(odd)} of the characters are control codes or for private use`;
  const syllables = [...new Set(characters.filter((character) => /[\p{sc=Han}\p{sc=Hangul}]/u.test(character)))];
  const rare =
    syllables.length < MIN_SYLLABLES ? 0 : shareOf(syllables, (syllable) => !commonSyllables().has(syllable));
  if (rare > MAX_RARE_SHARE) return `${percent(rare)} of the characters are ones that are hardly ever used`;
  if (words.length < MIN_WORDS || words.some((word) => IDEOGRAPHS.test(word))) return undefined;
  const mixed = shareOf(words, isMixed);
  if (mixed > MAX_MIXED_SHARE) return `${percent(mixed)} of the words mix scripts or signs as no language does`;
  // Capitals and digits mark codes and abbreviations, which are spelt anyhow.
  const spelt = words.flatMap((word) => /^\P{L}?(\p{Lu}?[a-zß-ž\u0430-\u045fά-ώ]{4,})\P{L}?$/u.exec(word)?.[1] ?? []);
  if (spelt.length < MIN_WORDS) return undefined;
  const unspellable = shareOf(
    spelt,
    (word) => spellingCost(word.toLowerCase()) > MAX_SPELLING_COST * (word.length + 1),
  );
  return unspellable > MAX_UNSPELLABLE_SHARE
    ? `${percent(unspellable)} of the words are spelt as in no known language`
    : undefined;
}

/** Two alphabets in one word, or UTF-8 read as Latin-1. */
const isMixed = (word: string): boolean =>
  /[^ -~]/.test(word) &&
  ((word.length > 3 && scriptsIn(word).length > 1) ||
    /[ÃÂÐÑ][¡-¿]|[À-ÖØ-öø-ÿ]{5}|\p{L}[¢-©¬®¯±¶¼-¾÷]+\p{L}/u.test(word));

/** Each national encoding lists its everyday characters first: its name, and the first and last lead byte of those. */
const EVERYDAY_ROWS = [
  ['gbk', 0xb0, 0xd7],
  ['big5', 0xa4, 0xc6],
  ['euc-jp', 0xb0, 0xcf],
  ['euc-kr', 0xb0, 0xc8],
] as const;

let common: Set<string> | undefined;

function commonSyllables(): Set<string> {
  return (common ??= new Set(
    EVERYDAY_ROWS.flatMap(([encoding, first, last]) => {
      const bytes: number[] = [];
      for (let lead = first; lead <= last; lead++) {
        for (let trail = 0xa1; trail <= 0xfe; trail++) bytes.push(lead, trail);
        if (encoding === 'big5') for (let trail = 0x40; trail <= 0x7e; trail++) bytes.push(lead, trail);
      }
      return [...new TextDecoder(encoding).decode(Uint8Array.from(bytes))];
    }),
  ));
}
