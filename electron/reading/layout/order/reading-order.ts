import { boxAround, overlapX } from '../../../../shared/geometry.ts';
import type { Finding } from '../../model/finding.ts';
import { gather, groupWhile } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { type Line, rowsOf } from '../lines/line.ts';
import { isTickBox } from '../lines/tokens.ts';
import { areSideBySide, areTextColumns } from './column-tests.ts';
import { cut, type CutOptions } from './cut.ts';
import { withStoredParagraphs } from './stored-paragraphs.ts';
import { cutAtStoredSides } from './stored-sides.ts';
import { withTitleApart } from './titles-apart.ts';
import { withUnevenLines } from './uneven-lines.ts';
import { withWrappedLabels } from './wrapped-labels.ts';
import { isProse, linesIn, type Piece } from './piece.ts';

/** Fewer rows with two stretches of prose in them are a caption or a label beside the text. */
const MIN_TANGLED_ROWS = 4;
/** Of the steps from one line of prose to the next. Below it the file only stores a note or a header out of turn. */
const MIN_REORDERED = 0.2;

export interface Ordering {
  /** Each is read from top to bottom. */
  regions: Piece[][];
  findings: Finding[];
}

/** `withTables` replaces the pieces of one column that make tables. */
export function inReadingOrder(
  pieces: readonly Piece[],
  page: Omit<CutOptions, 'areColumns'>,
  withTables: (column: Piece[]) => Piece[],
): Ordering {
  const columns = gather(cut(pieces, { ...page, areColumns: areTextColumns }), cutAtStoredSides)
    .map(withUnevenLines)
    .map(withTables);
  const found = gather(
    gather(columns, (column) => cut(column, { ...page, areColumns: areSideBySide, loose: true })),
    unfolded,
  );
  const doubts = gather(columns.flat(), (piece) => piece.findings ?? []);
  const untangled = gather(found, (region) => {
    if (!isTangled(region)) return withTitleApart(region).map(withWrappedLabels);
    doubts.push({ kind: 'tangled-columns', regions: [boxAround(region)] });
    return asStored(region);
  });
  const regions = page.rightToLeft ? untangled : withStoredParagraphs(untangled);
  return { regions, findings: doubts.length > 0 ? doubts : reordered(regions) };
}

/** Puts the regions that a piece holds in its place. */
function unfolded(region: Piece[]): Piece[][] {
  if (!region.some((piece) => piece.regions)) return [region];
  const runs = groupWhile(rowsOf(region).flat(), (a, b) => !a.regions && !b.regions);
  return gather(runs, (run) => run[0].regions ?? [run]);
}

/** Several rows hold a second stretch of prose that starts at one margin. Wide spaces in a line fall anywhere. */
function isTangled(region: readonly Piece[]): boolean {
  const isRunning = (line: Line): boolean => isProse(line) && !line.words.some(({ text }) => isTickBox(text));
  const seconds = gather(rowsOf(region), (row) => linesIn(row).filter(isRunning).slice(1, 2));
  const starts = seconds.map(({ box }) => box[0]).sort((a, b) => a - b);
  const margins = groupWhile(starts, (_, start, [first]) => start - first < 1);
  return margins.some(({ length }) => length >= Math.max(MIN_TANGLED_ROWS, starts.length / 3));
}

/** Where no gutter parts text that stands side by side, the file's order is the only evidence left. */
function asStored(region: readonly Piece[]): Piece[][] {
  return groupWhile(
    region.toSorted((a, b) => a.order - b.order),
    (previous, piece) =>
      piece.box[3] > previous.box[1] &&
      (piece.box[1] < previous.box[3] || overlapX(previous.box, piece.box) > 0 || piece.box[0] < previous.box[0]),
  );
}

function reordered(regions: readonly Piece[][]): Finding[] {
  const prose = gather(regions, (region) =>
    gather(rowsOf(region), (row) => row.filter(({ line }) => line && isProse(line)).slice(0, 1)),
  );
  const places = new Map(prose.toSorted((a, b) => a.order - b.order).map((piece, place) => [piece, place]));
  const jumps = countOf(
    prose.slice(1).map((piece, index) => (places.get(piece) ?? 0) - (places.get(prose[index] as Piece) ?? 0)),
    (step) => step !== 1,
  );
  if (jumps < 3 || jumps < MIN_REORDERED * prose.length) return [];
  return [{ kind: 'reordered', regions: [boxAround(prose)], jumps, lines: prose.length }];
}
