import { union } from '../../../../shared/geometry.ts';
import type { ReadLine } from '../engine.ts';

/** In letter heights. Further off, a mark belongs to another cell or column. */
const WIDEST_THIN_SPACE = 0.9;

/** Old print sets these off with a thin space, which reads as a whole one. French does so on purpose. */
const CLOSING = /^[;:?!]+[”’"']*(?:$|—)|^[”’]$/;
const OPENING = /^[“‘]$/;

/** Tesseract often reads both the double quotation mark and its halves. */
const withPlainQuotes = (text: string): string =>
  text.replace(/[‘“"'*]*“[‘“"']*|‘‘+/g, '“').replace(/[’”"']*”[’”"']*|’’+/g, '”');

export function mendPunctuation(line: ReadLine, letterHeight: number, languages: readonly string[]): ReadLine {
  const mended: ReadLine = [];
  for (const word of line) {
    const last = mended.at(-1);
    const gap = last ? word.box[0] - last.box[2] : Infinity;
    const near = gap > -letterHeight && gap < WIDEST_THIN_SPACE * letterHeight && !languages.includes('fra');
    const closes = near && CLOSING.test(word.text) && /\p{L}\W?$/u.test(last!.text);
    if (!last || !(closes || (near && OPENING.test(last.text)))) {
      mended.push(word);
      continue;
    }
    mended[mended.length - 1] = {
      ...(closes ? last : word),
      text: last.text + word.text,
      box: union(last.box, word.box),
      characters: [...last.characters, ...word.characters],
    };
  }
  return mended.map((word) => ({ ...word, text: withPlainQuotes(word.text) }));
}
