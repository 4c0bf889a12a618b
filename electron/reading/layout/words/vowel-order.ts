// The scripts of India and South-East Asia draw some signs out of their written order: a vowel before the consonants
// that it follows, and a leading r as a hook after them.
import type { Letter } from './letter.ts';

/** Devanagari, Bengali, Gurmukhi, Gujarati, Oriya, Tamil, Malayalam, Sinhala, Myanmar and Khmer. */
const VOWELS_DRAWN_FIRST = 'िॎিেৈਿિେெேைെേൈෙෛေេែៃ';
/** So is an r that follows a consonant, in Malayalam, Myanmar and Khmer. */
const DRAWN_FIRST = new RegExp(`^(?:[${VOWELS_DRAWN_FIRST}]|്ര|ြ|្រ)`, 'u');

const VIRAMA = '[\\u094d\\u09cd\\u0a4d\\u0acd\\u0b4d\\u0bcd\\u0d4d\\u0dca\\u1039\\u17d2]';
const CONSONANT = `[${[
  '\\u0915-\\u0939\\u0958-\\u095f',
  '\\u0995-\\u09b9\\u09dc-\\u09df\\u09f0\\u09f1',
  '\\u0a15-\\u0a39\\u0a59-\\u0a5e',
  '\\u0a95-\\u0ab9',
  '\\u0b15-\\u0b39\\u0b5c-\\u0b5f\\u0b71',
  '\\u0b95-\\u0bb9',
  '\\u0d15-\\u0d39',
  '\\u0d9a-\\u0dc6',
  '\\u1000-\\u1021',
  '\\u1780-\\u17a2',
].join('')}]`;
const NUKTA_OR_MEDIAL = '[\\u093c\\u09bc\\u0a3c\\u0abc\\u0b3c\\u103b-\\u103e\\u17c9\\u17ca]';
const CLUSTER = `${CONSONANT}${NUKTA_OR_MEDIAL}*(?:${VIRAMA}[\\u200c\\u200d]?${CONSONANT}${NUKTA_OR_MEDIAL}*)*`;

const STARTS_WITH_CLUSTER = new RegExp(`^${CLUSTER}`, 'u');
const ENDS_WITH_CONSONANT = new RegExp(`${CONSONANT}${NUKTA_OR_MEDIAL}*$`, 'u');
const LAST_SYLLABLE = new RegExp(`${CLUSTER}\\p{M}*$`, 'u');
/** One glyph may join it to the vowel or the nasal sign beside it. */
const REPH = new RegExp(`^(\\p{M}*)([रরৰરର]${VIRAMA})(\\p{M}*)$`, 'u');

/** In ems. Wider, it is a whole r with its virama. */
const MAX_REPH_WIDTH = 0.1;

export const isDrawnFirst = (text: string): boolean => text.charCodeAt(0) >= 0x900 && DRAWN_FIRST.test(text);

const isReph = ({ text, start, end, size }: Letter): boolean =>
  text >= '\u0900' && REPH.test(text) && (end - start < MAX_REPH_WIDTH * size || /^\p{M}/u.test(text));

export const mayBeOutOfOrder = (letter: Letter): boolean => isDrawnFirst(letter.text) || isReph(letter);

/**
 * Text that was never shaped, such as an OCR layer, has its vowels where they are written. Only that order can end a
 * word with such a vowel, and only the drawn order can start one with it.
 */
export function isInDrawnOrder(words: readonly (readonly Letter[])[]): boolean {
  let balance = 0;
  for (const letters of words) {
    letters.forEach(({ text }, index) => {
      if (!isDrawnFirst(text)) return;
      balance += Number(STARTS_WITH_CLUSTER.test(letters[index + 1]?.text ?? ''));
      balance -= Number(ENDS_WITH_CONSONANT.test(letters[index - 1]?.text ?? ''));
    });
  }
  return balance >= 0;
}

export function inWrittenOrder(letters: readonly Letter[]): string {
  // From the end, so that each sign finds the consonants after it already in order.
  let text = '';
  const rephs: { fromEnd: number; reph: string }[] = [];
  for (const letter of letters.toReversed()) {
    const [, before = '', reph, after = ''] = (isReph(letter) && REPH.exec(letter.text)) || [];
    const own = reph ? before + after : letter.text;
    // A font may join the vowel and its consonant into one glyph, and name them as they are drawn.
    const sign = isDrawnFirst(own) ? /^\p{M}+(?:(?<=[്្])\p{L})?/u.exec(own)![0] : '';
    const rest = own.slice(sign.length) + text;
    const cluster = (sign && STARTS_WITH_CLUSTER.exec(rest)?.[0]) || '';
    if (reph) rephs.push({ fromEnd: text.length - cluster.length, reph });
    text = cluster + sign + rest.slice(cluster.length);
  }
  for (const { fromEnd, reph } of rephs.reverse()) {
    const end = text.length - fromEnd;
    const at = LAST_SYLLABLE.exec(text.slice(0, end))?.index ?? end;
    text = text.slice(0, at) + reph + text.slice(at);
  }
  return text;
}
