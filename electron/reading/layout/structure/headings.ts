// A heading is a short passage that stands out from the body: by size, or by weight, colour, face or capitals.
import { DOUBTFUL_WORD } from '../../../../shared/blocks.ts';
import { type Box, grown, holdsCentre, widthOf } from '../../../../shared/geometry.ts';
import type { Search } from '../../model/box-index.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import type { Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { type Line, wordsOf } from '../lines/line.ts';
import { isBullet, isCaption, isSectionNumber, isTickBox, startsLowerCase } from '../lines/tokens.ts';
import { isEntry } from './fields.ts';
import type { Passage } from './passage.ts';
import { type Style, textShare } from './style.ts';

/** Times the body's size. Lower takes lead paragraphs for headings; higher misses modest ones in a plain weight. */
export const MIN_LARGER = 1.14;
/** The same for OCR, whose sizes are estimates. */
const MIN_LARGER_IN_OCR = 1.3;
/** The same for a title that is a picture. Lower takes formulae and the labels of charts. */
const MIN_LARGER_IN_PICTURE = 1.8;
/** Times the body's size. Lower takes the bold labels of charts; higher misses small capitals. */
const MIN_SIZE = 0.88;
/** In characters. Lower misses wordy titles; higher takes pull quotes and bold paragraphs. */
const LONGEST_LARGE = 200;
const LONGEST_PLAIN = 120;
/** The same in words, for what has little else to show that it is a heading. */
const MOST_WORDS = 8;
/** In ems. Lower loses widely spaced titles; higher takes a table's header for one. */
const MAX_GAP = 3;
/** In ems: the text that a bold heading leads to. Lower takes the labels of charts; higher misses those over short lists. */
const MIN_NEXT_WIDTH = 5;
/** In points: how far the centre of a figure may be from a label on it. */
const FIGURE_REACH = 150;
const DEEPEST = 6;

export interface HeadingContext {
  body: Style;
  /** The size of most of the document's text, or 0. */
  documentSize: number;
  /** The sizes of the document's headings that are larger than its body, from the largest. */
  sizes: readonly number[];
  figuresIn: Search<Box>;
}

export function headingLevel(
  passage: Passage,
  previous: Passage | undefined,
  next: { box: Box } | undefined,
  context: HeadingContext,
): number | undefined {
  if (passage.inAddress || passage.lines.length > 4 || !standsOut(passage, previous, next, context)) return undefined;
  const [first] = passage.lines;
  const larger = countOf(context.sizes, (size) => size > 1.04 * first.size);
  const number = first.words[0].text;
  const depth = isSectionNumber(number) ? number.split('.').filter(Boolean).length : 1;
  return Math.min(DEEPEST, Math.max(larger + 1, depth));
}

const isTaggedHeading = (word: PlacedWord): boolean => word.tag?.roles.some((role) => /^H\d?$/.test(role)) ?? false;

/** By its words alone: no caption, note, formula, address, row of cells or misread ornament. */
function couldBeHeading(lines: Some<Line>, text: string): boolean {
  if (text.length > LONGEST_LARGE || !/\p{L}{3}|\p{Lu}{2}|\p{Lo}{2}/u.test(text) || isCaption(text)) return false;
  if (/^(?:sources?|notes?) ?:|^\(.*\)$|^[©*†]|[=<>≤≥]|https?:|www\.|@/i.test(text)) return false;
  const isMisread = (word: PlacedWord): boolean => word.origin === 'ocr' && (word.confidence ?? 1) < DOUBTFUL_WORD;
  const words = wordsOf(lines);
  if (
    isBullet(lines[0].words[0].text) ||
    words.some((word) => isTickBox(word.text)) ||
    words.some((word) => word.origin === 'form') ||
    textShare(words, isMisread) > 0.5
  )
    return false;
  return !lines.some((line) => isEntry(line) || hasCellGap(line));
}

/** The gap after a section number does not count. */
const hasCellGap = ({ words, size }: Line): boolean =>
  words.some((word, index) => {
    const before = words[index - 1];
    return (
      before !== undefined &&
      word.box[0] - before.box[2] > MAX_GAP * size &&
      !/\d\W?$/.test(before.text) &&
      !isSectionNumber(before.text)
    );
  });

function standsOut(
  passage: Passage,
  previous: Passage | undefined,
  next: { box: Box } | undefined,
  { body, documentSize, figuresIn }: HeadingContext,
): boolean {
  const { lines, box, column } = passage;
  const [first] = lines;
  const text = lines.map((line) => line.text).join(' ');
  if (!couldBeHeading(lines, text)) return false;
  const words = wordsOf(lines);
  const ocr = first.words[0].origin === 'ocr';
  // What OCR adds to a page of real text comes out of its pictures, whose type has nothing to do with the body's.
  if (ocr && !body.ocr) return first.size > MIN_LARGER_IN_PICTURE * body.size && !/[^\p{L}\d\s\p{P}]|%/u.test(text);
  // A page of notes or a diagram has smaller type than the document, and not all that is larger is a heading.
  const ratio = first.size / (ocr ? body.size : Math.max(body.size, documentSize));
  const sentence = /[.,;]$/.test(text);
  const wordy = words.length > MOST_WORDS;
  if (words.every(isTaggedHeading) && !(sentence && wordy)) return true;
  if (ratio >= (ocr ? MIN_LARGER_IN_OCR : MIN_LARGER)) {
    return !((sentence || text.endsWith(':')) && wordy) && !(startsLowerCase(text) && (ratio < 1.5 || sentence));
  }

  if (
    first.size < MIN_SIZE * body.size ||
    text.length > LONGEST_PLAIN ||
    lines.length > 2 ||
    startsLowerCase(text) ||
    !next
  )
    return false;
  if (figuresIn(grown(box, FIGURE_REACH)).some((figure) => holdsCentre(figure, box))) return false;
  if (
    previous &&
    isCaption(previous.lines[0].text) &&
    previous.lines.length === 1 &&
    previous.lines[0].words.length < 3
  )
    return false;
  const numbered = isSectionNumber(first.words[0].text);
  const bold = !body.bold && textShare(words, (word) => word.bold) > 0.9;
  if (bold) return numbered ? !(sentence && wordy) : !sentence && widthOf(next.box) > MIN_NEXT_WIDTH * first.size;

  const gapAbove = previous && previous.box[3] < box[3] ? box[1] - previous.box[3] : Infinity;
  const leads = next.box[1] > box[1] && widthOf(next.box) > 0.5 * widthOf(column) && gapAbove > 0.6 * first.size;
  if (sentence || !leads || text.endsWith(':')) return false;
  const capitals = /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
  const ownFace = textShare(words, (word) => word.font !== body.font || word.colour !== body.colour) > 0.9;
  const subsection = numbered && /\d\.\d/.test(first.words[0].text);
  return capitals || (ownFace && (numbered || ratio > 1.03 || (ratio > 0.97 && !wordy))) || (subsection && !wordy);
}
