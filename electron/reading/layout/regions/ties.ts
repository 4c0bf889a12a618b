// A gutter may run on through a table. There the file goes across it row after row, and it is not cut.
import { boxAround, centreY, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { gather, groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { countOf, median, shareOf } from '../../model/statistics.ts';
import { linesOf, rowsOf } from '../lines/line.ts';
import { isProse, runsOn } from '../lines/running-text.ts';
import { endsSentence, isAmount, startsLowerCase } from '../lines/tokens.ts';
import { bandsOf } from './gutters.ts';
import { linesIn, phrasesIn, type Piece, storedRunsOf } from './piece.ts';

/** In lines. Blocks that are taller on both sides may be columns of text. */
const TALLEST_CELL = 3;
/** Of a side's lines: how many are full, and how many carry on a sentence, where it is running text. */
const MIN_FULL = 0.7;
const MIN_RUNNING = 0.35;

/** In ems. Rows of numbers that are further apart are no table. */
const FURTHEST_ROW = 6;
/** Lines that start an entry, for each row of numbers. Lower ties a table to the prose in the next column. */
const MIN_ENTRIES = 0.8;

/** Of the width and the type size of the text beside them. */
const MAX_NOTE_WIDTH = 0.45;
const MAX_NOTE_SIZE = 0.92;

/** From its top to its bottom: a block on one side, and the block beside it that the file stores next. */
export type Tie = [top: number, bottom: number];

/** Each is ruled all round, and the second has labels of its own. */
export const areTwoTables = (first: readonly Piece[], second: readonly Piece[]): boolean =>
  first.some(({ frame }) => frame?.closed) &&
  second.some(
    ({ frame }) =>
      frame?.closed && shareOf(bandsOf(frame.pieces), ({ pieces }) => isAmount(pieces[0]!.line!.text)) < 1 / 3,
  );

/** Narrow running text in smaller type than the prose beside it. */
export function areSmallNotes(notes: readonly Piece[], body: readonly Piece[]): boolean {
  if (notes.length < 3 || widthOf(boxAround(notes)) > MAX_NOTE_WIDTH * widthOf(boxAround(body))) return false;
  // Most narrow columns are figures or labels.
  if (!notes.some(({ line }) => line?.words.some(({ text }) => startsLowerCase(text)))) return false;
  const [lines, text] = [linesOf(linesIn(notes)), linesOf(linesIn(body))];
  const size = median(text.map((line) => line.size));
  return (
    notes.every(({ line }) => line && line.size < MAX_NOTE_SIZE * size) &&
    shareOf(lines, (line) => startsLowerCase(line.text)) > MIN_RUNNING &&
    shareOf(text, isProse) > MIN_FULL / 2
  );
}

/** Takes the side that is read first, and then the other. */
export function tiesOf(first: readonly Piece[], second: readonly Piece[]): Tie[] {
  if (areTwoTables(first, second) || areSmallNotes(first, second) || areSmallNotes(second, first)) return [];
  return [...storedTies(first, second), ...scannedTies(first, second)];
}

/** One tie alone is a caption or a heading in the margin. */
function storedTies(first: readonly Piece[], second: readonly Piece[]): Tie[] {
  const runs = storedRunsOf(first, second);
  const ties = gather(runs.slice(1), ({ isFirst, pieces: after }, at) => {
    if (isFirst) return [];
    const before = runs[at]!.pieces;
    const [{ box: start }, { box: end }] = [after[0], lastOf(before)];
    const cell = before.filter(({ box }) => centreY(box) > Math.min(start[1], end[1]) && box[1] <= end[3]);
    const beside = after.filter(({ box }) => box[3] > start[1]);
    const [a, b] = [boxAround(cell), boxAround(beside)];
    if (!(a[1] < b[3] && b[1] < a[3] && before.some(({ box }) => box[3] > start[1] && box[1] < b[3]))) return [];
    const sides = [rowsOf(cell), rowsOf(beside)];
    const isRow =
      sides.some((rows) => rows.length <= TALLEST_CELL) || sides.every(([row, next]) => row!.length > next!.length);
    const tie: Tie = [Math.min(a[1], b[1]), Math.max(a[3], b[3])];
    return isRow ? [{ tie, cell, beside, isOneLine: Math.max(sides[0]!.length, sides[1]!.length) === 1 }] : [];
  });
  if (ties.length < 2) return [];
  // Some files store columns of prose line by line.
  const isRunning = (pieces: Piece[]): boolean => {
    const lines = linesOf(linesIn(pieces));
    const goOn = lines
      .slice(1)
      .map(
        (line, at) =>
          runsOn(lines[at]!, line) ||
          (/^\p{Lo}/u.test(line.text) && isProse(line)) ||
          (lines.length > 3 * TALLEST_CELL && isProse(line) && endsSentence(line.text)),
      );
    return (
      shareOf(lines, isProse) > MIN_FULL && shareOf(goOn, Boolean) > MIN_RUNNING && lines.length > 0.8 * pieces.length
    );
  };
  const byLine = shareOf(ties, ({ isOneLine }) => isOneLine) > MIN_FULL;
  const edgeOf = (side: 'cell' | 'beside'): Piece[] =>
    ties.map((tie) => (side === 'cell' ? lastOf(tie.cell as Some<Piece>) : tie.beside[0]!));
  if (byLine && isRunning(edgeOf('cell')) && isRunning(edgeOf('beside'))) return [];
  return ties.map(({ tie }) => tie);
}

/** OCR reads many a table by columns, so on a scan rows of numbers tie themselves to the entries that they stand beside. */
function scannedTies(first: readonly Piece[], second: readonly Piece[]): Tie[] {
  const labels = phrasesIn(first);
  if (labels[0]?.words[0].origin !== 'ocr') return [];
  const values = phrasesIn(second);
  if (!values.some(({ text }) => isAmount(text))) return [];
  // Specks and artwork read as lone digits, which name no entry.
  const entries = linesOf(labels).filter(({ text }) => /\p{L}/u.test(text));
  const rows = rowsOf(values).filter(
    (row) =>
      (isAmount(row[0].text) || countOf(row, ({ text }) => isAmount(text)) > 1) &&
      entries.some(({ box }) => overlapY(box, row[0].box) > 0),
  );
  const tables = groupWhile(rows, ([above], [below]) => below.box[1] - above.box[3] < FURTHEST_ROW * below.size);
  return gather(tables, (table): Tie[] => {
    if (table.length < 2) return [];
    const [, top, , bottom] = boxAround(table.flat());
    // The first entry may start above its numbers, and has the header over it.
    const reach = (bottom - top) / table.length;
    const beside = entries.filter(({ box }) => box[3] > top - reach && box[1] < bottom);
    const starts = countOf(beside, ({ text }) => !startsLowerCase(text));
    return starts >= Math.max(MIN_ENTRIES * table.length, beside.length / TALLEST_CELL) ? [[top - reach, bottom]] : [];
  });
}
