// How far a table reaches. From a core that is surely part of it, it grows over the lines that keep to its columns.
import { type Box, boxAround, centreX, widthOf } from '../../../../shared/geometry.ts';
import { gather, groupBy, groupWhile, lastOf, rankIn, type Some } from '../../model/sequences.ts';
import { countOf, median } from '../../model/statistics.ts';
import { type Line, lineOf } from '../lines/line.ts';
import { isAmount, isCaption, startsLowerCase } from '../lines/tokens.ts';
import { MIN_CELL_GAP } from './narrow-gaps.ts';
import { crosses } from './tiers.ts';

/** In ems. Lower loses the wrapped ends of airy cells; higher takes in a note under the table. */
const MAX_WRAP_GAP = 0.65;
/** In ems. Lower loses the upper tier of a header; higher takes in an address or a caption above it. */
const MAX_HEADER_GAP = 0.9;
/** In lines with no record among them. Lower splits a table at a wrapped cell; higher takes in the text between two tables. */
export const MAX_LONE_LINES = 6;
/** Of the columns. Lower takes notes and units beside a table for rows; higher misses sparse headers. */
const MIN_FILLED = 0.55;
/** Times the table's usual gap between lines. Lower parts a table at a subtotal; higher joins it to the next. */
const MAX_GAP_GROWTH = 1.4;

/** Of the table's width. Lower splits a table at a long label; higher takes in the paragraph between two tables. */
const MIN_PARAGRAPH_WIDTH = 0.7;

type TextRow = Some<Line>;

/** The stretch of x that a column's text covers. */
interface Span {
  from: number;
  to: number;
}

export interface Core {
  rows: readonly TextRow[];
  /** The places of its column dividers. */
  xs: readonly number[];
  /** In ems: the widest gap that it grows over, unless its own are wider. */
  maxGap: number;
  /** Where a rule or shading closes it, above and below. */
  closed?: { top: number; bottom: number };
}

interface Fit {
  /** The columns that it has text in. */
  filled: number;
  crossing: number;
  /** It has text in the first column. */
  labelled: boolean;
  figures: number;
}

/** The phrase starts in the first tenth of the table's width and takes most of it, as a line of a paragraph would. */
export const runsAcross = (phrase: Box, table: Box): boolean =>
  phrase[0] < table[0] + 0.1 * widthOf(table) && widthOf(phrase) > MIN_PARAGRAPH_WIDTH * widthOf(table);

/** Years head columns, and are no figures. */
export const isFigure = (text: string): boolean => isAmount(text) && !/^(?:19|20)\d\d\b/.test(text);

const isBold = (row: TextRow): boolean => row.every(({ words }) => words[0].bold);

const holdsFigures = (row: TextRow): boolean => row.some(({ text }, index) => index > 0 && isFigure(text));

function spansOf({ rows, xs }: Core): Span[] {
  const phrases = gather(rows, (row) => row.filter((phrase) => !crosses(phrase, xs)));
  return [...groupBy(phrases, ({ box }) => rankIn(xs, centreX(box))).values()]
    .map(boxAround)
    .map(([from, , to]) => ({ from, to }))
    .sort((a, b) => a.from - b.from);
}

/** The titles of narrow columns may stand closer than a phrase's words do. */
const cellsOf = (row: TextRow): Line[] =>
  row.length === 1 || row[0].words[0].monospace
    ? row
    : gather(row, ({ words }) => groupWhile(words, (a, b) => b.box[0] - a.box[2] < MIN_CELL_GAP * a.size).map(lineOf));

function fitOf(row: TextRow, spans: readonly Span[]): Fit {
  const filled = new Set<number>();
  let crossing = 0;
  for (const { box, size } of cellsOf(row)) {
    const first = countOf(spans, ({ to }) => to < box[0] + size / 4);
    const last = countOf(spans, ({ from }) => from < box[2] - size / 4) - 1;
    if (last > first) crossing++;
    // Text between two columns is in one that the core leaves empty.
    else filled.add((first + last) / 2);
  }
  return {
    filled: filled.size,
    crossing,
    labelled: row[0].box[0] < (spans[0]?.to ?? 0),
    figures: countOf(row.slice(1), ({ text }) => isAmount(text)),
  };
}

const fills = ({ filled, crossing }: Fit, spans: readonly Span[]): boolean =>
  crossing === 0 && filled >= Math.max(2, MIN_FILLED * spans.length);

/** In points. */
function widestGapOf({ rows, maxGap }: Core): number {
  const boxes = rows.map(boxAround);
  const gaps = boxes.slice(1).map((box, index) => box[1] - (boxes[index]?.[3] ?? 0));
  return Math.max(maxGap * median(rows.map(([{ size }]) => size)), MAX_GAP_GROWTH * median(gaps));
}

/** How many of the rows under the core, nearest first, belong to its table. */
export function rowsBelow(core: Core, rows: readonly TextRow[]): number {
  const [spans, widestGap] = [spansOf(core), widestGapOf(core)];
  const last = core.rows.at(-1);
  if (!last || spans.length < 2) return 0;
  const headed = core.rows.length > 1 && core.rows.some(holdsFigures);
  let [taken, bottom] = [0, boxAround(last)[3]];
  for (const [index, row] of rows.entries()) {
    const [box, fit, [{ size, text }]] = [boxAround(row), fitOf(row, spans), row];
    const gap = box[1] - Math.max(bottom, core.closed?.bottom ?? 0);
    if (gap > widestGap || isCaption(text) || index - taken > MAX_LONE_LINES) break;
    const headsNext = headed && gap > MAX_HEADER_GAP * size && row.length > 1 && isBold(row) && fit.figures === 0;
    if (headsNext || fit.crossing > 1 || (fit.crossing > 0 && fit.figures === 0 && !isBold(row))) break;
    const wraps =
      taken === index &&
      (index > 0 || !core.closed) &&
      gap < MAX_WRAP_GAP * size &&
      fit.crossing === 0 &&
      (!fit.labelled || startsLowerCase(text) || gap < 0);
    if (
      wraps ||
      fills(fit, spans) ||
      fit.figures > 0 ||
      (fit.labelled && fit.filled > 1 && fit.crossing === 0 && gap < size)
    )
      taken = index + 1;
    bottom = Math.max(bottom, box[3]);
  }
  return taken;
}

/** How many of the rows over the core, nearest first, belong to its table. */
export function rowsAbove(core: Core, rows: readonly TextRow[]): number {
  const [spans, widestGap] = [spansOf(core), widestGapOf(core)];
  const [first] = core.rows;
  if (!first || spans.length < 2) return 0;
  const [figured, plain] = [core.rows.some(holdsFigures), !core.rows.every(isBold)];
  const isHeader = (row: TextRow, fit: Fit): boolean =>
    fit.filled >= Math.max(2, spans.length - 1) &&
    !holdsFigures(row) &&
    (figured || isBold(row) || core.rows.length === 1) &&
    (plain || figured || core.rows.length === 1);
  let [taken, top, headed] = [0, boxAround(first)[1], isHeader(first, fitOf(first, spans))];
  for (const [index, row] of rows.entries()) {
    const [box, fit, [{ size, text }]] = [boxAround(row), fitOf(row, spans), row];
    const gap = Math.min(top, core.closed?.top ?? Infinity) - box[3];
    if (gap > widestGap || isCaption(text) || index - taken > MAX_LONE_LINES) break;
    const open = index > 0 || !core.closed;
    const close = open && taken === index && gap < MAX_HEADER_GAP * size && size < 1.2 * first[0].size;
    const overFigures =
      !fit.labelled && (row.length > 1 || isOffCentre(row, spans) || (fit.crossing === 0 && spans.length > 2));
    if (headed) {
      const tier = fills(fit, spans) && (close || fit.filled > 2);
      if (!tier && !(overFigures && (close || (open && row.length > 1)))) break;
      taken = index + 1;
    } else if (fills(fit, spans) || (fit.crossing === 0 && fit.figures > 0) || (overFigures && row.length > 1)) {
      [taken, headed] = [index + 1, isHeader(row, fit)];
    } else if (fit.crossing > 0 && fit.labelled && !isBold(row)) break;
    else if (close && overFigures) taken = index + 1;
    top = Math.min(top, box[1]);
  }
  return taken;
}

/** A title over some columns. One that is centred on the whole table is its caption. */
function isOffCentre([{ box, size }]: TextRow, spans: readonly Span[]): boolean {
  const [{ from }, { to }] = [spans[0] as Span, lastOf(spans as Some<Span>)];
  return Math.abs(centreX(box) - (from + to) / 2) > size && box[0] < to;
}
