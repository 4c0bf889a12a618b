// The rows at the top and bottom of a page that are placed as furniture is.
import { type Box, centreX, centreY, overlapX } from '../../../../shared/geometry.ts';
import type { Rule } from '../../model/page-content.ts';
import type { Leaf, PageWords } from '../../model/page-words.ts';
import { gather, lastOf, type Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { joined, type Line, linesUp, rowsOf, wordsOf } from '../lines/line.ts';
import { phrasesOf, tightPhrasesOf } from '../lines/phrases.ts';
import { sizeOf } from '../lines/style.ts';
import { isAmount, isCaption } from '../lines/tokens.ts';
import { isProse } from '../lines/running-text.ts';
import { stretchesOf } from '../regions/aligned.ts';
import { linesIn, pieceOfLine } from '../regions/piece.ts';
import { isUpright } from '../../model/turns.ts';
import { type Folio, folioOf, isMoneyOrLoneNumber, isPageNumber, namesPage } from './page-numbers.ts';

/** Of the page's height. Lower misses the headers of books with wide margins; higher takes first lines. */
export const MARGIN = 0.14;
/** The same for a page number alone, and for the outermost row of facing pages, which seldom fill their sheet. */
export const WIDE_MARGIN = 0.22;
/** In ems. Lower takes the first line of the body; higher misses headers that sit close. */
const MIN_GAP = 0.7;
/** In ems. Lower parts an airy table from its last row; higher ties a header to the table under it. */
const MAX_ROW_GAP = 2.4;
/** In ems. Lower takes the value under a label for a page number; higher keeps page numbers that sit close. */
const MAX_VALUE_GAP = 1.5;
/** In ems: how far beyond a row the frame of its table may start. */
const MAX_PADDING = 1.2;
/** Of the page's height: room for the rows that follow the last one in the margin. */
const LOOK_AHEAD = 0.08;
const MOST_ROWS = 4;

export type Side = 'header' | 'footer';

export interface MarginRow {
  side: Side;
  /** From the edge of the page to its middle, in points. */
  depth: number;
  phrases: Some<Line>;
  line: Line;
  folio?: Folio;
  leaf?: Leaf;
  /** How it stands to the next row in: parted by white space, close, or one of the same table or form. */
  stance: 'apart' | 'close' | 'tied';
}

/** Each side's rows, from the edge of the page inwards. */
export function marginRowsOf({ words, rules, height, leaf }: PageWords): MarginRow[] {
  return gather(['header', 'footer'] as const, (side) => {
    const depthOf = (box: Box): number => (side === 'header' ? centreY(box) : height - centreY(box));
    const edge = words.reduce((least, word) => Math.min(least, depthOf(word.box)), Infinity);
    const reach = Math.max(MARGIN * height, Math.min(edge, WIDE_MARGIN * height)) + LOOK_AHEAD * height;
    const rows = rowsOf(phrasesOf(words.filter((word) => depthOf(word.box) < reach && isUpright(word))));
    if (side === 'footer') rows.reverse();
    const tabular = phrasesOfTables(rows.flat());
    return gather(rows.slice(0, MOST_ROWS), (phrases): MarginRow[] => {
      const line = joined(phrases);
      const depth = depthOf(line.box);
      const margin = phrases === rows[0] && (leaf !== undefined || isPageNumber(line.text)) ? WIDE_MARGIN : MARGIN;
      if (depth + line.size / 2 > margin * height || isCaption(line.text) || isFramed(line, side, rules)) return [];
      // A typewriter sets the dashes round a number far from it.
      const folio = folioOf(phrases) ?? (/^[-–—] .+ [-–—]$/.test(line.text) ? folioOf([line]) : undefined);
      if (tabular.has(phrases[0]) && !folio) return [];
      return [
        { side, depth, phrases, line, folio, leaf, stance: stanceOf(phrases, line, rows[rows.indexOf(phrases) + 1]) },
      ];
    });
  });
}

/** A header can have a few rows that line up. With figures in them, or many cells, they are a table. */
function phrasesOfTables(phrases: readonly Line[]): Set<Line> {
  const isRecord = (row: Some<Line>): boolean =>
    row.length > 2 && (row.length > 3 || countOf(row, ({ text }) => isAmount(text)) > 1);
  if (!rowsOf(phrases).some(isRecord)) return new Set();
  const stretches = stretchesOf(
    phrases.map((line) => pieceOfLine(line, ({ order }) => order)),
    sizeOf(wordsOf(phrases)),
  ).map(({ aligned, pieces }) => (aligned ? linesIn(pieces) : []));
  return new Set(stretches.filter((lines) => countOf(rowsOf(lines), isRecord) > 1).flat());
}

function stanceOf(row: Some<Line>, line: Line, next: Some<Line> | undefined): MarginRow['stance'] {
  if (!next) return 'apart';
  const inner = joined(next);
  const gap = Math.max(inner.box[1] - line.box[3], line.box[1] - inner.box[3]) / line.size;
  // The evenly spaced titles of narrow columns pass for justified lines.
  const cells = row.length < next.length && next.length > 2 ? (tightPhrasesOf(line.words) as Some<Line>) : row;
  if (!namesPage(line.text) && (cells.length > 1 ? isRowWith(cells, next, gap) : isValueOf(line, next, gap)))
    return 'tied';
  // Old books centre the page number right under the last line.
  const centred =
    next.length === 1 && isProse(inner) && Math.abs(centreX(line.box) - centreX(inner.box)) < 2 * line.size;
  return gap > MIN_GAP || (centred && isPageNumber(line.text)) ? 'apart' : 'close';
}

/** A header's two ends are flush with two columns of prose, and with the ends of any table, and are no row of them. */
function isRowWith(row: Some<Line>, next: Some<Line>, gap: number): boolean {
  if (gap > MAX_ROW_GAP || next.length < 2 || next.every(isProse) || 2 * row.length < next.length) return false;
  const isClear = (number: Line): boolean =>
    !next.some((cell) => overlapX(number.box, cell.box) > 0 && !isProse(cell) && /\d/.test(cell.text));
  if (row.length <= 3 && row.some((phrase) => isPageNumber(phrase.text) && isClear(phrase))) return false;
  const isOver = (phrase: Line): boolean =>
    next.some((cell) => (row.length > 2 ? overlapX(phrase.box, cell.box) > 0 : linesUp(phrase, cell)));
  const spansCells = row.some(({ box }) => countOf(next, (cell) => overlapX(box, cell.box) > 0) > 1);
  return !spansCells && countOf(row, isOver) >= Math.max(2, Math.min(row.length, next.length) - 1);
}

/** A lone figure in line with a label or with another figure. */
const isValueOf = (line: Line, next: Some<Line>, gap: number): boolean =>
  gap < MAX_VALUE_GAP &&
  isMoneyOrLoneNumber(line.text) &&
  next.some((phrase) => linesUp(line, phrase) && (!isProse(phrase) || phrase.text.endsWith(':')));

/** The sides of a table's frame start at its first row. A border round the page or the text starts further out. */
function isFramed({ box, size, words }: Line, side: Side, rules: readonly Rule[]): boolean {
  const crossing = rules.filter(
    ({ horizontal, box: rule }) => !horizontal && rule[1] < box[1] + size / 2 && rule[3] > box[3] - size / 2,
  );
  const runsInwards = ({ box: rule }: Rule): boolean =>
    (side === 'header' ? rule[3] - box[3] : box[1] - rule[1]) > MAX_PADDING * size;
  const startsHere = ({ box: rule }: Rule): boolean =>
    (side === 'header' ? box[1] - rule[1] : rule[3] - box[3]) < MAX_PADDING * size;
  const parts = ({ box: rule }: Rule): boolean => rule[0] > words[0].box[2] && rule[2] < lastOf(words).box[0];
  return crossing.length > 1 && crossing.some((rule) => parts(rule) || (startsHere(rule) && runsInwards(rule)));
}
