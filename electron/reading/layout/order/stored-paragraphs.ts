// Two captions side by side, or a paragraph beside an icon, have no clean gutter between them. Read row by row they
// would be zipped together, but the file stores each whole.
import { boxAround, centreX, widthOf } from '../../../../shared/geometry.ts';
import { gather, groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { areStoredInTurn, joined, type Line, rowsOf } from '../lines/line.ts';
import { linesIn, type Piece } from './piece.ts';

/** In ems. A wider gap in a line is between cells. */
const WIDEST_SPACE = 2.5;
/** In ems between baselines. Lower misses airy paragraphs; higher takes the next row for the next line. */
const STEP = { least: 0.8, most: 1.7 };
/** In ems: the indent of a first line, or the hang of a list's item. */
const MAX_INDENT = 2.5;
/** In words of two lines. Fewer are labels or units, one under the other. */
const FEWEST_WORDS = 4;

interface StoredLine {
  pieces: Some<Piece>;
  line: Line;
}

/** Gives each paragraph that something stands in the middle of a region of its own, where its first line was. */
export function withStoredParagraphs(regions: Piece[][]): Piece[][] {
  const read = regions.map(rowsOf);
  if (read.every((rows) => rows.every(({ length }) => length === 1))) return regions;
  const rowOf = new Map(gather(read.flat(), (row) => row.map((piece): [Piece, Some<Piece>] => [piece, row])));
  const isZipped = ({ pieces: upper }: StoredLine, { pieces: lower }: StoredLine): boolean =>
    rowOf.get(upper[0])?.at(-1) !== lastOf(upper) || rowOf.get(lower[0])?.[0] !== lower[0];
  const zipped = paragraphsIn(rowOf)
    .filter((lines) =>
      lines.some((lower, index) => {
        const upper = lines[index - 1];
        return upper && runsOn(upper.line, lower.line) && isZipped(upper, lower);
      }),
    )
    .map((lines) => gather(lines, ({ pieces }) => pieces));
  if (zipped.length === 0) return regions;
  const [taken, starts] = [new Set(zipped.flat()), new Map(zipped.map((pieces) => [pieces[0], pieces]))];
  return gather(read, (rows) => {
    const kept = rows.flat().filter((piece) => starts.has(piece) || !taken.has(piece));
    return groupWhile(kept, (a, b) => !starts.has(a) && !starts.has(b)).map((run) => starts.get(run[0]) ?? run);
  });
}

function paragraphsIn(rowOf: ReadonlyMap<Piece, Some<Piece>>): Some<StoredLine>[] {
  const lines = groupWhile(
    [...rowOf.keys()].filter(({ line }) => line).sort((a, b) => a.order - b.order),
    (a, b) => rowOf.get(a) === rowOf.get(b) && Math.abs(b.box[0] - a.box[2]) < WIDEST_SPACE * (a.line as Line).size,
  ).map((own) => ({ pieces: own, line: joined(linesIn(own) as Some<Line>) }));
  const stacks = groupWhile(lines, (upper, lower) => isNextLine(upper.line, lower.line));
  return gather(stacks, (stack) => {
    const margin = boxAround(stack.map(({ line }) => line))[2];
    const isFull = (upper: Line, { words, size }: Line): boolean =>
      upper.box[2] + widthOf(words[0].box) + size > margin;
    return groupWhile(stack, ({ line: upper }, { line: lower }) => runsOn(upper, lower) || isFull(upper, lower));
  });
}

function isNextLine(upper: Line, lower: Line): boolean {
  const step = (lower.baseline - upper.baseline) / lower.size;
  return (
    step > STEP.least &&
    step < STEP.most &&
    areStoredInTurn(upper, lower) &&
    (Math.abs(lower.box[0] - upper.box[0]) < MAX_INDENT * lower.size ||
      Math.abs(centreX(lower.box) - centreX(upper.box)) < lower.size)
  );
}

const runsOn = (upper: Line, lower: Line): boolean =>
  upper.words.length + lower.words.length >= FEWEST_WORDS &&
  /\p{L}{2}[-,]?$/u.test(upper.text) &&
  /^\p{Ll}{2}/u.test(lower.text);
