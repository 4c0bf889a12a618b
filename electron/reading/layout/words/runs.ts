// Glyphs into runs: stretches of one line with no wide gap, in the order that they stand in.
import { greater, lesser } from '../../../../shared/geometry.ts';
import type { Glyph } from '../../model/page-content.ts';
import { gather, groupBy, groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { isAccent, isMark, seatMarks } from './accents.ts';
import { type Letter, letterOf } from './letter.ts';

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

export type Run = Some<Letter>;

export function runsOf(glyphs: readonly Glyph[]): Run[] {
  const letters = glyphs.map(letterOf).filter(isShown);
  const seated = letters.some((letter) => isMark(letter) || isAccent(letter)) ? seatMarks(letters) : letters;
  const pieces = groupWhile(seated, follows).filter((piece) => piece.some((letter) => !letter.space));
  return gather([...groupBy(pieces, (piece) => Math.round(piece[0].glyph.angle)).values()], joinPieces);
}

/** A soft hyphen that is not needed is often still in the file, as a blank that the next letter is drawn over. */
function isShown({ text, start, end }: Letter, index: number, letters: readonly Letter[]): boolean {
  return (
    text !== '\u00ad' || (end > start && Math.abs((letters[index + 1]?.start ?? Infinity) - start) > (end - start) / 2)
  );
}

function follows(previous: Letter, letter: Letter): boolean {
  const size = greater(previous.size, letter.size);
  const gap = letter.start - previous.end;
  const overlap = previous.space ? previous.end - previous.start : 0;
  return (
    Math.abs(previous.glyph.angle - letter.glyph.angle) < 1 &&
    Math.abs(letter.baseline - previous.baseline) < MAX_SHIFT * size &&
    lesser(previous.size, letter.size) > MIN_SIZE_RATIO * size &&
    letter.start >= previous.start - 0.1 * size &&
    gap + overlap + greater(0, -previous.glyph.spacing) > -MAX_OVERLAP * size &&
    gap < MAX_GAP * size
  );
}

/** Right-to-left text, and files that draw one font at a time, give a line in pieces and out of order. */
function joinPieces(pieces: Run[]): Run[] {
  pieces.sort((a, b) => a[0].baseline - b[0].baseline);
  const lines = groupWhile(
    pieces,
    (_, [letter], [[first]]) => letter.baseline - first.baseline < SAME_BASELINE * first.size,
  );
  return gather(lines, (line) => {
    line.sort((a, b) => a[0].start - b[0].start);
    return groupWhile(line, meets).map((parts) =>
      parts.length === 1 ? parts[0] : (gather(parts, (part) => part) as Run),
    );
  });
}

function meets(left: Run, right: Run): boolean {
  const [end, start] = [lastOf(left), right[0]];
  if (!follows(end, start) || start.start - end.end > MAX_SEAM * end.size) return false;
  // Two long pieces that were drawn far apart are columns that touch, not halves of a word.
  const apart = Math.abs(start.glyph.order - end.glyph.order) > 2 * (left.length + right.length);
  return !(apart && lesser(left.length, right.length) > LONGEST_FRAGMENT);
}
