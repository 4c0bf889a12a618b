// Tables that only the alignment of their text shows. They are looked for within one column of the page.
import { type Box, boxAround, centreX, grown } from '../../../../shared/geometry.ts';
import type { Search } from '../../model/box-index.ts';
import { gather, groupWhile, type Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { type Line, rowsOf, wordsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import { isCaption } from '../lines/tokens.ts';
import { isProse, linesIn, type Piece } from '../order/piece.ts';
import type { Grid } from './cells.ts';
import { type Edges, edgesIn } from './edges.ts';
import { isWiring } from './frames.ts';
import { isAlignedTable, isUnderFigures, runsAcross } from './grid-tests.ts';
import { readGrid } from './read-grid.ts';

/** In ems. Lower splits a table at a blank line; higher joins it to the next. */
const MAX_ROW_GAP = 2.4;
/** In lines of one phrase. Lower splits a table at a wrapped cell; higher takes in the text between two tables. */
const MAX_LONE_LINES = 6;

interface Row {
  pieces: Some<Piece>;
  phrases: Line[];
  box: Box;
  size: number;
}

/** Replaces the pieces that make up each table with one piece. */
export function withAlignedTables(
  column: Piece[],
  edges: Edges,
  figuresIn: Search<Box>,
  asPiece: (grid: Grid) => Piece,
): Piece[] {
  const rows = rowsOf(column).map(rowOf);
  if (countOf(rows, isParted) < 2) return column;
  const found = gather(candidatesIn(rows), (run) => {
    const pieces = gather(run, (row) => row.pieces);
    const box = grown(boxAround(pieces), 1);
    const own = edgesIn(edges, box);
    const grid = !isWiring({ ...own, box }) && readGrid(box, wordsOf(linesIn(pieces)), { ...own, down: [] });
    return grid && isAlignedTable(grid, false) && !isUnderFigures(grid, figuresIn(box)) ? [{ grid, pieces }] : [];
  });
  const taken = new Set(gather(found, ({ pieces }) => pieces));
  return [...column.filter((piece) => !taken.has(piece)), ...found.map(({ grid }) => asPiece(grid))];
}

function rowOf(pieces: Some<Piece>): Row {
  const lines = linesIn(pieces);
  // Evenly spaced titles look like a justified line, unless the row has few words to each gap.
  const tight =
    lines.length === 1 && isProse(lines[0] as Line) && (lines[0] as Line).words.length > 8
      ? lines
      : tightPhrasesOf(wordsOf(lines));
  const even = lines.length === 1 && tight.length > 2 && tight.every((phrase) => !/^\p{Ll}/u.test(phrase.text));
  return { pieces, phrases: even ? tight : lines, box: boxAround(pieces), size: lines[0]?.size ?? 0 };
}

const isParted = (row: Row): boolean => row.phrases.length > 1;

const isBarrier = ({ pieces, phrases }: Row): boolean =>
  pieces.some((piece) => piece.blocks) || isCaption(phrases[0]?.text ?? '');

/** Runs of rows that have several phrases, with the lone lines between them that could be cells. */
function candidatesIn(rows: readonly Row[]): Row[][] {
  const runs: Row[][] = [];
  for (const close of groupWhile(
    rows,
    (above, row) => !isBarrier(above) && !isBarrier(row) && row.box[1] - above.box[3] < MAX_ROW_GAP * row.size,
  )) {
    let run: Row[] = [];
    let lone: Row[] = [];
    const finish = (): void => {
      runs.push([...run, ...trailing(run, lone)]);
      run = [];
    };
    for (const row of close) {
      if (!isParted(row)) {
        lone.push(row);
        continue;
      }
      if (
        run.length > 0 &&
        (lone.length > MAX_LONE_LINES || lone.some((line) => runsAcross(line.box, boxAround([row, ...run.slice(-20)]))))
      )
        finish();
      run.push(...(run.length > 0 ? lone : lone.slice(-1).filter((title) => spansColumns(title, row))));
      run.push(row);
      lone = [];
    }
    finish();
  }
  return runs.filter((run) => countOf(run, isParted) >= 2);
}

/** A title close over the first row that stands clear of its left end. One centred on the whole row is a caption. */
function spansColumns(title: Row, row: Row): boolean {
  const close = row.box[1] - title.box[3] < row.size && title.size <= 1.2 * row.size;
  return (
    close &&
    title.box[0] > (row.phrases[0]?.box[2] ?? 0) &&
    centreX(title.box) > centreX(row.box) + row.size &&
    title.box[2] < row.box[2] + row.size
  );
}

/** The wrapped ends of the last row's cells. */
function trailing(run: readonly Row[], lone: readonly Row[]): Row[] {
  const last = run.at(-1);
  const end = lone.findIndex((row, index) => {
    const above = lone[index - 1] ?? last;
    const under = last?.phrases.some(
      (phrase, place) =>
        Math.abs(phrase.box[0] - row.box[0]) < row.size && (place > 0 || /^\p{Ll}/u.test(row.phrases[0]?.text ?? '')),
    );
    return !above || !under || row.box[1] - above.box[3] > 0.5 * row.size;
  });
  return end < 0 ? [...lone] : lone.slice(0, end);
}
