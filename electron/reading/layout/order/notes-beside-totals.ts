// Terms or bank details beside an invoice's totals, told by where they stand. Scans have no stored order to tell by.
import { boxAround, centreY, overlapX } from '../../../../shared/geometry.ts';
import { gather, groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { isMoney, isTotal } from '../labels/totals.ts';
import { isSmaller } from '../labels/pair.ts';
import { joined, type Line, linesOf, rowsOf } from '../lines/line.ts';
import { isAmount, isSum } from '../lines/tokens.ts';
import { isProse, linesIn, type Piece } from './piece.ts';

/** In ems, between two totals or two lines of the note. Lower parts the last total; higher takes in the next block. */
const MAX_GAP = { totals: 2, note: 0.8 };
/** In rows. More are a table. */
const MOST_TOTALS = 6;
/** In ems. Baselines that are closer belong to one row of a table. */
const SAME_BASELINE = 0.15;

/** In ems. A wider gap in a line is between cells. */
const WIDEST_SPACE = 2.5;

export type Sides = [left: Piece[], right: Piece[]];

export function notesBesideTotals(column: readonly Piece[]): Sides[] {
  const rows = rowsOf(column);
  const runs = groupWhile(gather(rows, totalAtEndOf), (upper, lower) => {
    const [above, { box, line }] = [lastOf(upper), lastOf(lower)];
    return overlapX(above.box, box) > 0 && box[1] - above.box[3] < MAX_GAP.totals * (line as Line).size;
  });
  return gather(runs, (run): Sides[] => {
    if (run.length < 2 || run.length > MOST_TOTALS) return [];
    const right = run.flat();
    const [edge, top, , bottom] = boxAround(right);
    const isBeside = ({ box }: Piece): boolean => top <= centreY(box) && centreY(box) <= bottom;
    const stacks = groupWhile(
      gather(rows, (row) => (row.length === 1 || isBeside(row[0]) ? row.filter(({ box }) => box[2] < edge) : [])),
      (above, { box, line }) => !!line && box[1] - above.box[3] < MAX_GAP.note * line.size,
    );
    const left = stacks.filter((stack) => stack.some(isBeside)).flat();
    const labels = linesIn(run.map(([label]) => label));
    return left.every(({ line }) => line) && isNote(linesOf(linesIn(left)), labels) ? [[left, right]] : [];
  });
}

function totalAtEndOf(row: Some<Piece>): Some<Piece>[] {
  if (!/\d[.,]\d\d|\p{Sc}/u.test(lastOf(row).line?.text ?? '')) return [];
  const start = row.findLastIndex(({ line }) => !line || !isMoney(line));
  const end = row.slice(start) as Some<Piece>;
  const lines = linesIn(end) as Some<Line>;
  return row[start]?.line && (isTotal(lines) || isSum(joined(lines).text)) ? [end] : [];
}

const holdsCells = ({ words, text, size }: Line): boolean =>
  isAmount(text) || words.some(({ box }, index) => box[0] - (words[index - 1]?.box[2] ?? box[0]) > WIDEST_SPACE * size);

/** The first column of a table would stand on the baselines of its rows, in their type. */
function isNote(lines: readonly Line[], labels: readonly Line[]): boolean {
  const isRowWith = (line: Line, label: Line): boolean =>
    Math.abs(line.baseline - label.baseline) < SAME_BASELINE * label.size && !isSmaller(line, label);
  const isHeaded = lines.length > 1 && lines[0]?.text.endsWith(':');
  return (
    lines.some((line) => isProse(line) || line.words.length > 3) &&
    !lines.some(holdsCells) &&
    countOf(labels, (label) => lines.some((line) => isRowWith(line, label))) <
      (isHeaded ? labels.length : Math.min(2, lines.length))
  );
}
