// How far a table reaches. From a core that is surely part of it, it grows over the lines that keep to its columns.
import { type Box, boxAround, centreX, widthOf } from '../../../../shared/geometry.ts';
import { gather, groupBy, groupWhile, lastOf, rankIn, type Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { areSetAlike, isSmaller } from '../labels/pair.ts';
import { type Line, lineOf, wordsOf } from '../lines/line.ts';
import { endsSentence, isCaption, isTickBox, startsLowerCase } from '../lines/tokens.ts';
import { isProse } from '../order/piece.ts';
import { MIN_CELL_GAP } from './narrow-gaps.ts';
import { crosses } from './tiers.ts';
import { isNonYearValue, isTypedRule, isValue } from './values.ts';

/** In ems. Lower loses the wrapped ends of airy cells; higher takes in a note under the table. */
const MAX_WRAP_GAP = 0.65;
/** In ems. Lower loses the upper tier of a header; higher takes in an address or a caption above it. */
const MAX_HEADER_GAP = 0.9;
/** In lines with no record among them. Lower splits a table at a wrapped cell; higher takes in the text between two tables. */
export const MAX_LONE_LINES = 6;
/** Of the columns. Lower takes notes and units beside a table for rows; higher misses sparse headers. */
const MIN_FILLED = 0.55;
/** In ems. Lower splits a table at a blank line; higher joins it to the next. */
export const MAX_ROW_GAP = 2.4;
/** In ems from a frame's edge. Lower loses airy headers; higher takes in the table above or a running header. */
const MAX_GAP_OVER_FRAME = 1.4;
/** In ems more than between the table's rows. Lower parts totals at their own padding; higher keeps a block of its own in the table. */
export const TOTALS_GAP = 0.6;
/** In lines: how far down a core its row of titles is looked for. */
const TALLEST_HEADER = 4;
/** Times the body's size. A larger line is a heading. */
export const MAX_TITLE_SIZE = 1.18;
/** The same for a bold line after a gap. */
const MAX_BOLD_TITLE_SIZE = 1.06;
/** Of the table's width. Lower splits a table at a long label; higher takes in the paragraph between two tables. */
const MIN_PARAGRAPH_WIDTH = 0.7;

/** In words of a line with wide spaces. Lower takes a row of close titles for justified prose; higher misses short lines. */
export const MIN_LOWER_CASE = 5;

type TextRow = Some<Line>;

/** The stretch of x that a column's text covers. */
interface Span {
  from: number;
  to: number;
  holdsFigures: boolean;
}

export interface Core {
  rows: readonly TextRow[];
  /** The places of its column dividers. */
  xs: readonly number[];
  /** Where a rule or shading closes it, above and below. */
  closed?: { top: number | undefined; bottom: number | undefined };
}

interface Fit {
  /** The columns that it has text in. */
  filled: number;
  crossing: number;
  /** It has text in the first column. */
  labelled: boolean;
  figures: number;
  /** It has words under a column of figures, as the label of a total has. */
  misplaced: boolean;
}

/** The phrase starts in the first tenth of the table's width and takes most of it, as a line of a paragraph would. */
export const runsAcross = (phrase: Box, table: Box): boolean =>
  phrase[0] < table[0] + 0.1 * widthOf(table) && widthOf(phrase) > MIN_PARAGRAPH_WIDTH * widthOf(table);

const isBold = (row: TextRow): boolean => row.every(({ words }) => words[0].bold);

const holdsFigures = (row: readonly Line[]): boolean =>
  row.some(({ text }, index) => index > 0 && isNonYearValue(text));

function spansOf({ rows, xs }: Core): Span[] {
  const phrases = gather(rows, (row) => row.filter((phrase) => !crosses(phrase, xs)));
  return [...groupBy(phrases, ({ box }) => rankIn(xs, centreX(box))).values()]
    .map((own) => {
      const [from, , to] = boxAround(own);
      return { from, to, holdsFigures: 2 * countOf(own, ({ text }) => isValue(text)) >= own.length };
    })
    .sort((a, b) => a.from - b.from);
}

/** The titles of narrow columns may stand closer than a phrase's words do. */
const cellsOf = (row: TextRow): Line[] =>
  row.length === 1 || row[0].words[0].monospace
    ? row
    : gather(row, (phrase) =>
        isRunningText([phrase])
          ? [phrase]
          : groupWhile(phrase.words, (a, b) => b.box[0] - a.box[2] < MIN_CELL_GAP * a.size).map(lineOf),
      );

function fitOf(row: TextRow, spans: readonly Span[]): Fit {
  const filled = new Set<number>();
  let [crossing, misplaced] = [0, false];
  for (const { box, size, text } of cellsOf(row)) {
    const first = countOf(spans, ({ to }) => to < box[0] + size / 4);
    const last = countOf(spans, ({ from }) => from < box[2] - size / 4) - 1;
    misplaced ||=
      first > 0 && !isValue(text) && /\p{L}{3}/u.test(text) && spans[Math.max(first, last)]?.holdsFigures === true;
    if (last > first) crossing++;
    // Text between two columns is in one that the core leaves empty.
    else filled.add((first + last) / 2);
  }
  return {
    filled: filled.size,
    crossing,
    misplaced,
    labelled: row[0].box[0] < (spans[0]?.to ?? 0),
    figures: countOf(row.slice(1), ({ text }) => isValue(text)),
  };
}

const fills = ({ filled, crossing }: Fit, spans: readonly Span[]): boolean =>
  crossing === 0 && filled >= Math.max(2, MIN_FILLED * spans.length);

/** How many of the rows under the core, nearest first, belong to its table. */
export function rowsBelow(core: Core, rows: readonly TextRow[]): number {
  const [spans, last] = [spansOf(core), core.rows.at(-1)];
  if (!last || spans.length < 2) return 0;
  const em = last[0].size;
  const boxes = core.rows.slice(-4).map(boxAround);
  let widest = Math.max(0, ...boxes.slice(1).map((box, index) => box[1] - (boxes[index]?.[3] ?? 0)));
  const closed = core.closed?.bottom !== undefined;
  const figured = countOf(core.rows, holdsFigures) > 2;
  let [taken, bottom, record] = [0, boxAround(last)[3], core.rows.findLast((row) => row.length > 1) ?? last];
  for (const [index, row] of rows.entries()) {
    const [box, fit, [{ text, size }]] = [boxAround(row), fitOf(row, spans), row];
    const gap = (box[1] - Math.max(bottom, core.closed?.bottom ?? 0)) / em;
    if (gap > MAX_ROW_GAP || index - taken > MAX_LONE_LINES || isCaption(text) || isTurned(row)) break;
    if (isTypedRule(text)) {
      bottom = box[3];
      continue;
    }
    if (
      taken === index &&
      fit.crossing === 0 &&
      (!fit.labelled || startsLowerCase(text)) &&
      isStoredWithin(row, record)
    ) {
      [taken, bottom] = [index + 1, box[3]];
      continue;
    }
    if (row.length > 1) record = row;
    if ((gap > MAX_WRAP_GAP || (index === 0 && closed)) && isLooseProse(row)) break;
    if (figured && fit.misplaced && fit.figures === 0 && (row.every(isProse) || isBold(row) || taken < index)) break;
    if (fit.misplaced && fit.labelled && isLooseProse(row.slice(0, -2))) break;
    const hasBody = core.rows.length + taken > 1;
    const heads =
      row.length > 1
        ? isBold(row) && fit.figures === 0 && hasBody
        : size > (isBold(row) ? MAX_BOLD_TITLE_SIZE : MAX_TITLE_SIZE) * em;
    if (
      (heads && gap > MAX_HEADER_GAP) ||
      fit.crossing > ((fit.figures > 0 && !isNoteBesideTotal(row)) || isSectionTitle(row, spans) ? 1 : 0)
    )
      break;
    if (fit.misplaced && fit.figures > 0 && hasBody && box[1] - bottom > widest + TOTALS_GAP * em) break;
    widest = Math.max(widest, box[1] - bottom);
    const wraps = taken === index && (index > 0 || !closed) && gap < MAX_WRAP_GAP && fit.crossing === 0;
    const goesOn =
      !fit.labelled ||
      startsLowerCase(text) ||
      gap < 0 ||
      (areSetAlike(row[0], (rows[index - 1] ?? last)[0]) && !text.includes(':'));
    const sparse = fit.labelled && fit.filled > 1 && gap < MAX_HEADER_GAP;
    if ((wraps && goesOn) || sparse || fills(fit, spans) || fit.figures > 0) taken = index + 1;
    bottom = Math.max(bottom, box[3]);
  }
  return taken;
}

/** How many of the rows over the core, nearest first, belong to its table. Above its header, only upper tiers do. */
export function rowsAbove(core: Core, rows: readonly TextRow[]): number {
  const [spans, [first]] = [spansOf(core), core.rows];
  if (!first || spans.length < 2) return 0;
  const em = first[0].size;
  const wordy = core.rows.length > 1 && !core.rows.some(holdsFigures);
  const isHeader = (row: TextRow, { filled }: Fit): boolean =>
    filled >= Math.max(2, spans.length - 1) &&
    !holdsFigures(row) &&
    (!wordy || (isBold(row) && !core.rows.every(isBold)));
  const leading = core.rows.slice(0, TALLEST_HEADER);
  const titles = wordy ? [first] : (groupWhile(leading, (_, row) => !holdsFigures(row))[0] ?? []);
  let [taken, top] = [0, boxAround(first)[1]];
  let headed = !holdsFigures(first) && titles.some((row) => isHeader(row, fitOf(row, spans)));
  for (const [index, row] of rows.entries()) {
    const [box, fit, [{ text, size }]] = [boxAround(row), fitOf(row, spans), row];
    const gap = (Math.min(top, core.closed?.top ?? Infinity) - box[3]) / em;
    const open = index > 0 || core.closed?.top === undefined;
    if (gap > (open ? MAX_ROW_GAP : MAX_GAP_OVER_FRAME) || index - taken > MAX_LONE_LINES || isCaption(text)) break;
    if (isTypedRule(text)) {
      top = box[1];
      continue;
    }
    if (offersChoices(row) && !offersChoices(first)) break;
    const close = taken === index && gap < (open ? MAX_HEADER_GAP : MAX_WRAP_GAP) && size < MAX_TITLE_SIZE * em;
    const isTier =
      !fit.labelled && (row.length > 1 || isOffCentre(row, spans) || (fit.crossing === 0 && spans.length > 2));
    if (headed) {
      const isWide =
        (gap < 0 && open) || (fills(fit, spans) && (close || (open && fit.filled > 2 && !isSmaller(row[0], first[0]))));
      if (
        !isWide &&
        !(
          isTier &&
          (open
            ? close || row.length > 1
            : row.length > 1 && !holdsFigures(row) && fit.filled + fit.crossing < spans.length - 1)
        )
      )
        break;
      taken = index + 1;
    } else if (
      fills(fit, spans) ||
      (fit.crossing === 0 && (fit.figures > 0 || (row.length > 1 && (isBold(row) || gap < 0)))) ||
      (isTier && row.length > 1)
    ) {
      [taken, headed] = [index + 1, isHeader(row, fit)];
    } else if (fit.crossing > 0 && fit.labelled && !isSectionTitle(row, spans)) break;
    else if (close && open && isTier) taken = index + 1;
    top = Math.min(top, box[1]);
  }
  return taken;
}

/** The file stores it between two cells of that row, so it is the rest of one. */
function isStoredWithin([{ words }]: TextRow, record: TextRow): boolean {
  const [{ order, origin }] = words;
  return origin === 'glyphs' && record[0].words[0].order < order && order < lastOf(record).words[0].order;
}

const isRunningText = (row: TextRow): boolean =>
  countOf(wordsOf(row), ({ text }) => startsLowerCase(text)) >= MIN_LOWER_CASE;

/** A justified line falls into phrases at its wide spaces. */
const isLooseProse = (row: readonly Line[]): boolean =>
  !holdsFigures(row) &&
  countOf(row, ({ text }) => startsLowerCase(text) && text.length > 2) >= Math.max(2, row.length / 2);

const isNoteBesideTotal = ([first, second]: TextRow): boolean =>
  isProse(first) && /^\p{L}{3}/u.test(second?.text ?? '');

/** A lone line that is bold, or a few words that end well within the table and are no sentence. */
const isSectionTitle = (row: TextRow, spans: readonly Span[]): boolean =>
  row.length === 1 &&
  (isBold(row) ||
    (row[0].box[2] < (spans[spans.length >> 1]?.from ?? 0) && !isProse(row[0]) && !endsSentence(row[0].text)));

/** Tick boxes with words of their own, which need no title over them. */
export const offersChoices = (row: TextRow): boolean =>
  row.some(({ words }) => words.length > 1 && words.some(({ text }) => isTickBox(text))) && row.length > 1;

export const isTurned = (row: TextRow): boolean => row.some(({ words }) => words[0].turnedBox);

/** A title over some columns. One that is centred on the whole table is its caption. */
function isOffCentre([{ box, size }]: TextRow, spans: readonly Span[]): boolean {
  const [{ from }, { to }] = [spans[0] as Span, lastOf(spans as Some<Span>)];
  return Math.abs(centreX(box) - (from + to) / 2) > size && box[0] < to;
}
