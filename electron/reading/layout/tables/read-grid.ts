// The grid of an area that may be a table, from whatever edges it has and from how its text lines up.
import { type Box, centreX, centreY } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather, groupBy, groupWhile, partition, rankIn, type Some } from '../../model/sequences.ts';
import { sumOf } from '../../model/statistics.ts';
import { joined, type Line, lineOf, rowsOf } from '../lines/line.ts';
import { marks, tightPhrasesOf } from '../lines/phrases.ts';
import { isAmount, isDash, isLeader } from '../lines/tokens.ts';
import { type Grid, gridOf } from './cells.ts';
import { columnsOf, withoutHalfColumns } from './columns.ts';
import { betweenText, type Divider, dividersOf, isDrawnAt, isRuled } from './divider.ts';
import { type Edge, type Edges } from './edges.ts';
import { MIN_CELL_GAP, splitAtNarrowGaps } from './narrow-gaps.ts';
import { rowDividersOf } from './rows.ts';
import { areInTwoCells } from './table-tags.ts';
import { isTypedRule } from './values.ts';

/** In points from the baseline. Lower takes underlines for the rules of rows; higher drops the rules of tight rows. */
const UNDERLINE_REACH = 4;
/** In ems. Lower takes an underlined space for a rule; higher drops the rule under a narrow column. */
const UNDERLINE_OVERHANG = 0.3;
/** A grid with more slots for each word is a chart's or a map's, and would be slow to fill. */
const MAX_SLOTS_PER_WORD = 12;

export interface Columns {
  /** Each line of the table, as phrases from the left. */
  lines: Some<Line>[];
  columns: Divider[];
  drawnRows: Divider[];
}

const isTooFine = (rows: readonly Divider[], columns: readonly Divider[], words: number): boolean =>
  (rows.length + 1) * (columns.length + 1) > MAX_SLOTS_PER_WORD * words;

/** `given` holds the places of the column dividers, where they are known. */
export function readColumns(
  allWords: readonly PlacedWord[],
  edges: Edges,
  given?: readonly number[],
): Columns | undefined {
  const [typed, words] = partition(withoutLeaders(allWords), ({ text }) => isTypedRule(text));
  const typedRules = typed.map(({ box }): Edge => ({ at: centreY(box), from: box[0], to: box[2], ruled: true }));
  if (words.length < 2) return undefined;
  const drawnColumns = withoutSpacers(
    amongText(
      edges.down,
      words.map((word) => centreX(word.box)),
    ),
    words,
  );
  const phrases = splitAt(gather(tightPhrasesOf(words), byTaggedCell), drawnColumns, (divider, word) =>
    isDrawnAt(divider, centreY(word.box)),
  );
  const drawnRows = amongText(
    [...withoutUnderlines(edges.across, phrases), ...typedRules].sort((a, b) => a.at - b.at),
    words.map((word) => centreY(word.box)),
  );
  if (isTooFine(drawnRows, drawnColumns, words.length)) return undefined;
  const xs = drawnColumns.map(({ at }) => at);
  const ys = drawnRows.map(({ at }) => at);
  const rows = withSigns(splitAtNarrowGaps(gather(rowsOf(phrases), (row) => byBand(row, ys))), xs);
  const columns = given?.map((at) => ({ at, edges: [] })) ?? withoutHalfColumns(rows, columnsOf(rows, drawnColumns));
  if (isTooFine(drawnRows, columns, words.length)) return undefined;
  const lines = rows.map((row, index) =>
    index > 0 && isSectionTitle(row, columns)
      ? row
      : (splitAt(row, columns, (_, word, previous) => partsCells(previous, word)) as Some<Line>),
  );
  return { lines, columns, drawnRows };
}

export function readRows(box: Box, read: Columns | undefined): Grid | undefined {
  if (!read) return undefined;
  const { lines, columns, drawnRows } = read;
  const rows = rowDividersOf(lines, drawnRows, columns);
  const phrases = lines.flat();
  return isTooFine(
    rows,
    columns,
    sumOf(phrases, ({ words }) => words.length),
  )
    ? undefined
    : gridOf(box, rows, columns, phrases);
}

export const readGrid = (box: Box, words: readonly PlacedWord[], edges: Edges): Grid | undefined =>
  readRows(box, readColumns(words, edges));

const byTaggedCell = (phrase: Line): Line[] =>
  phrase.words[0].tag?.cell ? groupWhile(phrase.words, (a, b) => !areInTwoCells(a, b)).map(lineOf) : [phrase];

function amongText(edges: readonly Edge[], places: number[]): Divider[] {
  const sorted = Float64Array.from(places).sort();
  return betweenText(dividersOf(edges), (at) => rankIn(sorted, at), sorted.length);
}

/** Accounts give currency signs and closing brackets cells of their own, which only the seams of their shading show. */
function withoutSpacers(dividers: readonly Divider[], words: readonly PlacedWord[]): Divider[] {
  if (dividers.every(isRuled)) return [...dividers];
  const xs = dividers.map(({ at }) => at);
  const bays = groupBy(
    words.filter(({ box }) => rankIn(xs, box[0] + 1) === rankIn(xs, box[2] - 1)),
    ({ box }) => rankIn(xs, centreX(box)),
  );
  const holdsOnly = (bay: number, signs: RegExp): boolean =>
    bays.get(bay)?.every(({ text }) => signs.test(text)) ?? true;
  return dividers.filter(
    (divider, index) =>
      isRuled(divider) || !(holdsOnly(index, /^\p{Sc}$/u) || (bays.has(index + 1) && holdsOnly(index + 1, /^[)%]+$/))),
  );
}

/** Dots that lead the eye to the next cell are no part of either. */
function withoutLeaders(words: readonly PlacedWord[]): readonly PlacedWord[] {
  if (!words.some(({ text }) => isLeader(text) || text.endsWith('....'))) return words;
  const isDot = (index: number): boolean => isLeader(words[index]?.text ?? '');
  return words.flatMap((word, index) => {
    if (isDot(index))
      return word.text.length > 3 || (word.text === '.' && (isDot(index - 1) || isDot(index + 1))) ? [] : word;
    const text = word.text.replace(/(?<!\.)\.{4,}$/, '');
    if (text === word.text) return word;
    const [left, top, right, bottom] = word.box;
    return { ...word, text, box: [left, top, Math.min(right, left + 0.5 * word.size * text.length), bottom] };
  });
}

function withoutUnderlines(across: readonly Edge[], phrases: readonly Line[]): Edge[] {
  const sorted = phrases.toSorted((a, b) => a.baseline - b.baseline);
  const baselines = sorted.map((phrase) => phrase.baseline);
  return across.filter((edge) => {
    const near = sorted.slice(
      rankIn(baselines, edge.at - UNDERLINE_REACH),
      rankIn(baselines, edge.at + UNDERLINE_REACH),
    );
    return !near.some(
      ({ box, size }) => edge.from > box[0] - UNDERLINE_OVERHANG * size && edge.to < box[2] + UNDERLINE_OVERHANG * size,
    );
  });
}

function byBand(row: Some<Line>, ys: readonly number[]): Some<Line>[] {
  const bandOf = (phrase: Line): number => rankIn(ys, centreY(phrase.box));
  return groupWhile(
    row.toSorted((a, b) => bandOf(a) - bandOf(b)),
    (a, b) => bandOf(a) === bandOf(b),
  );
}

/** Words alone in their row, from its start. Typewritten spaces are as wide as the gaps between cells. */
const isSectionTitle = ([phrase, more]: Some<Line>, [first]: readonly Divider[]): boolean =>
  !more && phrase.box[0] < (first?.at ?? 0) && !phrase.words.some(({ text }) => isAmount(text));

const partsCells = (left: PlacedWord, right: PlacedWord): boolean =>
  (right.box[0] - left.box[2] > MIN_CELL_GAP * left.size && !/^\p{Sc}$/u.test(left.text)) ||
  (isAmount(left.text) && isAmount(right.text));

function splitAt(
  phrases: readonly Line[],
  dividers: readonly Divider[],
  parts: (divider: Divider, word: PlacedWord, previous: PlacedWord) => boolean,
): Line[] {
  const xs = dividers.map(({ at }) => at);
  return gather(phrases, (phrase) => {
    if (rankIn(xs, phrase.box[0]) === rankIn(xs, phrase.box[2])) return [phrase];
    return groupWhile(phrase.words, (previous, word) => {
      const divider = dividers[rankIn(xs, centreX(previous.box))];
      return !(divider && divider.at < centreX(word.box) && parts(divider, word, previous));
    }).map(lineOf);
  });
}

/** A currency sign or a bullet may stand far from its text, and is still no column. */
function withSigns(rows: readonly Some<Line>[], xs: readonly number[]): Some<Line>[] {
  const ends = Float64Array.from(
    gather(rows, (row) => row.filter(({ text }) => /^[\d.,]+$/.test(text))),
    ({ box }) => box[2],
  ).sort();
  // A dash that ends where figures do stands for a missing one.
  const isNil = ({ text, box, size }: Line): boolean =>
    isDash(text) && rankIn(ends, box[2] + size / 4) - rankIn(ends, box[2] - size / 4) > 1;
  const belongs = (left: Line, right: Line): boolean =>
    rankIn(xs, centreX(left.box)) === rankIn(xs, centreX(right.box)) &&
    ((/^\p{Sc}$/u.test(left.text) && isAmount(right.text)) ||
      (/^[)%]+$/.test(right.text) && isAmount(left.text)) ||
      (marks(left, right) && !isNil(left)));
  return rows.map((row) => groupWhile(row, belongs).map(joined) as Some<Line>);
}
