// Columns that stand no further apart than words do, as a spreadsheet's right-aligned count and the text after it.
import { gather, groupWhile, lastOf, rankIn, type Some } from '../../model/sequences.ts';
import { countOf, median } from '../../model/statistics.ts';
import { type Line, lineOf } from '../lines/line.ts';
import { isAmount } from '../lines/tokens.ts';

/** In ems. Lower splits a spanning title at a plain space; higher fuses the titles of narrow columns. */
export const MIN_CELL_GAP = 0.4;
/** In ems. Words that start closer than this start together. Lower fails on scans; higher sees margins in chance. */
const SAME_MARGIN = 0.2;
/** Of the table's usual space. Lower takes kerning for a cell's padding; higher misses thin padding. */
const MIN_UNLIKENESS = 0.2;
/** Of the lines. Lower splits "3 boxes" in a few cells; higher misses a column with wrapped or empty cells. */
const MIN_ALIGNED = 0.4;

interface Gap {
  from: number;
  to: number;
}

/** Parts phrases where a figure ends and the next word starts at the same place in line after line. */
export function splitAtNarrowGaps(rows: Some<Line>[]): Some<Line>[] {
  const afterFigures: Gap[] = [];
  const spaces: number[] = [];
  for (const { words } of rows.flat()) {
    for (let index = 1; index < words.length; index++) {
      const [before, word] = [words[index - 1], words[index]] as Some<Line['words'][0]>;
      const gap = { from: before.box[2], to: word?.box[0] ?? 0 };
      if (isAmount(before.text)) afterFigures.push(gap);
      else spaces.push(gap.to - gap.from);
    }
  }
  if (afterFigures.length < 2) return rows;
  const [em, space] = [median(rows.map(([{ size }]) => size)), median(spaces)];
  const xs = groupWhile(
    afterFigures.sort((a, b) => a.to - b.to),
    (_, gap, [first]) => gap.to - first.to < SAME_MARGIN * em,
  ).flatMap((gaps) => {
    const width = median(gaps.map(({ from, to }) => to - from));
    const x = gaps[0].to - Math.min(width / 2, SAME_MARGIN * em);
    if (
      gaps.length < 2 ||
      rows.some((row) => row.some(({ words }) => words.some(({ box }) => box[0] < x && x < box[2])))
    )
      return [];
    const [head] = rows as Some<Some<Line>>;
    const titled = head.some(({ box }, index) => index > 0 && Math.abs(box[0] - gaps[0].to) < SAME_MARGIN * em);
    const unlike = gaps.length > 2 && space > 0 && width > (1 + MIN_UNLIKENESS) * space && isTitledOnBothSides(head, x);
    return (titled || unlike) &&
      gaps.length + countOf(rows, (row) => row.some(({ box }) => Math.abs(box[0] - gaps[0].to) < SAME_MARGIN * em)) >=
        MIN_ALIGNED * rows.length
      ? [x]
      : [];
  });
  if (xs.length === 0) return rows;
  const split = ({ words }: Line): Line[] =>
    groupWhile(words, (a, b) => rankIn(xs, a.box[2] - 0.1) === rankIn(xs, b.box[0] + 0.1)).map(lineOf);
  return rows.map((row) => gather(row, split) as Some<Line>);
}

const isTitledOnBothSides = (head: Some<Line>, x: number): boolean =>
  head.some(({ words }) => words[0].box[2] <= x && x <= lastOf(words).box[0]);
