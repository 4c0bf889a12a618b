// The lines of one region into paragraphs.
import type { Block } from '../../../../shared/blocks.ts';
import { type Box, boxAround, centreX, overlapX, widthOf } from '../../../../shared/geometry.ts';
import { groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { isFormula } from '../formulae/displayed.ts';
import type { Line } from '../lines/line.ts';
import {
  countsOn,
  endsSentence,
  isBullet,
  isCaption,
  isClauseNumber,
  isDash,
  isLabel,
  isSectionNumber,
  isTickBox,
  startsLowerCase,
} from '../lines/tokens.ts';
import { isProse, runsOn } from '../lines/running-text.ts';
import { IDEOGRAPHIC, readsRightToLeft } from '../scripts.ts';
import { isAddress } from '../lines/addresses.ts';
import { isEntry, isField } from './fields.ts';
import { isFixedPitch } from '../regions/listings.ts';
import { areOneSize, textShare } from '../lines/style.ts';

/** In ems beyond the usual step between baselines. Lower splits at tall formulae; higher misses spaced paragraphs. */
const PARAGRAPH_GAP = 0.28;
/** In ems. No paragraph is set more loosely than double spacing. */
const MAX_STEP = 2.6;
/** The same for full lines of prose, which pleading paper spaces by its rail whatever their size. */
const MAX_PROSE_STEP = { any: 3.2, runningOn: 3.6 };
/** In ems. Up to this step, a sentence that plainly goes on joins two lines whatever the usual step is. */
const MAX_LOOSE_STEP = 2.1;
/** In ems. The usual step for a size that has only one pair of lines to go by. */
const PLAIN_STEP = 1.35;
/** In ems. Lower takes hanging punctuation for an indent; higher misses shallow ones. */
const MIN_INDENT = 0.6;

/** In ems. Lower takes a formula that ends a paragraph for a displayed one; higher misses those set near the margin. */
const MIN_DISPLAY_INDENT = 1.8;

/** In ems. Lower takes the spaces of justified lines for tab stops; higher misses long terms. */
const MIN_TERM_GAP = 1.2;
/** Of the measure, and in ems: a title's next line follows closer than this, or the line before it is fuller. */
const MAX_TITLE_WIDTH = 0.6;
const MAX_TITLE_STEP = 1.5;

/** Of the measure. A short line that is fuller than this still runs on, as in ragged text. */
const MIN_FULL_LINE = 0.75;
/** In ems. Lower misses centred lines that were rounded; higher takes lines of like length for centred. */
const MAX_OFF_CENTRE = 0.3;
/** Of a line's characters: how much must be in one style, and how little in the next line's, for a change to part them. */
const MIN_OWN_STYLE = 0.85;
const MAX_OTHER_STYLE = 0.1;
/** In ems. Baselines that are closer belong to one line and its indices. */
const MIN_STEP = 0.8;
/** Among the steps between lines, from the smallest. The larger ones are between paragraphs. */
const USUAL_STEP_RANK = 0.4;

/** Lines that belong together, before it is known whether they are a paragraph, a heading or an item. */
export interface Passage {
  lines: Some<Line>;
  box: Box;
  /** The box of the region that it is in, shared by all the region's passages. */
  column: Box;
  /** It is one line of an address. */
  inAddress?: boolean;
  /** The place of the bookmark that names it. */
  bookmark?: number[];
}

export const passageOf = (lines: Some<Line>, column: Box): Passage => ({ lines, box: boxAround(lines), column });

/** A block is finished already: a table, a listing, or a label with its value. */
export type Part = Passage | Block;

export const isBlock = (part: Part | Line[]): part is Block => 'kind' in part;

/** The usual step between baselines, by rounded size. */
export type Steps = ReadonlyMap<number, number>;

export function stepsOf(regions: readonly (readonly Line[])[]): Steps {
  const seen = new Map<number, number[]>();
  for (const lines of regions) {
    lines.forEach((line, index) => {
      const above = lines[index - 1];
      if (
        !above ||
        !areOneSize(above, line) ||
        endsSentence(above.text) ||
        line.baseline - above.baseline < MIN_STEP * line.size
      )
        return;
      const size = Math.round(line.size);
      seen
        .set(size, seen.get(size) ?? [])
        .get(size)
        ?.push(line.baseline - above.baseline);
    });
  }
  return new Map(
    [...seen]
      .filter(([, steps]) => steps.length > 2)
      .map(([size, steps]) => [size, steps.sort((a, b) => a - b)[Math.floor(USUAL_STEP_RANK * steps.length)] ?? 0]),
  );
}

export function passagesOf(lines: readonly Line[], steps: Steps, typewritten: boolean): Passage[] {
  const column = boxAround(lines);
  const areCode = (above: Line, line: Line): boolean =>
    !typewritten && isFixedPitch(above) && isFixedPitch(line) && line.baseline - above.baseline < MAX_STEP * line.size;
  const stacks = groupWhile(lines, (above, line) => areCode(above, line) || areStacked(above, line, steps));
  return stacks.flatMap((stack): Passage[] => {
    // Lines that all start afresh are a list of names or items, however alike their lengths are.
    const isWrapped = stack
      .slice(1)
      .some((line, at) => startsLowerCase(line.text) || runsOn(stack[at]!, line) || areUncased(line));
    const measure = stack.length > 2 && isWrapped ? boxAround(stack) : column;
    if (isAddress(stack)) return stack.map((line) => ({ lines: [line], box: line.box, column, inAddress: true }));
    const isDisplayed = (line: Line): boolean =>
      isFormula(line) && (line.box[0] - column[0] > MIN_DISPLAY_INDENT * line.size || stack.every(isFormula));
    return groupWhile(
      stack,
      (above, line, group, index) =>
        areCode(above, line) ||
        (!isDisplayed(above) && !isDisplayed(line) && goesOn(group, line, stack[index + 1], measure)),
    ).map((group) => passageOf(group, column));
  });
}

/** A link in smaller type can outweigh its line, and OCR has little to judge the size of a last word by. */
const meetInOneSize = (above: Line, { words }: Line): boolean =>
  lastOf(above.words).size === words[0].size || (words.length <= 2 && words[0].origin === 'ocr');

/** No capital shows where a sentence starts in such a script. */
const areUncased = (...lines: Line[]): boolean => lines.every(({ text }) => /\p{Lo}{2}/u.test(text));

function areStacked(above: Line, line: Line, steps: Steps): boolean {
  const usual = steps.get(Math.round(line.size)) ?? PLAIN_STEP * line.size;
  const step = line.baseline - above.baseline;
  const most = isProse(above) ? MAX_PROSE_STEP[startsLowerCase(line.text) ? 'runningOn' : 'any'] : MAX_STEP;
  const loose =
    ((startsLowerCase(line.text) && /\p{Ll}/u.test(above.text)) || (isProse(above) && areUncased(above, line))) &&
    !endsSentence(above.text) &&
    lastOf(above.words).bold === line.words[0].bold &&
    step < MAX_LOOSE_STEP * line.size;
  return (
    (areOneSize(above, line) || (loose && meetInOneSize(above, line))) &&
    overlapX(above.box, line.box) > 0 &&
    (loose || step < Math.min(most * line.size, usual + PARAGRAPH_GAP * line.size))
  );
}

function changesStyle(above: Line, line: Line): boolean {
  const [end, start] = [lastOf(above.words), line.words[0]];
  if (end.bold === start.bold && end.colour === start.colour && end.font === start.font) return false;
  if (startsLowerCase(line.text)) return false;
  const isLike = (model: typeof end) => (word: typeof end) =>
    word.bold === model.bold && word.colour === model.colour && word.font === model.font;
  return (
    textShare(above.words, isLike(end)) > MIN_OWN_STYLE &&
    textShare(line.words, isLike(end)) < 0.5 &&
    textShare(above.words, isLike(start)) < MAX_OTHER_STYLE
  );
}

/** The next line's first word would have fitted on this one. */
export function endsShort(above: Line, line: Line, measure: Box): boolean {
  const rightToLeft = readsRightToLeft(above.words);
  const next = rightToLeft ? lastOf(line.words) : line.words[0];
  const needed = IDEOGRAPHIC.test(next.text) ? 2 * line.size : widthOf(next.box) + line.size;
  return (rightToLeft ? above.box[0] - measure[0] : measure[2] - above.box[2]) > needed;
}

/** A sentence can wrap into a line of fixed-pitch type, but then it fills the line before. */
function opensOrEndsCode(group: Some<Line>, line: Line, short: boolean): boolean {
  const above = lastOf(group);
  if (isFixedPitch(above) === isFixedPitch(line)) return false;
  return isFixedPitch(line) ? short || above.text.endsWith(':') : short && group.every(isFixedPitch);
}

/** Each opens with a term, and their texts start at one tab stop. */
function hangLikeTerms(first: Line, line: Line): boolean {
  const stopOf = ({ words: [term, text], size }: Line): number =>
    text && text.box[0] - term.box[2] > MIN_TERM_GAP * size ? text.box[0] : NaN;
  return (
    Math.abs(stopOf(first) - stopOf(line)) < line.size / 10 && Math.abs(first.box[0] - line.box[0]) < line.size / 10
  );
}

const opensInBold = ({ words, text }: Line): boolean => words[0].bold && /^\p{Lu}/u.test(text);

function goesOn(group: Some<Line>, line: Line, below: Line | undefined, measure: Box): boolean {
  const above = lastOf(group);
  if (/[\p{L}\d][-‐]$/u.test(above.text) && /^[\p{Ll}\d]/u.test(line.text) && isProse(above)) return true;
  if (isEntry(above) || countsOn(group[0].text, line.text) || (isField(line) && isField(group[0]))) return false;
  if (above.text.endsWith('.') && /^\p{Lu}/u.test(line.text) && isField(line) && below && isField(below)) return false;
  if (opensInBold(above) && opensInBold(line) && !lastOf(above.words).bold) return false;
  const short = endsShort(above, line, measure);
  const closed = short || endsSentence(above.text);
  if ((closed || group.length <= 2) && changesStyle(above, line)) return false;
  const first = (readsRightToLeft(line.words) ? lastOf(line.words) : line.words[0]).text;
  const shift = (line.box[0] - above.box[0]) / line.size;
  const inList = isBullet(group[0].words[0].text) || isLabel(group[0].words[0].text);
  if (isClauseNumber(first) && /[.:;]$/.test(above.text) && /^\p{Lu}/u.test(line.words[1]?.text ?? '')) return false;
  if (isTickBox(first) && line.words.length > 1) return false;
  if (line.words.length > 1 && isBullet(first) && (!isDash(first) || closed || inList)) return false;
  if (
    (isLabel(first) || isSectionNumber(first) || isCaption(line.text)) &&
    ((shift < -MIN_INDENT && group.length > 1) ||
      short ||
      (isLabel(first) && (inList || (closed && !startsLowerCase(line.words[1]?.text ?? '')))))
  )
    return false;
  if (opensOrEndsCode(group, line, short) || hangLikeTerms(group[0], line)) return false;
  // A name in lower case can follow a title, which leaves most of its line empty and is set apart.
  const isTitle = group.length === 1 && short && widthOf(above.box) < MAX_TITLE_WIDTH * widthOf(measure);
  if (isTitle && above.words[0].bold && line.baseline - above.baseline > MAX_TITLE_STEP * line.size) return false;
  if (startsLowerCase(line.text) && !endsSentence(above.text)) return true;
  if (isProse(above) && / (?:of|in|to|and|or|the|by|for|with)$/.test(above.text)) return true;
  if (Math.abs(centreX(above.box) - centreX(line.box)) < MAX_OFF_CENTRE * line.size && Math.abs(shift) > MAX_OFF_CENTRE)
    return !(short && endsSentence(above.text));
  if (short) return !endsSentence(above.text) && widthOf(above.box) > MIN_FULL_LINE * widthOf(measure);
  if (group.length > 1 && shift < -MIN_INDENT) return !closed;
  const returns = below === undefined || below.box[0] < line.box[0] - MIN_INDENT * line.size;
  return !(shift > MIN_INDENT && closed && (group.length > 1 || (returns && !inList)));
}
