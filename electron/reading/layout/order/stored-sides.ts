// Terms beside an invoice's totals, or an address beside its particulars. Their lines would pass for the rows of one
// table, but the file stores all of one side and then all of the other.
import { boxAround, centreY } from '../../../../shared/geometry.ts';
import { groupWhile, partition, type Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { hasPostalLines } from '../labels/side-by-side.ts';
import { isTotal } from '../labels/totals.ts';
import { areLevel, type Line, linesOf } from '../lines/line.ts';
import { notesBesideTotals, type Sides } from './notes-beside-totals.ts';
import { isProse, linesIn, type Piece } from './piece.ts';

/** In ems, between two lines of one side. Lower parts the last total from the others; higher takes in the next block. */
const MAX_GAP = 2;
/** In ems: how much higher than the right side the left may start. */
const MAX_HEAD_START = 1.5;
/** In phrases. A longer side is a column of the page. */
const LONGEST_SIDE = 60;
/** More such places in one column are the rows of a table, whose first cells span several lines of figures. */
const MOST_PLACES = 2;

/** Cuts a column into what stands above, the two sides, and what stands below. */
export function cutAtStoredSides(column: Piece[]): Piece[][] {
  const stored = column.toSorted((a, b) => a.order - b.order);
  const found: Sides[] = [];
  for (let index = 1; index < stored.length && found.length <= MOST_PLACES; index++) {
    const sides = sidesAt(stored, index);
    if (sides && areBlocks(sides) && standAlone(sides, column)) found.push(sides);
  }
  if (found.length === 0) found.push(...notesBesideTotals(column).filter((sides) => standAlone(sides, column)));
  if (found.length === 0 || found.length > MOST_PLACES) return [column];
  const parts: Piece[][] = [];
  let rest = column;
  for (const [left, right] of found.sort(([a], [b]) => boxAround(a)[1] - boxAround(b)[1])) {
    const [, top, , bottom] = boxAround([...left, ...right]);
    const [above, others] = partition(rest, ({ box }) => centreY(box) < top);
    parts.push(above, left, right);
    rest = others.filter(({ box }) => centreY(box) > bottom);
  }
  return [...parts, rest].filter(({ length }) => length > 0);
}

/** The pieces before and after a place where the file climbs back up and to the right. */
function sidesAt(stored: readonly Piece[], index: number): Sides | undefined {
  const [{ line: end }, { line: start }] = [stored[index - 1] as Piece, stored[index] as Piece];
  if (
    end?.words[0].origin !== 'glyphs' ||
    !start ||
    start.box[0] < end.box[2] ||
    start.baseline > end.baseline - end.size / 10
  )
    return undefined;
  const before = stored.slice(Math.max(0, index - LONGEST_SIDE), index);
  const left = before.slice(
    1 +
      before.findLastIndex(
        ({ line, box }) => !line || box[2] > start.box[0] || box[3] < start.box[1] - MAX_HEAD_START * line.size,
      ),
  );
  const edge = boxAround(left)[2];
  const [right = []] = groupWhile(
    stored.slice(index, index + LONGEST_SIDE),
    (above, { line, box }) =>
      !!line && box[0] > edge && box[3] > above.box[1] && box[1] - above.box[3] < MAX_GAP * (above.line?.size ?? 0),
  );
  return [left, right];
}

function areBlocks([left, right]: Sides): boolean {
  const rows = groupWhile(linesIn(right), (a, b) => areLevel(a.box, b.box));
  const isPair = (row: Some<Line>): boolean => row.length === 2 || /\p{L}: \S/u.test(row[0].text);
  if (rows.length < 2) return false;
  const lines = linesOf(linesIn(left));
  if (rows.every(isTotal)) return lines.some(isProse);
  return lines.length === left.length && hasPostalLines(lines) && countOf(rows, isPair) > 1;
}

function standAlone([left, right]: Sides, column: readonly Piece[]): boolean {
  const [, top, , bottom] = boxAround([...left, ...right]);
  return countOf(column, ({ box }) => top <= centreY(box) && centreY(box) <= bottom) === left.length + right.length;
}
