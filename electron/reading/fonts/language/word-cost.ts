// How unusual a word is, in nats. Only the differences between two readings of one word mean anything.
import { alphabetOf } from './scripts.ts';
import { spellingCost } from './trigrams.ts';

/** Names and abbreviations are spelt like no word, so spelling counts for less than it claims. */
const SPELLING_WEIGHT = 0.7;
const COSTS = {
  digit: 2,
  punctuation: 3,
  symbol: 5.5,
  /** A sign between two letters, other than a hyphen, a stop or an apostrophe. */
  signInWord: 3,
  letterBesideDigit: 3.5,
  capitalAfterSmall: 5,
  smallAfterCapitals: 4,
  /** For the first capital of a word, and again for the second. */
  capital: 0.8,
  changeOfScript: 7,
  /** A lone letter is a variable or a label as often as a word, so its spelling says nothing. */
  loneLetter: 3.2,
  /** On top of that: alone, l is nearly always a misread I. */
  loneL: 2,
  /** For the first digit of a number. */
  number: 2,
};

/** Ordinal signs and the litre sign are letters only to Unicode. */
const LETTER = /^[^\P{L}ªºℓ]/u;
const TOKENS = /[^\P{L}ªºℓ]+|[^]/gu;
/** A unit's prefix, as in μg and kΩ, is no change of script. */
export const UNIT = /^[μµ](?=[a-zA-Z]{1,3}$)|(?<=^[kmM])Ω$/;

export function wordCost(word: string): number {
  const tokens = word.match(TOKENS) ?? [];
  const isLetters = (token = ''): boolean => LETTER.test(token);
  const isDigit = (token = ''): boolean => /^\d/.test(token);
  let cost = word === 'l' ? COSTS.loneL : 0;
  tokens.forEach((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (isLetters(token)) cost += lettersCost(token.replace(UNIT, 'm'));
    else if (isDigit(token)) {
      cost += isDigit(before) ? 0 : COSTS.number;
      cost += COSTS.digit + COSTS.letterBesideDigit * (Number(isLetters(before)) + Number(isLetters(after)));
    } else if (token === '−' && before === undefined && isDigit(after)) cost += COSTS.digit;
    else {
      cost += /[-.,:;()'’“”"/%–•]/.test(token) ? COSTS.punctuation : COSTS.symbol;
      if (/\p{No}/u.test(token) && isLetters(after)) cost += COSTS.letterBesideDigit;
      if (isLetters(before) && isLetters(after) && !/[-.'’/]/.test(token)) cost += COSTS.signInWord;
    }
  });
  return cost;
}

function lettersCost(letters: string): number {
  const small = letters.toLowerCase();
  let cost = letters.length === 1 ? COSTS.loneLetter : SPELLING_WEIGHT * spellingCost(small);
  let capitals = 0;
  const mixed = /[^\0-\u024f]/.test(letters);
  for (let i = 0; i < letters.length; i++) {
    const letter = letters[i]!;
    if (mixed && i > 0 && alphabetOf(letter) !== alphabetOf(letters[i - 1]!)) cost += COSTS.changeOfScript;
    if (letter === letter.toLowerCase()) {
      if (capitals > 1) cost += COSTS.smallAfterCapitals;
      capitals = 0;
    } else {
      if (i > 0 && capitals === 0) cost += COSTS.capitalAfterSmall;
      else if (capitals < 2) cost += COSTS.capital;
      capitals++;
    }
  }
  return cost;
}
