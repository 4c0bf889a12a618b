// Wide gaps that line up are the edges of columns. Inside one paragraph or cell, two columns were zipped together.
// Down a run of lines that each stand alone, a table was missed.
import { type Box, boxAround, overlapX } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import { groupWhile } from '../model/sequences.ts';
import { countOf } from '../model/statistics.ts';
import { type Check, type CheckedPage, rowsAcross, type SeenLine, seenLines, type Segment } from './checked-page.ts';
import { isMoneyLike, isFigure, isWordy } from './figures.ts';

/** In ems. The edges of a column's lines differ less. Justified prose has wide gaps, but they fall anywhere. */
const SAME_EDGE = 0.25;
/** Of a segment's characters. */
const MIN_LETTERS = 0.75;
/** In ems. Rows of a table are no further apart. */
const MAX_ROW_GAP = 1.8;
/** A missed table has at least this many rows and columns. Two columns read as well line by line. */
const SMALLEST_TABLE = 3;

export const gutters: Check = (page) => [...zipped(page), ...missedTables(page), ...closedGaps(page)];

function zipped({ lines, tables }: CheckedPage): Finding[] {
  const passages: SeenLine[][] = groupWhile(lines, (a, b) => a.block === b.block);
  for (const { cells } of tables) for (const { words } of cells) if (words.length > 3) passages.push(seenLines(words));
  return passages.flatMap((passage) => {
    const split = passage.filter(({ segments }) => segments.length > 1);
    if (split.length < 2) return [];
    const aligned = split.slice(1).some((line, index) => shareAGutter(split[index]!, line));
    const box = boxAround(passage);
    return aligned ? [{ kind: 'zipped-columns', regions: [box] }] : [];
  });
}

/** Two lines of text on each side. Read across, a term with its meaning or a title with its page is still right. */
function shareAGutter(upper: SeenLine, lower: SeenLine): boolean {
  return splitsOf(upper).some(([above, right]) =>
    splitsOf(lower).some(([below, next]) => {
      const terms = above.words.length === 1 && below.words.length === 1 && !/^[(\p{Ll}]/u.test(below.text);
      const justified =
        right.words.length + next.words.length === 2 && Math.abs(right.box[2] - next.box[2]) < SAME_EDGE * upper.em;
      return !terms && !justified && Math.abs(right.box[0] - next.box[0]) < SAME_EDGE * upper.em;
    }),
  );
}

/** Pairs of neighbouring segments, both mostly letters, which leaders and formulae are not. */
function splitsOf({ segments }: SeenLine): [Segment, Segment][] {
  const isText = ({ text }: Segment): boolean =>
    isWordy(text) && text.replace(/[^\p{L}\d ]/gu, '').length > MIN_LETTERS * text.length;
  // Each choice of a form is whole by itself.
  if (segments.every(({ text }) => /[☐☒]/.test(text))) return [];
  // In a justified line every gap is wide.
  if (segments.length > 2 && segments.every(({ words }) => words.length === 1)) return [];
  return segments
    .slice(1)
    .flatMap((right, index): [Segment, Segment][] =>
      isText(right) && isText(segments[index]!) ? [[segments[index]!, right]] : [],
    );
}

const lineUp = (a: Box, b: Box, em: number): boolean =>
  Math.abs(a[0] - b[0]) < SAME_EDGE * em ||
  (Math.abs(a[2] - b[2]) < SAME_EDGE * em && Math.max(a[2] - a[0], b[2] - b[0]) < 8 * em);

function missedTables({ lines }: CheckedPage): Finding[] {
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
    return run.length >= SMALLEST_TABLE && !areContents(run) ? [{ kind: 'missed-table', regions: [box] }] : [];
  });
}

/** Each row opens with the number of a section, and ends with a page that is no lower than the one before. */
function areContents(rows: readonly SeenLine[]): boolean {
  const pages = rows.map(({ segments }) => Number(/^\d{1,4}$/.exec(segments.at(-1)!.words.at(-1)!.text)?.[0]));
  return rows.every(
    ({ segments }, index) =>
      /^\w{1,2}(?:\.\d+)*\.?$/.test(segments[0]!.words[0]!.text) && pages[index]! >= (pages[index - 1] ?? 0),
  );
}

/** Rows of a label and one amount, which stands now in one column and now in another. As lines they lose which. */
function closedGaps({ lines }: CheckedPage): Finding[] {
  const rows = rowsAcross(lines).flatMap((row) => {
    const segments = row.flatMap((line) => line.segments).sort((a, b) => a.box[0] - b.box[0]);
    const [label, amount] = segments;
    return segments.length === 2 && isWordy(label!.text) && isMoneyLike(amount!.text)
      ? [{ box: boxAround(row), em: row[0]!.em, amount: amount!.box }]
      : [];
  });
  const runs = groupWhile(
    rows,
    (upper, lower) =>
      lower.box[1] - upper.box[3] < MAX_ROW_GAP * upper.em && Math.abs(upper.box[0] - lower.box[0]) < upper.em,
  );
  return runs.flatMap((run) => {
    const amounts = run.map(({ amount }) => amount).sort((a, b) => a[0] - b[0]);
    const columns = groupWhile(amounts, (a, b) => lineUp(a, b, run[0].em));
    const apart = columns.length === 2 && overlapX(columns[0]!.at(-1)!, columns[1]![0]) < 0;
    const box = boxAround(run);
    return run.length >= SMALLEST_TABLE && apart ? [{ kind: 'missed-table', regions: [box] }] : [];
  });
}
