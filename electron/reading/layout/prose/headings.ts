// A heading is a short passage that stands out from the body: by size, or by weight, colour, face or capitals.
import { DOUBTFUL_WORD } from '../../../../shared/blocks.ts';
import { type Box, grown, holdsCentre, overlapX, widthOf } from '../../../../shared/geometry.ts';
import type { Search } from '../../model/box-index.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { lastOf, type Some } from '../../model/sequences.ts';
import { type Line, wordsOf } from '../lines/line.ts';
import {
  endsSentence,
  isBullet,
  isCaption,
  isMarker,
  isSectionNumber,
  isTickBox,
  startsLowerCase,
} from '../lines/tokens.ts';
import { isEntry } from './fields.ts';
import { isBlock, type Part, type Passage } from './paragraphs.ts';
import { headingRoleOf, MOST_HEADING_LINES } from './stated-headings.ts';
import { areOneSize, type Style, textShare } from '../lines/style.ts';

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
/** Times the body's size. A line this large is a title, whatever stands around it. */
const MIN_TITLE = 1.6;
/** Times the body's size: the least that tells a face of its own from a wordy line of the body. */
const MIN_HINT_OF_SIZE = 1.03;
/** Of the characters: nearly all, since a number or a symbol may be set differently. */
const MIN_STYLED = 0.9;
/** In ems. Lower parts a value from the label over it; higher takes a section after a lead-in for a value. */
const MAX_VALUE_GAP = 2;
/** In ems: the space over a heading that has only its face or capitals to show for it. */
const MIN_SPACE_ABOVE = 0.6;

export interface HeadingContext {
  body: Style;
  /** The size of most of the document's text, or 0. */
  documentSize: number;
  figuresIn: Search<Box>;
}

/** A passage, with the parts that are read before and after it. */
export interface Surroundings {
  previous?: Passage;
  passage: Passage;
  next?: Part;
}

export function isHeading(around: Surroundings, context: HeadingContext): boolean {
  const { lines, inAddress } = around.passage;
  if (inAddress || lines.length > MOST_HEADING_LINES) return false;
  const text = lines.map((line) => line.text).join(' ');
  if (!couldBeHeading(lines, text)) return false;
  if (lines[0].size < MIN_TITLE * context.body.size && isLabelOrValue(around, text)) return false;
  return opensClauses(around, text) || standsOut(around, text, context);
}

const isRightOver = (upper: { box: Box }, lower: { box: Box }, em: number): boolean =>
  overlapX(upper.box, lower.box) > 0 && lower.box[1] > upper.box[1] && lower.box[1] - upper.box[3] < MAX_VALUE_GAP * em;

/** `Make check payable to:`, the name under it, or a line that heads an address. A title with a colon leads to text or a list. */
function isLabelOrValue({ previous, passage, next }: Surroundings, text: string): boolean {
  const { size, words } = passage.lines[0];
  if (isSectionNumber(words[0].text) || isMarker(words[0].text)) return false;
  const following = next && !isBlock(next) ? next : undefined;
  if (following?.inAddress && isRightOver(passage, following, size)) return true;
  if (/[:：]$/.test(text)) {
    if (!following) return !next || (isBlock(next) && next.kind === 'field');
    return !isMarker(following.lines[0].words[0].text) && wordsOf(following.lines).length <= MOST_WORDS;
  }
  const label = previous?.lines.length === 1 ? previous.lines[0] : undefined;
  const isLabel = label !== undefined && label.words.length <= MOST_WORDS && /[:：]$/.test(label.text);
  return isLabel && isRightOver(label, passage, size);
}

/** `4. Payment` over clause 4.1, which a scan shows with no weight and no sure size. */
function opensClauses({ passage: { lines }, next }: Surroundings, text: string): boolean {
  const number = /^(\d{1,2})\.? \p{Lu}/u.exec(text)?.[1];
  if (!number || !next || isBlock(next) || wordsOf(lines).length > MOST_WORDS || /[.,;:]$/.test(text)) return false;
  return (
    next.lines[0].text.startsWith(`${number}.1 `) && wordsOf(next.lines).length > MOST_WORDS && !isEntry(next.lines[0])
  );
}

const ENDS_IN_POSTCODE = /, [\p{Lu}.]{2,4} \d{5}(?:-\d{4})?$/u;
const DATE =
  /^(?:\d{1,2} )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ch|il|ust|ber)|e|y|\.)? (?:\d{1,2}, )?\d{4}$/i;

/** By its words alone: no date, caption, note, formula, address, row of cells or misread ornament. */
function couldBeHeading(lines: Some<Line>, text: string): boolean {
  if (text.length > LONGEST_LARGE || !/\p{L}{3}|\p{Lu}{2}|\p{Lo}{2}/u.test(text) || isCaption(text)) return false;
  if (/^(?:sources?|notes?) ?:|^\(.*\)$|^[©*†]|[=<>≤≥]|: \P{L}+$|https?:|www\.|@/iu.test(text)) return false;
  if (ENDS_IN_POSTCODE.test(text) || DATE.test(text)) return false;
  const isMisread = (word: PlacedWord): boolean => word.origin === 'ocr' && (word.confidence ?? 1) < DOUBTFUL_WORD;
  const words = wordsOf(lines);
  if (
    isBullet(lines[0].words[0].text) ||
    words.some((word) => isTickBox(word.text)) ||
    words.some((word) => word.origin === 'form') ||
    textShare(words, isMisread) > 0.5
  )
    return false;
  // "Theorem 4.10" is no sum.
  return !lines.some((line) => (isEntry(line) && !/^\S+ \d\d?\.\d\d$/.test(line.text)) || hasCellGap(line));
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
  { previous, passage, next }: Surroundings,
  text: string,
  { body, documentSize, figuresIn }: HeadingContext,
): boolean {
  const { lines, box, column } = passage;
  const [first] = lines;
  const words = wordsOf(lines);
  const ocr = first.words[0].origin === 'ocr';
  // What OCR adds to a page of real text comes out of its pictures, whose type has nothing to do with the body's.
  if (ocr && !body.ocr)
    return first.size > MIN_LARGER_IN_PICTURE * body.size && !/^\p{Ll}|,$|[^\p{L}\d\s\p{P}]|%/u.test(text);
  // A page of notes or a diagram has smaller type than the document, and not all that is larger is a heading.
  const ratio = first.size / (ocr ? body.size : Math.max(body.size, documentSize));
  const sentence = /[.,;]$/.test(text);
  const wordy = words.length > MOST_WORDS;
  if (headingRoleOf(lines) && !(sentence && wordy)) return true;
  if (ratio >= (ocr ? MIN_LARGER_IN_OCR : MIN_LARGER)) {
    return !((sentence || text.endsWith(':')) && wordy) && !(startsLowerCase(text) && (ratio < MIN_TITLE || sentence));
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
  const bold = !body.bold && textShare(words, (word) => word.bold) > MIN_STYLED;
  if (bold)
    return numbered
      ? !(sentence && wordy)
      : !sentence && !(wordy && text.endsWith(':')) && widthOf(next.box) > MIN_NEXT_WIDTH * first.size;

  const gapAbove = previous && previous.box[3] < box[3] ? box[1] - previous.box[3] : Infinity;
  const leads =
    next.box[1] > box[1] && widthOf(next.box) > 0.5 * widthOf(column) && gapAbove > MIN_SPACE_ABOVE * first.size;
  if (sentence || !leads || text.endsWith(':')) return false;
  const capitals = /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
  const ownFace = textShare(words, (word) => word.font !== body.font || word.colour !== body.colour) > MIN_STYLED;
  const subsection = numbered && /\d\.\d/.test(first.words[0].text);
  return (
    isPlainTitle({ previous, passage, next }, text) ||
    capitals ||
    (ownFace && (numbered || ratio > MIN_HINT_OF_SIZE || (ratio > 1 / MIN_HINT_OF_SIZE && !wordy))) ||
    (subsection && !wordy)
  );
}

/** A few capitalised words with a blank line on both sides, between a finished paragraph and a full one. */
function isPlainTitle({ previous, passage: { lines, box }, next }: Surroundings, text: string): boolean {
  if (!next || isBlock(next) || next.lines.length < 2 || lines.length > 1) return false;
  const { size, words } = lines[0];
  const isCapitalised = /^\p{Lu}[^\d:,]+$/u.test(text) && words.every((word) => !/^\p{Ll}{4}/u.test(word.text));
  const followsText = !previous || (previous.lines.length > 1 && endsSentence(lastOf(previous.lines).text));
  const gap = (next.box[1] - box[3]) / size;
  return (
    isCapitalised &&
    followsText &&
    words.length <= MOST_WORDS &&
    Math.abs(next.box[0] - box[0]) < size &&
    areOneSize(lines[0], next.lines[0]) &&
    /^\p{Lu}/u.test(next.lines[0].text) &&
    gap > MIN_SPACE_ABOVE &&
    gap < MAX_VALUE_GAP
  );
}
