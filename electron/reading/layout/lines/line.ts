import {
  type Box,
  boxAround,
  centreX,
  centreY,
  heightOf,
  overlapX,
  overlapY,
  widthOf,
  lesser,
} from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather, lastOf, type Some, sortBy, sortedBy } from '../../model/sequences.ts';

/** Words on one baseline, from left to right: a whole line, or a phrase of one. */
export interface Line {
  words: Some<PlacedWord>;
  box: Box;
  /** Of most of its text, as is the baseline. */
  size: number;
  baseline: number;
  text: string;
}

/** Of the lower box's height. Lower joins tightly set lines; higher gives indices lines of their own. */
const MIN_ROW_OVERLAP = 0.5;
/** Times a line's height. Type this tall can be level with two lines. */
const TALL = 1.5;
/** In heights of a line. Less that lies under other text is an index under an exponent. */
const MIN_STACKED = 3;

/** In ems. The edges or centres of a column's cells differ less. */
const SAME_EDGE = 0.55;

export function lineOf(words: Some<PlacedWord>): Line {
  // A majority vote in one pass (Boyer and Moore), weighted by length.
  let typical = words[0];
  let lead = 0;
  let text = '';
  for (let i = 0; i < words.length; i++) {
    const word = words[i]!;
    lead += Math.abs(word.size - typical.size) < 0.05 * word.size ? word.text.length : -word.text.length;
    if (lead < 0) typical = word;
    lead = Math.abs(lead);
    text += text === '' ? word.text : ` ${word.text}`;
  }
  return { words, box: boxAround(words), size: typical.size, baseline: typical.baseline, text };
}

export const wordsOf = (lines: readonly Line[]): PlacedWord[] => gather(lines, (line) => line.words);

export function joined(phrases: Some<Line>): Line {
  if (phrases.length === 1) return phrases[0];
  const words = wordsOf(phrases) as Some<PlacedWord>;
  const blanks = words.filter(({ text }) => text.includes('__'));
  // A value that was typed into a blank belongs where the blank is.
  const fillsBlank = ({ box }: Line, at: number): boolean =>
    at > 0 && blanks.some((word) => overlapX(word.box, box) > widthOf(box) / 2 && !phrases[at]!.words.includes(word));
  return lineOf(phrases.some(fillsBlank) ? words.sort((a, b) => centreX(a.box) - centreX(b.box)) : words);
}

export const areLevel = (a: Box, b: Box): boolean =>
  overlapY(a, b) >= MIN_ROW_OVERLAP * lesser(heightOf(a), heightOf(b));

/** Their left edges, right edges or centres are no more than `slack` ems apart. */
export const linesUp = ({ box: a, size }: Line, { box: b }: Line, slack: number = SAME_EDGE): boolean =>
  Math.min(Math.abs(a[0] - b[0]), Math.abs(a[2] - b[2]), Math.abs(centreX(a) - centreX(b))) < slack * size;

/** The file stores the second right after the first. A repaired or hidden glyph may lie between them. */
export function areStoredInTurn(first: Line, second: Line): boolean {
  const [end, start] = [lastOf(first.words), second.words[0]];
  return end.origin === 'glyphs' && start.order > end.order && start.order <= end.order + end.text.length + 3;
}

/** Of a row's height. Smaller text is an index. */
const FULL = 0.8;
/** Of a line's height: how far the middles of its phrases lie apart. */
const SAME_MIDDLE = 0.15;

const liesUnder = (box: Box, upper: Box): boolean =>
  overlapX(upper, box) > MIN_STACKED * heightOf(box) && !areLevel(upper, box);

const sharesMiddle = (box: Box, other: Box): boolean => centreY(box) - centreY(other) < SAME_MIDDLE * heightOf(box);

/** A tall sign, or a line of another column, can be level with two lines that stand one under the other. */
const isSecondLine = (box: Box, row: readonly { box: Box }[], widest: Box): boolean =>
  (heightOf(widest) > TALL * heightOf(box) || heightOf(box) > FULL * heightOf(widest)) &&
  row.some((upper) => liesUnder(box, upper.box));

/** Takes from the row's end what is on the line of `box`. */
const takeLine = <T extends { box: Box }>(row: T[], box: Box): T[] =>
  row.splice(row.findLastIndex((other) => !sharesMiddle(box, other.box)) + 1);

/** Rows from the top, each from the left. */
export function rowsOf<T extends { box: Box }>(items: readonly T[]): Some<T>[] {
  const sorted = sortedBy(items, ({ box }) => centreY(box));
  if (!sorted[0]) return [];
  // Measuring against the widest so far keeps a row from creeping down through indices and tall signs.
  let widest = sorted[0].box;
  let row: Some<T> = [sorted[0]];
  const rows = [row];
  for (let i = 1; i < sorted.length; i++) {
    const item = sorted[i]!;
    const { box } = item;
    const isLevel = areLevel(widest, box);
    const isBridged = isLevel && !sharesMiddle(box, row[0].box) && isSecondLine(box, row, widest);
    if (isLevel && !isBridged) row.push(item);
    else rows.push((row = isBridged ? [item, ...takeLine(row, box)] : [item]));
    if (!isLevel || isBridged || widthOf(box) > widthOf(widest)) widest = box;
  }
  return rows.map((each) => sortBy(each, ({ box }) => box[0]));
}

export const linesOf = (phrases: readonly Line[]): Line[] => rowsOf(phrases).map(joined);
