// Wide gaps that line up are the edges of columns. Inside one paragraph or cell, two columns were zipped together.
// Down a run of lines that each stand alone, a table was missed.
import { type Box, boxAround, overlapX } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import { groupWhile } from '../model/sequences.ts';
import { countOf } from '../model/statistics.ts';
import {
  type Check,
  type CheckedPage,
  isInFigure,
  rowsAcross,
  type SeenLine,
  seenLines,
  type Segment,
} from './checked-page.ts';
import { isFigure, isWordy } from './figures.ts';

/** In ems. The edges of a column's lines differ less. Justified prose has wide gaps, but they fall anywhere. */
const SAME_EDGE = 0.25;
/** In ems. Rows of a table are no further apart. */
const MAX_ROW_GAP = 1.8;
/** A missed table has at least this many rows and columns. Two columns read as well line by line. */
const SMALLEST_TABLE = 3;

export const gutters: Check = (page) => [...zipped(page), ...missedTables(page)];

function zipped({ lines, tables, source }: CheckedPage): Finding[] {
  const passages: SeenLine[][] = groupWhile(lines, (a, b) => a.block === b.block);
  for (const { cells } of tables) for (const { words } of cells) if (words.length > 3) passages.push(seenLines(words));
  return passages.flatMap((passage) => {
    const split = passage.filter(({ segments }) => segments.length > 1);
    if (split.length < 2) return [];
    const aligned = split.slice(1).some((line, index) => shareAGutter(split[index]!, line));
    const box = boxAround(passage);
    return aligned && !isInFigure(source, box, split[0]!.em) ? [{ kind: 'zipped-columns', regions: [box] }] : [];
  });
}

/** Text on both sides, so that a list's markers and a column of line numbers do not count. */
function shareAGutter(upper: SeenLine, lower: SeenLine): boolean {
  const seconds = ({ segments }: SeenLine): Segment[] =>
    segments.filter(
      ({ text }, index) => index > 0 && (isWordy(text) || isFigure(text)) && isWordy(segments[index - 1]!.text),
    );
  return seconds(upper).some((a) => seconds(lower).some((b) => lineUp(a.box, b.box, upper.em)));
}

const lineUp = (a: Box, b: Box, em: number): boolean =>
  Math.abs(a[0] - b[0]) < SAME_EDGE * em ||
  (Math.abs(a[2] - b[2]) < SAME_EDGE * em && Math.max(a[2] - a[0], b[2] - b[0]) < 8 * em);

function missedTables({ lines, source }: CheckedPage): Finding[] {
  const short = lines.filter(({ segments }) => segments.length > 1 || segments[0]!.words.length <= 6);
  const rows = rowsAcross(short)
    .map((row) => ({ box: boxAround(row), em: row[0]!.em, segments: row.flatMap((line) => line.segments) }))
    .filter(({ segments }) => segments.length >= SMALLEST_TABLE && segments.some(({ text }) => isFigure(text)));
  const runs = groupWhile(rows, (upper, lower) => {
    const aligned = countOf(lower.segments, (a) =>
      upper.segments.some(
        (b) =>
          overlapX(a.box, b.box) > 0 &&
          (lineUp(a.box, b.box, upper.em) ||
            Math.abs(a.box[0] + a.box[2] - b.box[0] - b.box[2]) < SAME_EDGE * upper.em),
      ),
    );
    return lower.box[1] - upper.box[3] < MAX_ROW_GAP * upper.em && aligned >= SMALLEST_TABLE;
  });
  return runs.flatMap((run) => {
    const box = boxAround(run);
    return run.length >= SMALLEST_TABLE && !isInFigure(source, box, run[0].em)
      ? [{ kind: 'missed-table', regions: [box] }]
      : [];
  });
}
