// What layout needs to know about writing systems.

export const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Han, kana and their punctuation: set on a grid, and often spread out to fill a line or a cell. */
export const IDEOGRAPHIC =
  /[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe4f\uff00-\uff9f\u{20000}-\u{3ffff}]/u;

/** Thai, Lao, Tibetan, Burmese and Khmer. */
export const UNSPACED_ALPHABET = /[\u0e00-\u109f\u1780-\u17ff]/;

/** The scripts of India and South-East Asia, which stack signs on their consonants. */
export const BRAHMIC = /[\u0900-\u109f\u1780-\u17ff]/;

/** Its lines break anywhere, so a break stands for no space. */
export const isUnspaced = (character: string): boolean =>
  IDEOGRAPHIC.test(character) || UNSPACED_ALPHABET.test(character);

export const isLeftToRight = (text: string): boolean => /\p{L}/u.test(text) && !RIGHT_TO_LEFT.test(text);

/** In words. More are a paragraph or a page, whose first and last say little. */
const LONGEST_LINE = 20;

/** By its words, as these scripts leave out most vowels. A line that starts and ends in them only holds a long name. */
export function readsRightToLeft(words: readonly { text: string }[]): boolean {
  if (!words.some(({ text }) => RIGHT_TO_LEFT.test(text))) return false;
  const leftwards = words.filter(({ text }) => /\p{L}/u.test(text)).map(({ text }) => RIGHT_TO_LEFT.test(text));
  if (leftwards.length <= LONGEST_LINE && leftwards[0] && leftwards.at(-1)) return true;
  return 2 * leftwards.filter(Boolean).length > leftwards.length;
}
