// Accents and vowel marks that are drawn as glyphs of their own.
import { BRAHMIC } from '../scripts.ts';
import type { Letter } from './letter.ts';

const COMBINING = new Map(
  Object.entries({
    '`': '\u0300',
    ˋ: '\u0300',
    '´': '\u0301',
    ˊ: '\u0301',
    '^': '\u0302',
    ˆ: '\u0302',
    '~': '\u0303',
    '˜': '\u0303',
    '¯': '\u0304',
    ˉ: '\u0304',
    '˘': '\u0306',
    '˙': '\u0307',
    '¨': '\u0308',
    '˚': '\u030a',
    '˝': '\u030b',
    ˇ: '\u030c',
    '¸': '\u0327',
    '˛': '\u0328',
  }),
);
const DOTTED: Record<string, string> = { ı: 'i', ȷ: 'j' };

/** In glyphs. Most files draw an accent next to its letter; a few draw a line's accents after the line. */
const REACH = 80;
/** In ems. Lower loses accents raised over capitals; higher takes them from the next line. */
export const MAX_RISE = 0.7;
/** In ems. A glyph that is narrower has no width of its own. */
const NO_WIDTH = 0.05;
/** In ems: how far into its letter a mark of no width is taken to stand. Higher skips a narrow letter. */
const NUDGE = 0.08;
/** In ems. A mark that starts nearer than this to its letter's end lengthens the letter. */
const MAX_OVERHANG = 0.1;
/** In glyphs: a letter and the marks that it may already carry. */
const LONGEST_STACK = 3;

export function isAccent({ text }: Letter): boolean {
  const code = text.charCodeAt(0);
  return code >= 0x5e && (code < 0x61 || code > 0x7a) && COMBINING.has(text);
}

export const isMark = ({ text }: Letter): boolean => text.charCodeAt(0) >= 0x300 && /^\p{Mn}+$/u.test(text);

/** Adds each mark to the letter that it stands on. An accent that stands on none stays a character of its own. */
export function seatMarks(letters: readonly Letter[]): Letter[] {
  return letters.filter((mark, index) => {
    if (!isMark(mark) && !isAccent(mark)) return true;
    const base = baseOf(mark, index, letters);
    if (!base) return true;
    base.text = (DOTTED[base.text] ?? base.text) + (COMBINING.get(mark.text) ?? mark.text);
    base.confidence = Math.min(base.confidence, mark.confidence);
    const touches = mark.start < base.end + MAX_OVERHANG * base.size || BRAHMIC.test(mark.text);
    if (isMark(mark) && touches) base.end = Math.max(base.end, mark.end);
    return false;
  });
}

function baseOf(mark: Letter, index: number, letters: readonly Letter[]): Letter | undefined {
  const canCarry = (letter: Letter | undefined): letter is Letter =>
    letter !== undefined &&
    !letter.space &&
    !isMark(letter) &&
    !isAccent(letter) &&
    Math.abs(letter.baseline - mark.baseline) < MAX_RISE * letter.size;
  // A mark of no width is drawn back over the letter before it, or in right-to-left text over the one after.
  const forwards = mark.text >= '\u0590' && mark.text < '\u0900';
  const hasWidth = ({ start, end, size }: Letter): boolean => end - start > NO_WIDTH * size;
  // The alef of a lam-alef that is drawn in two glyphs has no width to stand over.
  const next = forwards ? letters.slice(index + 1, index + LONGEST_STACK).find(canCarry) : undefined;
  if (next && !hasWidth(next) && Math.abs(next.start - mark.start) < MAX_RISE * mark.size) return next;
  // Shaping draws these marks straight after their letter, wherever their ink falls.
  const previous = isMark(mark)
    ? letters.slice(Math.max(0, index - LONGEST_STACK), index).findLast(canCarry)
    : undefined;
  if (previous && BRAHMIC.test(mark.text) && Math.abs(mark.start - previous.end) < mark.size) return previous;
  const nudge = hasWidth(mark) ? 0 : (forwards ? NUDGE : -NUDGE) * mark.size;
  const centre = (mark.start + mark.end) / 2 + nudge;
  for (let step = 1; step <= REACH; step++) {
    for (const letter of [letters[index - step], letters[index + step]]) {
      if (letter && letter.start < centre && centre < letter.end && canCarry(letter)) {
        return isMark(mark) || /\p{L}/u.test(letter.text) ? letter : undefined;
      }
    }
  }
  return previous;
}
