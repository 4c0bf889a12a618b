import { union } from '../../../../shared/geometry.ts';
import type { ReadLine } from '../engine/engine.ts';

/** In letter heights. Further off, a mark belongs to another cell or column. */
const WIDEST_THIN_SPACE = 0.9;

/** Old print sets these off with a thin space, which reads as a whole one. French does so on purpose. */
const CLOSING = /^[;:?!]+[”’"']*(?:$|—)|^[”’]$/;
const OPENING = /^[“‘]$/;

/** Tesseract often reads both the double quotation mark and its halves. */
const withPlainQuotes = (text: string): string =>
  text.replace(/[‘“"'*]*“[‘“"']*|‘‘+/g, '“').replace(/[’”"']*”[’”"']*|’’+/g, '”');

/** The full stop of Hindi and Bengali is an upright stroke. */
const withDanda = (text: string): string => text.replace(/\|$|(?<=[\p{Lo}\p{M}])[lI]$/u, '।');

/** A worn round bracket reads as a brace, as in {b) or b}. */
const withMatchingBrackets = (text: string): string =>
  text
    .replace(/^\{([^{}()]+)\)|^\(([^{}()]+)\}/, (_, first?: string, second?: string) => `(${first ?? second})`)
    .replace(/^([a-z\d]{1,2})\}$/, '$1)');

/** In letter heights: less than any space between words. */
const WIDEST_LETTER_GAP = 0.4;

/** A stop parted from its number, or a web address parted at a slash. `gap` is in letter heights. */
function continues(before: string, after: string, gap: number): boolean {
  if (Math.abs(gap) > WIDEST_THIN_SPACE) return false;
  if (/^https?:\/{0,2}$/.test(before) || (/\d$/.test(before) && /^[.,]$/.test(after))) return true;
  // A typewriter's point stands well clear of a whole number.
  return (gap < WIDEST_LETTER_GAP || /^[\d,]+$/.test(before)) && /\d$/.test(before) && /^[.,]\d/.test(after);
}

export function mendPunctuation(line: ReadLine, letterHeight: number, languages: readonly string[]): ReadLine {
  const mended: ReadLine = [];
  for (const word of line) {
    const last = mended.at(-1);
    const gap = last ? word.box[0] - last.box[2] : Infinity;
    const near = gap > -letterHeight && gap < WIDEST_THIN_SPACE * letterHeight && !languages.includes('fra');
    const closes =
      last !== undefined &&
      ((near && CLOSING.test(word.text) && /\p{L}\W?$/u.test(last.text)) ||
        continues(last.text, word.text, gap / letterHeight));
    if (!last || !(closes || (near && OPENING.test(last.text)))) {
      mended.push(word);
      continue;
    }
    mended[mended.length - 1] = {
      ...(closes ? last : word),
      text: last.text + word.text,
      box: union(last.box, word.box),
      ...(/[\p{L}\d]/u.test(word.text) && { confidence: Math.min(last.confidence, word.confidence) }),
      characters: [...last.characters, ...word.characters],
    };
  }
  const hasDandas = line.some(({ text }) => /[\p{sc=Devanagari}\p{sc=Bengali}]/u.test(text));
  return mended.map((word) => ({
    ...word,
    text: withMatchingBrackets(withPlainQuotes(hasDandas ? withDanda(word.text) : word.text)),
  }));
}
