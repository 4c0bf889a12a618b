// Glyphs into runs: stretches of one line with no wide gap, in the order that they stand in.
import { greater, lesser } from '../../../../shared/geometry.ts';
import type { Glyph } from '../../model/page-content.ts';
import { gather, groupBy, groupWhile, lastOf, type Some, sortBy } from '../../model/sequences.ts';
import { IDEOGRAPHIC } from '../scripts.ts';
import { isAccent, isMark, seatMarks } from './accents.ts';
import { type Letter, letterOf } from './letter.ts';
import { isOverlay, withOverlaysJoined } from './overlays.ts';

/** In ems. Lower leaves too few gaps in a tracked heading to judge it by; higher mixes the gaps of two cells. */
const MAX_GAP = 1;
/** In ems. Lower breaks kerned pairs and stacked indices apart; higher weaves overprinted lines together. */
const MAX_OVERLAP = 0.45;
/** In ems. Lower cuts superscripts off their words; higher joins tightly set lines. */
const MAX_SHIFT = 0.55;
/** In ems. Pieces drawn at different times join only if they all but touch, since they may be different columns. */
const MAX_SEAM = 0.3;
/** In ems. Lower parts pieces whose baselines were rounded differently; higher confuses neighbouring lines. */
const SAME_BASELINE = 0.12;
/** Of the larger size. A letter that is much larger than the next is a drop cap or a sign, with a line of its own. */
const MIN_SIZE_RATIO = 0.42;

/** In letters. Lower splits words where a file changes font; higher fuses columns that touch. */
const LONGEST_FRAGMENT = 12;
/** In letters. No line is longer, and each weave sorts it again. */
const LONGEST_WOVEN = 400;

/** In ems. A letter may start so far before the one drawn before it, as in a tightly kerned pair. */
const MAX_STEP_BACK = 0.1;
/** Of the narrower letter. Lower leaves a kerned letter out of its word; higher weaves overprinted text together. */
const MAX_INTRUSION = 0.4;
/** In ems. A letter that starts so far inside a letter one em wide shows that width to be the font's default. */
const DEFAULT_WIDTH_OVERLAP = 0.2;

export type Run = Some<Letter>;

export function runsOf(glyphs: readonly Glyph[]): Run[] {
  const seated = withSignsSeated(glyphs.map(letterOf));
  const pieces = groupWhile(seated, follows).filter((piece) => piece.some((letter) => !letter.space));
  return gather([...groupBy(pieces, (piece) => Math.round(piece[0].glyph.angle)).values()], joinPieces);
}

/** A plain letter, digit or stop. Nearly every glyph is, and needs none of the searches for signs. */
function isPlain({ text, start, end }: Letter): boolean {
  const code = text.charCodeAt(0);
  return end !== start && (code < 0x5e || (code > 0x60 && code < 0x7e));
}

function withSignsSeated(all: Letter[]): Letter[] {
  const special = all.filter((letter) => !isPlain(letter));
  const letters = special.some(({ text }) => text === '\u00ad') ? all.filter(isShown) : all;
  letters.forEach(mendWidth);
  const whole = special.some(isOverlay) ? withOverlaysJoined(letters) : letters;
  return special.some((letter) => isMark(letter) || isAccent(letter)) ? seatMarks(whole) : whole;
}

const isDrawnOver = ({ start, end }: Letter, next: Letter | undefined): boolean =>
  end <= start || Math.abs((next?.start ?? Infinity) - start) <= (end - start) / 2;

/** A soft hyphen that is not needed is often still in the file, as a blank that the next letter is drawn over. */
const isShown = (letter: Letter, index: number, letters: readonly Letter[]): boolean =>
  letter.text !== '\u00ad' || !isDrawnOver(letter, letters[index + 1]);

function mendWidth(letter: Letter, index: number, letters: readonly Letter[]): void {
  if (isPlain(letter) && letter.glyph.form.advance !== 1) return;
  const next = letters[index + 1];
  // Joiners are drawn with the glyph of the space, and a map can give it only one text. The room that it takes tells.
  if (letter.text === '\u200c' || letter.text === '\u200d') {
    if (isDrawnOver(letter, next)) letter.end = letter.start;
    else letter.space = next !== undefined && follows(letter, next);
  }
  // A font that lists no widths gives every glyph one em, and its writer then pulls each next glyph back.
  if (letter.glyph.form.advance !== 1 || next?.glyph.form.advance !== 1 || next.baseline !== letter.baseline) return;
  if (next.start > letter.start && next.start < letter.end - DEFAULT_WIDTH_OVERLAP * letter.size)
    letter.end = next.start;
}

function follows(previous: Letter, letter: Letter): boolean {
  const size = greater(previous.size, letter.size);
  const gap = letter.start - previous.end;
  const overlap = previous.space ? previous.end - previous.start : 0;
  return (
    Math.abs(previous.glyph.angle - letter.glyph.angle) < 1 &&
    Math.abs(letter.baseline - previous.baseline) < MAX_SHIFT * size &&
    isLikeSize(previous.size, letter.size) &&
    letter.start >= previous.start - MAX_STEP_BACK * size &&
    gap + overlap + greater(0, -previous.glyph.spacing) > -MAX_OVERLAP * size &&
    gap < MAX_GAP * size
  );
}

/** Right-to-left text, and files that draw one font at a time, give a line in pieces and out of order. */
function joinPieces(pieces: Run[]): Run[] {
  sortBy(pieces, (piece) => piece[0].baseline);
  const lines = groupWhile(
    pieces,
    (_, piece, line) => piece[0].baseline - line[0][0].baseline < SAME_BASELINE * line[0][0].size,
  );
  return gather(lines, (line) => {
    if (line.length === 1) return line;
    sortBy(line, (piece) => piece[0].start);
    return groupWhile(withGapsFilled(line), meets).map((parts) =>
      parts.length === 1 ? parts[0] : (gather(parts, (part) => part) as Run),
    );
  });
}

/** Letters that a font lacks are often drawn later from another, into the gaps that were left for them. */
function withGapsFilled(line: readonly Run[]): Run[] {
  const filled: Run[] = [];
  for (const piece of line) {
    const host = filled.at(-1);
    const woven = host && piece[0].start < lastOf(host).start ? weave(host, piece) : undefined;
    if (woven) filled[filled.length - 1] = woven;
    else filled.push(piece);
  }
  return filled;
}

/** Undefined if any letter of one would lie on a letter or a space of the other. */
function weave(host: Run, guest: Run): Run | undefined {
  if (host.length > LONGEST_WOVEN || !guest.every(({ size }) => isLikeSize(size, host[0].size))) return undefined;
  const guests = new Set(guest);
  const middleOf = ({ start, end }: Letter): number => start + end;
  const letters = [...host, ...guest].sort((a, b) => middleOf(a) - middleOf(b));
  const collides = (right: Letter, index: number): boolean => {
    const left = letters[index - 1];
    if (!left || guests.has(left) === guests.has(right)) return false;
    return left.end - right.start > MAX_INTRUSION * lesser(left.end - left.start, right.end - right.start);
  };
  return letters.some(collides) ? undefined : (letters as Run);
}

const isLikeSize = (a: number, b: number): boolean => lesser(a, b) > MIN_SIZE_RATIO * greater(a, b);

function meets(left: Run, right: Run): boolean {
  const [end, start] = [lastOf(left), right[0]];
  // Ruby spreads the ideographs under it.
  const seam = IDEOGRAPHIC.test(end.text) && IDEOGRAPHIC.test(start.text) ? MAX_GAP : MAX_SEAM;
  if (!follows(end, start) || start.start - end.end > seam * end.size) return false;
  // Two long pieces that were drawn far apart are columns that touch, not halves of a word.
  const apart = Math.abs(start.glyph.order - end.glyph.order) > 2 * (left.length + right.length);
  return !(apart && lesser(left.length, right.length) > LONGEST_FRAGMENT);
}
