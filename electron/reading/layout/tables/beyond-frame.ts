// A frame may leave out its table's header, its last rows, or the labels of its rows.
import { type Box, boxAround, centreY, holdsCentre } from '../../../../shared/geometry.ts';
import type { Search } from '../../model/box-index.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { lastOf, rankIn, type Some } from '../../model/sequences.ts';
import { countOf, shareOf } from '../../model/statistics.ts';
import { areLevel, type Line, rowsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import { isAmount, startsLowerCase } from '../lines/tokens.ts';
import { isProse } from '../order/piece.ts';
import { isDrawn, isDrawnAt, isRuled } from './divider.ts';
import { type Edges, SNAP } from './edges.ts';
import { type Core, rowsAbove, rowsBelow } from './extent.ts';
import type { Frame } from './frames.ts';
import { type Columns, readColumns } from './read-grid.ts';
import { isNonYearValue } from './values.ts';

/** In points: how far from the frame rows are first looked for. It is doubled while they go on. */
const FIRST_REACH = 100;
/** Of the frame's rows. Lower takes text that happens to stand beside a table; higher misses labels with gaps among them. */
const MIN_LABELLED = 0.7;
/** Of the labels, those that start in lower case. Lower misses labels that wrap; higher takes a column of prose for labels. */
const MAX_RUNNING_ON = 0.2;
/** In points: how far to each side the other half of a line is looked for. */
const WIDEST_WORD = 50;

type TextRow = Some<Line>;

/** The box of the whole table, which is the frame's own if nothing is left out. Undefined if the frame has no columns. */
export function beyondFrame(frame: Frame, inside: Columns, wordsIn: Search<PlacedWord>): Box | undefined {
  const rowsIn = (box: Box): TextRow[] => rowsOf(tightPhrasesOf(wordsIn(box)));
  // A line of prose that runs past a narrow table would look like a row of it, if it were cut to the table's width.
  const wholeRowsIn = (box: Box): TextRow[] =>
    rowsOf(
      tightPhrasesOf(wordsIn([box[0] - WIDEST_WORD, box[1], box[2] + WIDEST_WORD, box[3]])).filter((phrase) =>
        phrase.words.some((word) => holdsCentre(box, word.box)),
      ),
    );
  const [, top, right, bottom] = frame.box;
  const unlabelled = shareOf(inside.lines, ([first]) => isAmount(first.text)) > 0.5;
  const beside = unlabelled || inside.columns.some(isRuled) ? rowsIn([0, top, frame.box[0], bottom]) : [];
  const labels = unlabelled ? labelsBeside(inside.lines, beside) : labelsStoredWith(inside.lines, beside);
  // Accounts rule each column of figures on its own. Such rules frame nothing, and the table is found by its alignment.
  if (labels.length > 0 && !inside.columns.some(isDrawn)) return undefined;
  const left = Math.min(frame.box[0], ...labels.map(({ box }) => box[0] - 1));
  const framed = labels.length > 0 ? readColumns(wordsIn([left, top, right, bottom]), frame) : inside;
  if (!framed || framed.columns.length === 0) return undefined;

  const closing = (y: number): number | undefined =>
    frame.across.some(({ at }) => Math.abs(at - y) < SNAP) ? y : undefined;
  const core: Core = {
    rows: framed.lines,
    xs: framed.columns.map(({ at }) => at),
    closed: { top: closing(top), bottom: closing(bottom) },
  };
  // Stripes may stop at any row, but a grid ends with its last box.
  const { lines, columns, drawnRows } = framed;
  const isGrid =
    drawnRows.length > 2 &&
    columns.every((divider) => lines.slice(2).every(([{ box }]) => isDrawnAt(divider, centreY(box))));
  const boxed =
    isGrid || (columns.every(isRuled) && (lines.length > 2 || lines.flat().some(({ text }) => isNonYearValue(text))));
  const above = taken(
    (reach) => rowsIn([left, top - reach, right, top]).reverse(),
    (rows) => rowsAbove(core, rows),
    top,
  );
  const below = boxed
    ? []
    : taken(
        (reach) => wholeRowsIn([left, bottom, right, bottom + reach]),
        (rows) => rowsBelow(core, rows),
        bottom,
      );
  if (labels.length + above.length + below.length === 0) return frame.box;
  return [left, above.length > 0 ? boxAround(above)[1] : top, right, below.length > 0 ? boxAround(below)[3] : bottom];
}

function taken(rowsWithin: (reach: number) => TextRow[], count: (rows: TextRow[]) => number, from: number): Line[] {
  for (let reach = FIRST_REACH; ; reach *= 2) {
    const rows = rowsWithin(reach);
    const kept = rows.slice(0, count(rows));
    if (Math.abs(centreY(kept.at(-1)?.[0].box ?? [0, from, 0, from]) - from) < reach / 3) return kept.flat();
  }
}

/** The nearest phrases on the left, if the file stores each right before a row of the frame. */
function labelsStoredWith(rows: readonly TextRow[], beside: readonly TextRow[]): Line[] {
  const starts = rows.map(([{ words }]) => words[0].order).sort((a, b) => a - b);
  const opensRow = ({ words, text }: Line): boolean =>
    words[0].origin === 'glyphs' &&
    /[\p{L}\d]/u.test(text) &&
    (starts[rankIn(starts, words[0].order)] ?? Infinity) <= words[0].order + text.length + 2;
  const nearest = beside.map(lastOf);
  return countOf(nearest, opensRow) >= Math.max(2, nearest.length / 2) ? nearest : [];
}

/** The nearest phrases on the left, if they stand level with the rows of figures. A column of prose does not. */
function labelsBeside(rows: readonly TextRow[], beside: readonly TextRow[]): Line[] {
  const nearest = beside.map(lastOf);
  const middles = nearest.map(({ box }) => centreY(box));
  const figures = rows.filter(([first]) => isAmount(first.text));
  const labelOf = ([first]: TextRow): Line | undefined => {
    const place = rankIn(middles, centreY(first.box));
    return [nearest[place - 1], nearest[place]].find((label) => label && areLevel(label.box, first.box));
  };
  const runsOn =
    shareOf(nearest, ({ text }) => startsLowerCase(text)) > MAX_RUNNING_ON ||
    shareOf(nearest, (line) => isProse(line) && line.words.length > 5) > 0.5;
  const named = shareOf(figures, (row) => /\p{L}/u.test(labelOf(row)?.text ?? ''));
  return figures.length > 1 && named >= MIN_LABELLED && !runsOn && nearest.length <= 2 * rows.length ? nearest : [];
}

/** Lines run in through a side of the box that no rule closes, so that it would take only their ends. */
export function cutsLines(
  box: Box,
  inside: readonly PlacedWord[],
  wordsIn: Search<PlacedWord>,
  { down }: Edges,
): boolean {
  const [left, top, right, bottom] = box;
  const beside = [
    ...wordsIn([left - WIDEST_WORD, top, left, bottom]),
    ...wordsIn([right, top, right + WIDEST_WORD, bottom]),
  ];
  if (beside.length === 0) return false;
  const outside = new Set(beside);
  const near = inside.filter((word) => word.box[0] < left + WIDEST_WORD || word.box[2] > right - WIDEST_WORD);
  const sides = down.filter(({ at }) => Math.min(Math.abs(at - left), Math.abs(at - right)) < 2 * SNAP);
  const isCut = ({ words, box: line }: Line): boolean =>
    words.some((word) => outside.has(word)) &&
    !words.every((word) => outside.has(word)) &&
    !sides.some(({ at, from, to }) => line[0] < at && at < line[2] && from < centreY(line) && centreY(line) < to);
  return countOf(tightPhrasesOf([...near, ...beside].sort((a, b) => a.order - b.order)), isCut) > 1;
}
