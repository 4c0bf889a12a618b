// A heading is a short passage that stands out from the body: by size, or by weight, colour, face or capitals.
import { type Box, grown, holdsCentre, widthOf } from '../../../../shared/geometry.ts';
import type { Search } from '../box-index.ts';
import { wordsOf } from '../lines/line.ts';
import { isBullet, isCaption, isSectionNumber, startsLowerCase } from '../lines/tokens.ts';
import type { PlacedWord } from '../sheet.ts';
import { countOf } from '../statistics.ts';
import { isEntry } from './fields.ts';
import type { Passage } from './passage.ts';
import { type Style, textShare } from './style.ts';

/** Times the body's size. Lower takes lead paragraphs for headings; higher misses modest ones in a plain weight. */
export const MIN_LARGER = 1.14;
/** The same for OCR, whose sizes are estimates. */
const MIN_LARGER_IN_OCR = 1.3;
/** Times the body's size. Lower takes the bold labels of charts; higher misses small capitals. */
const MIN_SIZE = 0.88;
/** In characters. Lower misses wordy titles; higher takes pull quotes and bold paragraphs. */
const LONGEST_LARGE = 200;
const LONGEST_PLAIN = 120;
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
  if (passage.lines.length > 4 || !standsOut(passage, previous, next, context)) return undefined;
  const [first] = passage.lines;
  const larger = countOf(context.sizes, (size) => size > 1.04 * first.size);
  const number = first.words[0].text;
  const depth = isSectionNumber(number) ? number.split('.').filter(Boolean).length : 1;
  return Math.min(DEEPEST, Math.max(larger + 1, depth));
}

const isTaggedHeading = (word: PlacedWord): boolean => word.tag?.roles.some((role) => /^H\d?$/.test(role)) ?? false;

function standsOut(
  passage: Passage,
  previous: Passage | undefined,
  next: { box: Box } | undefined,
  { body, documentSize, figuresIn }: HeadingContext,
): boolean {
  const { lines, box, column } = passage;
  const [first] = lines;
  const text = lines.map((line) => line.text).join(' ');
  if (
    text.length > LONGEST_LARGE ||
    !/\p{L}{3}|\p{Lu}{2}|\p{Lo}{2}/u.test(text) ||
    isCaption(text) ||
    lines.some(isEntry)
  )
    return false;
  if (/^(?:sources?|notes?) ?:|^\(.*\)$|^©/i.test(text)) return false;
  const words = wordsOf(lines);
  if (
    isBullet(first.words[0].text) ||
    /[=<>≤≥]|https?:|www\.|@/.test(text) ||
    words.some((word) => word.origin === 'form')
  )
    return false;
  const ocr = first.words[0].origin === 'ocr';
  // A page of notes or a diagram has smaller type than the document, and not all that is larger is a heading.
  const ratio = first.size / (ocr ? body.size : Math.max(body.size, documentSize));
  const sentence = /[.,;]$/.test(text);
  if (words.every(isTaggedHeading) && !(sentence && words.length > 8)) return true;
  if (ratio >= (ocr ? MIN_LARGER_IN_OCR : MIN_LARGER))
    return (
      !((sentence || text.endsWith(':')) && words.length > 8) && !(startsLowerCase(text) && (ratio < 1.5 || sentence))
    );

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
  if (bold) return !sentence || (numbered && words.length < 10);
  const gapAbove = previous && previous.box[3] < box[3] ? box[1] - previous.box[3] : Infinity;
  const leads = next.box[1] > box[1] && widthOf(next.box) > 0.5 * widthOf(column) && gapAbove > 0.6 * first.size;
  if (sentence || !leads || text.endsWith(':')) return false;
  const capitals = /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
  const ownFace = textShare(words, (word) => word.font !== body.font || word.colour !== body.colour) > 0.9;
  return (
    capitals ||
    (ownFace && (numbered || ratio > 1.03 || (ratio > 0.97 && words.length <= 8))) ||
    (numbered && /\d\.\d/.test(first.words[0].text) && words.length <= 10)
  );
}
