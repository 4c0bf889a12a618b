// A recursive XY-cut (Nagy and Seth) that prefers gutters to gaps, so that columns survive gaps that happen to line up.
import { type Box, boxAround } from '../../../../shared/geometry.ts';
import { gather, groupWhile, partition } from '../../model/sequences.ts';
import { areStoredInTurn, type Line } from '../lines/line.ts';
import { type ColumnTest, isStoredInBlocks } from './column-tests.ts';
import { type Band, bandsOf, type Gutter, guttersOf } from './gutters.ts';
import { isProse, linesIn, type Piece } from './piece.ts';

/** Real pages nest a few deep; the limit bounds the time on others. */
const MAX_DEPTH = 12;

/** In ems. Lower takes the last lines off two blocks; higher parts a line across the page at a gap above it. */
const FAR_BELOW = 4;

/** In ems. Lower cuts columns where a file draws one paragraph late; higher runs two stories together. */
const SECTION_GAP = 1.2;

/** Fewer rows across a gutter are a running header or a strip of labels. */
const FEWEST_ROWS = 3;

export interface CutOptions {
  areColumns: ColumnTest;
  /** The size of the page's text. */
  em: number;
  rightToLeft: boolean;
  /** The pieces are loose blocks, between which a gutter may run on by chance. */
  loose?: boolean;
}

const piecesOf = (bands: readonly Band[]): Piece[] => gather(bands, (band) => band.pieces);

const sidesOf = (bands: readonly Band[], { left, right }: Gutter): [Piece[], Piece[]] =>
  partition(piecesOf(bands), (piece) => piece.box[0] < (left + right) / 2);

/** Regions in reading order, each to be read from top to bottom. */
export function cut(pieces: readonly Piece[], options: CutOptions, depth = 0): Piece[][] {
  if (pieces.length === 0) return [];
  if (pieces.length === 1 || depth > MAX_DEPTH) return [[...pieces]];
  const bands = bandsOf(pieces);
  const chosen: Gutter[] = [];
  for (const gutter of guttersOf(bands, options.em)) {
    if (chosen.some(({ first, last }) => gutter.first <= last && first <= gutter.last)) continue;
    const holds = (part: Gutter): boolean =>
      options.areColumns(...sidesOf(bands.slice(part.first, part.last + 1), part));
    const part = (options.loose ? partsOf(gutter, bands, options.em) : [withoutRows(gutter, bands)]).find(holds);
    if (part) chosen.push(part);
  }
  if (chosen.length === 0) return [[...pieces]];

  const parts: Piece[][] = [];
  let next = 0;
  for (const gutter of chosen.sort((a, b) => a.first - b.first)) {
    parts.push(piecesOf(bands.slice(next, gutter.first)));
    next = gutter.last + 1;
    for (const section of sectionsOf(bands.slice(gutter.first, next), gutter, options)) {
      const sides = sidesOf(section, gutter);
      parts.push(...(options.rightToLeft ? sides.reverse() : sides));
    }
  }
  parts.push(piecesOf(bands.slice(next)));
  return gather(parts, (part) => cut(part, options, depth + 1));
}

/** The gutter between two columns may run on through a table over or under them, whose rows the file stores across it. */
function withoutRows(gutter: Gutter, bands: readonly Band[]): Gutter {
  const sides = bands.slice(gutter.first, gutter.last + 1).map((band) => sidesOf([band], gutter).map(linesIn));
  const hasProse = ([, right = []]: Line[][]): boolean => right.some(isProse);
  const [from, to] = [sides.findIndex(hasProse), sides.findLastIndex(hasProse)];
  const rows = sides.flatMap(([left = [], right = []], index) => {
    const [end, start] = [left.at(-1), right[0]];
    return end && start && left.length + right.length > 2 && areStoredInTurn(end, start) ? [index] : [];
  });
  const [above, below] = [rows.filter((index) => index < from), rows.filter((index) => index > to)];
  if (from < 0 || rows.length > above.length + below.length) return gutter;
  return {
    ...gutter,
    first: gutter.first + (above.length >= FEWEST_ROWS ? Math.max(...above) + 1 : 0),
    last: below.length >= FEWEST_ROWS ? gutter.first + Math.min(...below) - 1 : gutter.last,
  };
}

/** The gutter short of a lone line far below, and then only as far as it has something on both sides. */
function partsOf(gutter: Gutter, bands: readonly Band[], em: number): Gutter[] {
  const [above, below] = [bands[gutter.last - 1], bands[gutter.last] as Band];
  const isLoneLine =
    gutter.last > gutter.first + 1 &&
    above &&
    below.top - above.bottom > FAR_BELOW * em &&
    below.bottom - below.top < 2 * em &&
    sidesOf([below], gutter).every(({ length }) => length > 0);
  const whole = { ...gutter, last: gutter.last - (isLoneLine ? 1 : 0) };
  const [left, right] = sidesOf(bands.slice(whole.first, whole.last + 1), gutter).map(boxAround) as [Box, Box];
  const last = bands.findLastIndex(({ top }, index) => index <= whole.last && top < Math.min(left[3], right[3]));
  return last >= whole.first && last < whole.last ? [whole, { ...whole, last }] : [whole];
}

/** One gutter can serve several sets of columns, one under another. Only the file's own order can tell. */
function sectionsOf(bands: Band[], gutter: Gutter, { rightToLeft, em }: CutOptions): Band[][] {
  if (!isStoredInBlocks(...sidesOf(bands, gutter))) return [bands];
  const isSecond = (piece: Piece): boolean => piece.box[0] < (gutter.left + gutter.right) / 2 === rightToLeft;
  const earliestFrom: number[] = [];
  let earliest = Infinity;
  for (const band of bands.toReversed()) {
    for (const piece of band.pieces) earliest = Math.min(earliest, piece.order);
    earliestFrom.push(earliest);
  }
  earliestFrom.reverse();
  let [latest, secondBegun] = [-Infinity, false];
  return groupWhile(bands, (above, below, _section, index) => {
    for (const piece of above.pieces) latest = Math.max(latest, piece.order);
    secondBegun ||= above.pieces.some(isSecond);
    const ends = secondBegun && latest < (earliestFrom[index] ?? 0) && below.top - above.bottom > SECTION_GAP * em;
    if (ends) secondBegun = false;
    return !ends;
  });
}
