// Tables that run on from one page to the next.
import { type Block, type Table, wordsOfBlock } from '../../../../shared/blocks.ts';
import { type Box, boxAround, centreX, holdsCentre } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather, groupBy, rankIn, type Some } from '../../model/sequences.ts';
import { bestOf } from '../../model/statistics.ts';
import { type Line, rowsOf, wordsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import type { Area } from './areas.ts';
import { columnsOf, withoutHalfColumns } from './columns.ts';
import { type Edges, edgesIn } from './edges.ts';
import { MAX_ROW_GAP, rowsBelow } from './extent.ts';
import { readColumns, readRows } from './read-grid.ts';
import type { FoundAreas } from './ruled-tables.ts';
import { crosses } from './tiers.ts';
import { linesOfCells } from './traits.ts';
import { isNonYearValue } from './values.ts';

/** In points. Lower misses tables whose columns are fitted to each page; higher joins unrelated tables. */
const MAX_SHIFT = 5;
/** In lines. The very last may be only the end of a wrapped cell, or a note that the table goes on. */
const LAST_LINES = 3;
/** In lines: how far up the page the columns are followed. It is more than a page of small type holds. */
const MOST_LINES = 100;
const MOST_COLUMNS = 40;

/** A stretch of x between two columns. */
export type CellGap = [from: number, to: number];

/** The gaps between the columns that close a page, with those that only a title further up shows. */
export function lastRowOf(phrases: readonly Line[]): CellGap[] {
  const rows = rowsOf(phrases).slice(-MOST_LINES);
  const fullest = Math.max(0, ...rows.slice(-LAST_LINES).map(({ length }) => length));
  if (fullest < 2 || fullest > MOST_COLUMNS) return [];
  const end = rows.findLastIndex(({ length }) => length === fullest);
  const last = rows[end] as Some<Line>;
  const middles = last.map(({ box }) => centreX(box));
  const breaksOff = (row: Some<Line>, index: number): boolean =>
    index < end &&
    (row.some(({ box }) => rankIn(middles, box[2]) - rankIn(middles, box[0]) > 1) ||
      (rows[index + 1]?.[0].box[1] ?? 0) - row[0].box[3] > MAX_ROW_GAP * row[0].size);
  const header = rows.findLastIndex(
    (row, index) => index < end && row.length >= Math.max(3, fullest) && !row.some(({ text }) => /\d/.test(text)),
  );
  const own = rows.slice(Math.max(rows.findLastIndex(breaksOff) + 1, header), end + 1);
  const xs = withoutHalfColumns(own, columnsOf(own, [])).map(({ at }) => at);
  const gaps = xs.map((): CellGap => [-Infinity, Infinity]);
  for (const { box } of own.flat().filter((phrase) => !crosses(phrase, xs))) {
    const column = rankIn(xs, centreX(box));
    const [before, after] = [gaps[column - 1], gaps[column]];
    if (before) before[1] = Math.min(before[1], box[0]);
    if (after) after[0] = Math.max(after[0], box[2]);
  }
  return gaps.filter((gap) => gap.every(Number.isFinite));
}

const middlesOf = (gaps: readonly CellGap[]): number[] => gaps.map(([from, to]) => (from + to) / 2);

/** Reads the top of the page in the columns of the page before, if it carries on a table with no header. */
export function withContinuation({ areas, rest }: FoundAreas, gaps: readonly CellGap[], edges: Edges): FoundAreas {
  if (gaps.length < 2) return { areas, rest };
  const top = rest.reduce((y, { box }) => Math.min(y, box[1]), Infinity);
  const highest = bestOf(areas, ({ box }) => -box[1]);
  const framed = highest && highest.box[1] < top ? highest : undefined;
  const area = continuationOf(rest, framed, gaps, edges);
  if (!area) return { areas, rest };
  if (framed) return { areas: areas.with(areas.indexOf(framed), area), rest };
  if (highest && highest.box[1] < area.box[3]) return { areas, rest };
  return { areas: [area, ...areas], rest: rest.filter(({ box }) => !holdsCentre(area.box, box)) };
}

/**
 * The rows that open a page with no header, in the columns of the page before. Alone they may be too few to be a
 * table, or leave a column empty. `framed` is the area that rules mark out there, if there is one.
 */
function continuationOf(
  words: readonly PlacedWord[],
  framed: Area | undefined,
  gaps: readonly CellGap[],
  edges: Edges,
): Area | undefined {
  if (framed && (framed.kind !== 'table' || framed.grid.columns.length >= gaps.length)) return undefined;
  const xs = middlesOf(gaps);
  const rows = rowsOf(framed?.kind === 'table' ? linesOfCells(framed.grid.cells) : tightPhrasesOf(words));
  const fits = (row: Some<Line>): boolean =>
    row.every(({ box }) => !gaps.some(([from, to]) => box[0] < from && to < box[2]));
  const isRecord = (row: Some<Line>): boolean => row.length > 2 && isNonYearValue(row.at(-1)?.text ?? '');
  const first = rows.slice(0, LAST_LINES).findIndex(isRecord);
  const opening = rows.slice(0, first + 1);
  const isWrapped = (row: Some<Line>, index: number): boolean =>
    index === first || (row.length < 3 && (rows[index + 1]?.[0].box[1] ?? 0) - row[0].box[3] < row[0].size);
  if (first < 0 || opening.some(([{ words }]) => words[0].bold) || !opening.every(fits) || !opening.every(isWrapped))
    return undefined;
  const own = framed ? rows : rows.slice(0, first + 1 + rowsBelow({ rows: opening, xs }, rows.slice(first + 1)));
  if (!own.every((row) => fits(row) || row.length < 3)) return undefined;
  const box = framed?.box ?? boxAround(own.flat());
  const grid = readRows(
    box,
    readColumns(
      framed ? gather(own, wordsOf) : words.filter((word) => holdsCentre(box, word.box)),
      { across: edgesIn(edges, box).across, down: [] },
      xs,
    ),
  );
  return grid && { kind: 'table', box, grid, doubtful: false };
}

/** Marks a table that opens the page, if it has the columns of the rows that closed the page before. */
export function markContinued(blocks: Block[], gaps: readonly CellGap[] = []): Block[] {
  const index = blocks[0]?.kind !== 'table' && saysContinued(blocks[0]) ? 1 : 0;
  const table = blocks[index];
  return table?.kind === 'table' && hasColumns(table, gaps)
    ? blocks.with(index, { ...table, continued: true })
    : blocks;
}

const saysContinued = (caption: Block | undefined): boolean =>
  caption !== undefined &&
  wordsOfBlock(caption).some(({ text }) => /\b(?:continued|cont\.|cont['’]?d|fortsetzung|suite)/i.test(text));

/** Each gap of the page before lies between the same two columns here. */
function hasColumns({ cells, columns }: Table, gaps: readonly CellGap[]): boolean {
  const filled = cells.filter(({ columnSpan, words }) => columnSpan === 1 && words.length > 0);
  const spansGap = ([left, , right]: Box): boolean =>
    gaps.some(([from, to]) => left < from - MAX_SHIFT && to + MAX_SHIFT < right);
  const bays = [...groupBy(filled, ({ column }) => column).values()].map((own) =>
    boxAround(gather(own, ({ words }) => words)),
  );
  const places = new Set(bays.map((box) => rankIn(middlesOf(gaps), centreX(box))));
  return (
    2 * gaps.length >= columns &&
    gaps.length < columns &&
    !bays.some(spansGap) &&
    places.size >= Math.min(bays.length, gaps.length + 1)
  );
}
