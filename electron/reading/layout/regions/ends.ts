// Whether two runs of aligned rows, one under the other, are one region. Only their ends that face each other count.
import { type Box, boxAround, overlapX } from '../../../../shared/geometry.ts';
import { gather, groupWhile, type Some, sortedBy } from '../../model/sequences.ts';
import { countOf, sumOf } from '../../model/statistics.ts';
import { type Line, linesUp, wordsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import { isProse } from '../lines/running-text.ts';
import { endsSentence, isCaption, isNonYearValue, isSectionNumber, isTypedRule } from '../lines/tokens.ts';
import { HEADING_SIZE } from './frames.ts';
import { type Band, bandsOf } from './gutters.ts';
import { opened, phrasesIn } from './piece.ts';

/** In ems of white: between two lines of a cell; two rows that touch; a header and its table; and any two rows. */
export const GAP = { line: 0.85, touching: 1.2, header: 2.6, most: 5 };
/** In ems. */
export const SAME_GAP = 0.15;
/** Of the phrases of some rows: how many must stand in the columns of others, to be one table with them. */
const MIN_FITTED = 0.65;
/** In rows, and in bands: how far from its end a region's columns are looked for. */
const SAMPLE = { rows: 12, bands: 100 };

/** Bands of the column, both included. */
export interface Span {
  first: number;
  last: number;
}

/** The rows at one end of a span that have several phrases, and the columns that they make. */
export interface End {
  rows: Some<Line>[];
  columns: Box[];
  framed: boolean;
  closed: boolean;
}

export const isSplit = ({ pieces, gapStarts }: Band): boolean =>
  gapStarts.length > 2 || pieces.some(({ line }) => !line);
export const isLoose = ({ pieces }: Band): boolean => pieces.every(({ line }) => line);
export const gapOver = (bands: readonly Band[], index: number, em: number): number =>
  (bands[index]!.top - bands[index - 1]!.bottom) / em;
export const phrasesOfBands = (bands: readonly Band[]): Line[] => phrasesIn(gather(bands, ({ pieces }) => pieces));

export function endOf(
  { first, last }: Span,
  bands: readonly Band[],
  end: 'top' | 'bottom',
  count: number = SAMPLE.rows,
): End {
  const near = <T>(items: T[]): T[] => (end === 'top' ? items.slice(0, count) : items.slice(-count));
  const from = end === 'top' ? first : Math.max(first, last - SAMPLE.bands);
  const split = near(bands.slice(from, Math.min(last, from + SAMPLE.bands) + 1).filter(isSplit));
  const rows = near(
    gather(split, (band) => (isLoose(band) ? [band] : bandsOf(opened(band.pieces))))
      .filter(({ gapStarts }) => gapStarts.length > 2)
      .map((band) => phrasesIn(band.pieces))
      .filter((row): row is Some<Line> => row.length > 1),
  );
  // A row with few phrases may have one that spans columns.
  const fullest = Math.max(...rows.map(({ length }) => length));
  const columns = columnsOf(gather(rows, (row) => (3 * row.length >= 2 * fullest ? row : [])));
  const frames = gather(split, ({ pieces }) => gather(pieces, ({ frame }) => (frame ? [frame] : [])));
  return { rows, columns, framed: frames.length > 0, closed: frames.some(({ closed }) => closed) };
}

function columnsOf(phrases: readonly Line[]): Box[] {
  let reach = -Infinity;
  return groupWhile(
    sortedBy(phrases, ({ box }) => box[0]),
    (before, { box }) => box[0] < (reach = Math.max(reach, before.box[2])),
  ).map(boxAround);
}

export const columnsUnder = ({ box }: Line, { columns }: End): number =>
  countOf(columns, (column) => overlapX(column, box) > 0);

export const isInFirstColumn = ({ box }: Line, { columns }: End): boolean => box[0] < columns[0]![2];

const hasFigure = (row: readonly Line[] = []): boolean => row.slice(1).some(({ text }) => isNonYearValue(text));

export function areOneRegion(upper: Span, lower: Span, bands: readonly Band[], em: number): boolean {
  let gap = 0;
  for (let index = upper.last + 1; index <= lower.first; index++) gap = Math.max(gap, gapOver(bands, index, em));
  if (gap > GAP.most) return false;
  const below = endOf(lower, bands, 'top');
  const whole = endOf(upper, bands, 'bottom');
  // Several small tables may have run together above, and only the last of them has these columns.
  const near = whole.columns.length < below.columns.length ? endOf(upper, bands, 'bottom', 2) : whole;
  const above = near.columns.length > whole.columns.length ? near : whole;
  if (above.rows.length === 0 || below.rows.length === 0) return false;
  const [few, many] = above.columns.length < below.columns.length ? [above, below] : [below, above];
  const between = phrasesOfBands(bands.slice(upper.last + 1, lower.first)).filter(({ text }) => !isTypedRule(text));
  const crossing = between.filter(
    (line) => isInFirstColumn(line, many) && columnsUnder(line, many) > 1 && columnsUnder(line, few) > 1,
  );
  const size = Math.max(...[...above.rows.at(-1)!, ...below.rows[0]!].map((line) => line.size));
  const isText = crossing.length > 2 || crossing.some((line) => endsSentence(line.text) && isProse(line));
  const rowsBelow = [...below.rows, phrasesOfBands(bands.slice(lower.last + 1, lower.last + 2))];
  // Rows of figures with no header of their own need the one above, whatever heads their section.
  const needsHeader = few.columns.length > 3 && hasFigure(below.rows[0]);
  if (isText || between.some((line) => isCaption(line.text) || (!needsHeader && isHeading(line, size, many))))
    return false;
  const touching = gap < GAP.touching && crossing.length === 0;
  if (
    hasOwnHeader(rowsBelow) &&
    (above.framed && below.framed ? above.rows.length > 1 : !touching && hasFigure(above.rows.at(-1)))
  )
    return false;
  if (above.closed && below.closed) {
    const [a, b] = [boxAround(bands[upper.last]!.pieces), boxAround(bands[lower.first]!.pieces)];
    const isHeaderAlone = above.rows.length === 1 && !hasFigure(above.rows[0]) && above.columns.length > 2;
    if (Math.abs(a[0] - b[0]) + Math.abs(a[2] - b[2]) > em || gap > GAP.header || !(isHeaderAlone || needsHeader))
      return false;
  } else if (above.closed || below.closed) {
    const [framed, loose] = above.closed ? [above, below] : [below, above];
    const areTitles = loose === above && touching && tightPhrasesOf(wordsOf(loose.rows.at(-1)!)).length > 2;
    const isSparse = 2 * loose.columns.length <= framed.columns.length && !areTitles;
    if ((between.length > 0 && !touching) || gap > GAP.header || isSparse) return false;
  }
  // Two lists of labels lose nothing by being apart, and what is between them may be a heading, unless it is a cell's text.
  const standsApart = (line: Line): boolean =>
    isInFirstColumn(line, many) && line.box[1] - bands[upper.last]!.bottom > GAP.line * em;
  if (
    many.columns.length < 3 &&
    !touching &&
    between.some(standsApart) &&
    (between.length < 4 || crossing.length > 0 || between.some(({ words }) => words[0].bold))
  )
    return false;

  const isHeader = above.rows.length <= 2 && gap < GAP.header && crossing.length === 0;
  const others = many.rows.flat();
  return fitsIn(few, many, (line) => {
    const [inOne, linedUp] = [columnsUnder(line, many) === 1, others.some((other) => linesUp(line, other))];
    // Evenly spaced titles pass for a justified line.
    const isNear = touching || tightPhrasesOf(line.words).length > 1;
    if (isNear && isHeader && few === above && !isInFirstColumn(line, many)) return true;
    if (touching && columnsUnder(line, many) === 0 && !isInFirstColumn(line, many)) return true;
    return touching || isHeader ? inOne || linedUp : inOne && linedUp;
  });
}

const isHeading = ({ size, words }: Line, cellSize: number, { columns }: End): boolean =>
  size > HEADING_SIZE * cellSize ||
  (columns.length <= 3 && words.length > 1 && words[0].bold && isSectionNumber(words[0].text));

const YEAR_OR_DAY = /\b(?:19|20)\d\d\b|\p{L} \d\d?,/gu;

/** Its first row has no number but a date's, and has a title for most of the figures in a row under it. */
const hasOwnHeader = ([first = [], ...rest]: readonly (readonly Line[])[]): boolean =>
  !hasFigure(first) &&
  !first.some(({ text }) => /\d/.test(text.replace(YEAR_OR_DAY, ''))) &&
  rest.some(
    (row) =>
      hasFigure(row) && (3 * first.length > 2 * row.length || (first.length === row.length - 1 && first.length > 1)),
  );

/** Phrases of a row that share one column of the others count once: they are something else, as a note and its mark. */
function fitsIn(few: End, many: End, fits: (line: Line) => boolean): boolean {
  const placeOf = ({ box }: Line): Box => many.columns.find((column) => overlapX(column, box) > 0) ?? box;
  const fitted = sumOf(few.rows, (row) => new Set(row.filter(fits).map(placeOf)).size);
  return fitted >= MIN_FITTED * sumOf(few.rows, (row) => columnsOf(row).length);
}
