// A gap that is too narrow to be sure of is a space if the letters on its two sides say so too.
import { isEnglishWord } from '../../model/english-words.ts';

/** In letters. The list holds so many shorter words that any syllable is one. */
const MIN_PART = 3;
const SHORT_WORDS = /^(?:a|an|as|at|be|by|if|in|is|it|of|on|or|to|we)$/;

const isWord = (letters: string): boolean =>
  letters.length >= MIN_PART ? isEnglishWord(letters) : SHORT_WORDS.test(letters);

/** `left` and `right` reach from the gap to the nearest sure spaces. */
export function readsAsTwo(left: string, right: string): boolean {
  // A label or a sign, and the text that it opens.
  if (/^(?:\d{1,3}[.)]|[•●▪■☐☒✓✗\p{Co}])$/u.test(left)) return /^\p{L}{2}/u.test(right);
  const [, head, stop] = /^\P{L}*(\p{L}+)([,;]?)$/u.exec(left) ?? [];
  const [, tail] = /^(\p{L}+)\P{L}*$/u.exec(right) ?? [];
  if (head === undefined || tail === undefined || head.length + tail.length < 2 * MIN_PART) return false;
  // The hook of an f is kerned away from a capital.
  if (left.endsWith('f') && /^\p{Lu}/u.test(right)) return false;
  const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
  return isWord(first) && isWord(second) && (stop !== '' || !isEnglishWord(first + second));
}
