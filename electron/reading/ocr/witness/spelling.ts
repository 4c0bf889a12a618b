// Two readings are compared in the letters that both engines know.
import { diffChars } from 'diff';
import { boxAround, heightOf } from '../../../../shared/geometry.ts';
import { shareOf } from '../../model/statistics.ts';
import type { ReadLine, Recognised } from '../engine/engine.ts';

/** What an engine makes of a sign that it lacks. */
const STAND_INS: Record<string, string> = { '‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-', '−': '-' };

const bare = (character: string): string => STAND_INS[character] ?? character.normalize('NFKD')[0]!;

/** Whether the alphabet has the script of every letter. The second engine reads only from the left. */
export const isSpeltIn = (alphabet: ReadonlySet<string>, text: string): boolean =>
  !/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text) &&
  Array.from(text.match(/\p{L}/gu) ?? []).every(
    (letter) => alphabet.has(bare(letter)) || (/\p{sc=Latin}/u.test(letter) && alphabet.has('a')),
  );

/** Of a page's words. With more in another script, what the second engine alone reads may be its guess at that script. */
const MOST_FOREIGN = 0.05;

export function hasScriptOf(alphabet: ReadonlySet<string>, words: ReadLine): boolean {
  const lettered = words.filter(({ text }) => /\p{L}/u.test(text));
  return shareOf(lettered, ({ text }) => !isSpeltIn(alphabet, text)) <= MOST_FOREIGN;
}

export const textOf = (words: readonly Recognised[]): string => words.map(({ text }) => text).join(' ');

/** Runs of letters, and numbers with their separators. Readings with the same differ only in punctuation. */
export const termsOf = (text: string): string[] => text.match(/(?:[\p{L}\p{M}\p{Sc}%]|\p{N}(?:[.,](?=\d))?)+/gu) ?? [];

/** Each stretch of the texts, in the first and in the second. Equal ones are the same string. */
export function stretchesOf(first: string, second: string): [string, string][] {
  const stretches: [string, string][] = [];
  let isOpen = false;
  for (const { value, added, removed } of diffChars(first, second)) {
    if (!added && !removed) stretches.push([value, value]);
    else if (isOpen) stretches.at(-1)![added ? 1 : 0] += value;
    else stretches.push(added ? ['', value] : [value, '']);
    isOpen = added || removed;
  }
  return stretches;
}

/** The second engine drops these, above all at the ends of a line. */
const withoutThin = (text: string): string => text.replace(/[ ()]/g, '');

/** In heights of the words. A gap this wide is a space, whoever reads none. */
const PLAIN_SPACE = 0.24;

/** The second engine's words, with the first's signs and spaces wherever it is blind to them. */
export function withLackingSigns(second: ReadLine, first: ReadLine, alphabet: ReadonlySet<string>): ReadLine {
  if (first.length === 0 || second.length === 0) return second;
  const read = textOf(first);
  const hasBrackets = /^[^()]*\([^()]+\)[^()]*$/.test(read);
  // It knows no sizes, so a small o or i in a number disputes no 0 or 1. An l may be litres.
  const isNumber = /^\W*(?:\d[\d.,]+(?:st|nd|rd|th)?|[$£€]\d)\W*$/.test(read);
  const texts = stretchesOf(read, textOf(second))
    .map(([own, other]) => {
      if (own === other || (own + other).includes(' ')) return other;
      if (isNumber && other.replace(/o/g, '0').replace(/[i!]/g, '1') === own) return own;
      if (other === '' && hasBrackets && /^[()]$/.test(own)) return own;
      if (own.length !== other.length) return standsIn(own, other, alphabet) ? own : other;
      return Array.from(other, (sign, at) => (standsIn(own[at]!, sign, alphabet) ? own[at] : sign)).join('');
    })
    .join('')
    .split(' ');
  const signed = second.map((word, index) => ({ ...word, text: texts[index]! }));
  const lacksOnlyThin =
    signed.length < first.length &&
    withoutThin(textOf(signed)) === withoutThin(read) &&
    (hasBrackets || textOf(signed).replaceAll(' ', '') === read.replaceAll(' ', '')) &&
    !/\d[.,] \d{2,3}\b|\d [.,]\d/.test(read) &&
    first.slice(1).every(({ box }, at) => box[0] - first[at]!.box[2] >= PLAIN_SPACE * heightOf(boxAround(first)));
  const confidence = Math.min(...signed.map((word) => word.confidence));
  return lacksOnlyThin ? first.map((word) => ({ ...word, confidence })) : signed;
}

/** It wrote `other` for an é, £ or ¹ that it lacks. A digit or a dollar sign stands for none: Tesseract takes those for § and é too. */
function standsIn(own: string, other: string, alphabet: ReadonlySet<string>): boolean {
  const signs = Array.from(own);
  // Nor does it see the size of a letter, or whether a stroke has a dot.
  if (['li', 'Ii', 'Oo', 'Cc', 'Ss', 'Uu', 'Vv', 'Ww'].includes(own + other) && signs.length === 1) return true;
  if (signs.map(bare).join('') === other.replace(/^-+$/, '-')) return true;
  return (
    signs.length > 0 &&
    signs.every((sign) => !alphabet.has(sign) && /[\p{L}\p{No}£€§°©®™•]/u.test(sign)) &&
    other.length <= 2 * signs.length &&
    (/\p{No}/u.test(own) || !/[\d$]/.test(other))
  );
}
