// A letterhead sets its title beside an address. Read across, the title would become one of the address's lines.
import { boxAround, overlapX } from '../../../../shared/geometry.ts';
import { gather, lastOf, type Some } from '../../model/sequences.ts';
import { type Line, rowsOf } from '../lines/line.ts';
import type { Piece } from './piece.ts';

/** Times the size of the lines beside it. Lower parts a bold label from its value; higher runs a title into an address. */
const MIN_TITLE_SIZE = 1.3;
/** In ems of the title. A nearer phrase is its subtitle or its number. */
const MIN_DISTANCE = 3;
/** In ems. Lower parts an airy address; higher takes in a running header. */
const MAX_LINE_GAP = 0.9;

/** What is above, then the title and the block beside it from the left, and then the rest. */
export function withTitleApart(region: Piece[]): Piece[][] {
  const rows = rowsOf(region);
  for (const [index, row] of rows.entries()) {
    const title = row.length > 1 ? [row[0], lastOf(row)].find((piece) => isTitleIn(row, piece)) : undefined;
    if (!title) continue;
    const others = rows.map((pieces) => pieces.filter((piece) => piece !== title));
    const goesOn = (at: number): boolean => areStacked(others[at - 1], others[at]);
    let [first, end] = [index, index + 1];
    while (goesOn(first)) first--;
    while (goesOn(end)) end++;
    if (end - first < 2) continue;
    const [above, block, below] = [others.slice(0, first), others.slice(first, end), others.slice(end)];
    const sides = title === row[0] ? [[[title]], block] : [block, [[title]]];
    return [above, ...sides, below].map((part) => gather(part, (pieces) => pieces)).filter(({ length }) => length > 0);
  }
  return [region];
}

/** A large numeral is a marker or an amount, and stays with its line. */
function isTitleIn(row: Some<Piece>, { line: title }: Piece): boolean {
  if (!title || !/\p{L}{3}/u.test(title.text)) return false;
  const isBeside = (line: Line): boolean =>
    title.size > MIN_TITLE_SIZE * line.size && -overlapX(title.box, line.box) > MIN_DISTANCE * title.size;
  return row.every(({ line }) => line === title || (line && isBeside(line)));
}

function areStacked(upper: readonly Piece[] = [], lower: readonly Piece[] = []): boolean {
  const [above, below, line] = [boxAround(upper), boxAround(lower), lower[0]?.line];
  return !!line && upper.length > 0 && overlapX(above, below) > 0 && below[1] - above[3] < MAX_LINE_GAP * line.size;
}
