// A page holds right-to-left text as it is seen. This undoes the Unicode bidirectional algorithm for one word or line.
import { isLeftToRight, RIGHT_TO_LEFT } from '../scripts.ts';

/** Reverses, in place, each stretch from an item that `opens` to the last such item before one that `stops`. */
function reverseStretches<T>(items: T[], opens: (item: T) => boolean, stops: (item: T) => boolean): T[] {
  for (let first = 0; first < items.length; first++) {
    if (!opens(items[first] as T)) continue;
    let last = first;
    for (let next = first + 1; next < items.length && !stops(items[next] as T); next++) {
      if (opens(items[next] as T)) last = next;
    }
    for (let [a, b] = [first, last]; a < b; a++, b--) [items[a], items[b]] = [items[b] as T, items[a] as T];
    first = last;
  }
  return items;
}

const isRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** Takes glyph texts from left to right. A ligature's own letters are already in logical order. */
export function logicalWord(glyphs: readonly string[]): string {
  const keepsDirection = (text: string): boolean => isLeftToRight(text) || /\p{Nd}/u.test(text);
  return faceBrackets(reverseStretches(glyphs.toReversed(), keepsDirection, isRightToLeft).join(''));
}

/** Files disagree on whether a mirrored bracket claims its look or its meaning, so its place in the word decides. */
function faceBrackets(word: string): string {
  const turn = (from: string, to: string) => (bracket: string) => to[from.indexOf(bracket)] ?? bracket;
  return word.replace(/^[)\]}](?=[\p{L}\p{N}])/u, turn(')]}', '([{')).replace(/[([{](?=\p{P}*$)/u, turn('([{', ')]}'));
}

/** Takes the words of a line from left to right. */
export function logicalLine<T extends { text: string }>(words: readonly T[], rightToLeft: boolean): readonly T[] {
  const leftwards = (word: T): boolean => isRightToLeft(word.text);
  const rightwards = (word: T): boolean => isLeftToRight(word.text);
  if (rightToLeft) return reverseStretches(words.toReversed(), rightwards, leftwards);
  return words.some(leftwards) ? reverseStretches([...words], leftwards, rightwards) : words;
}
