// Areas that only the alignment of their text shows. They are looked for within one column of the page.
import { type Box, boxAround, grown, overlapX, overlapY } from '../../../../shared/geometry.ts';
import type { Search } from '../../model/box-index.ts';
import { gather, groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { bestOf, countOf, median, sumOf } from '../../model/statistics.ts';
import { hasPostalLines, isPlace, type Side } from '../labels/side-by-side.ts';
import { type Line, rowsOf, wordsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import { isCaption, startsLowerCase } from '../lines/tokens.ts';
import { isProse, linesIn, type Piece } from '../order/piece.ts';
import { type Area, areasOf } from './areas.ts';
import { columnsOf } from './columns.ts';
import { type Edges, edgesIn } from './edges.ts';
import {
  type Core,
  isTurned,
  MAX_LONE_LINES,
  MAX_ROW_GAP,
  offersChoices,
  rowsAbove,
  rowsBelow,
  runsAcross,
} from './extent.ts';
import { isWiring } from './frames.ts';
import { readColumns } from './read-grid.ts';
import { topOfSecondHeader } from './second-header.ts';
import { surroundingsOf } from './surroundings.ts';
import { isTypedRule, isValue } from './values.ts';

/** In ems more than is usual in a run of rows. Lower makes cores too small to show the columns; higher puts two tables in one. */
const SECTION_GAP = 0.45;
/** In ems. Lower parts an address from its title; higher joins it to the block under it. */
const MAX_ADDRESS_GAP = 1;
/** In lines of all the blocks side by side. A taller section is a table that lists places. */
const TALLEST_ADDRESSES = 16;
/** In words. A longer line with even gaps is justified prose, and a shorter one may be a row of titles. */
const LONGEST_TITLES = 8;
/** Each core costs a pass over its run, and a real run holds few. */
const MAX_DEPTH = 8;

interface Row {
  pieces: Some<Piece>;
  phrases: Some<Line>;
  box: Box;
  size: number;
}

/** Replaces the pieces that make up each area with one piece. */
export function withAlignedAreas(
  column: Piece[],
  edges: Edges,
  figuresIn: Search<Box>,
  asPiece: (area: Area) => Piece,
): Piece[] {
  const rows = rowsOf(column.filter((piece) => piece.line || !standsBesideRows(piece, column))).map(rowOf);
  if (countOf(rows, isParted) < 2) return column;
  const taken = new Set<Piece>();
  const found: Area[] = [];
  const read = (candidate: readonly Row[], suits: (area: Area) => boolean): boolean => {
    const pieces = gather(candidate, (row) => row.pieces);
    const box = grown(boxAround(pieces), 1);
    const own = edgesIn(edges, box);
    if (isWiring({ ...own, box })) return false;
    const across = { ...own, down: [] };
    const surroundings = surroundingsOf(box, edges, figuresIn);
    const areas = areasOf(box, readColumns(wordsOf(linesIn(pieces)), across), { edges: across, surroundings });
    if (!areas[0] || !suits(areas[0])) return false;
    for (const piece of pieces) taken.add(piece);
    found.push(...areas);
    return true;
  };
  // Turned text belongs in nothing but a table.
  const readAny = (candidate: readonly Row[]): boolean =>
    read(candidate, ({ kind }) => kind === 'table' || !candidate.some(({ phrases }) => isTurned(phrases)));
  // Addresses, and notes beside totals, come first, or they would grow into one table with whatever stands under them.
  const mayHoldSides = (section: readonly Row[]): boolean =>
    section.some(({ phrases }) => phrases.length > 1 && phrases.some(isPlace)) ||
    (section.some(({ phrases }) => isProse(phrases[0])) &&
      section.every(({ phrases }) => phrases.length <= 4) &&
      countOf(section, ({ phrases }) => phrases.length > 1 && isValue(lastOf(phrases).text)) > 1);
  const standsAlone = (side: Side): boolean =>
    'lines' in side && (hasPostalLines(side.lines) || side.lines.some(isProse));
  for (const section of runsOf(rows, MAX_ADDRESS_GAP)) {
    if (section.length < TALLEST_ADDRESSES && mayHoldSides(section))
      read(
        section,
        (area) =>
          area.kind === 'sides' &&
          area.sides.some(standsAlone) &&
          (section.some(({ phrases }) => phrases.some(isPlace)) || area.sides.some((side) => 'pairs' in side)),
      );
  }
  const rest = rows.map((row) => (row && taken.has(row.pieces[0]) ? undefined : row));
  for (const candidate of gather(runsOf(rest, MAX_ROW_GAP), candidatesIn)) {
    if (readAny(candidate)) continue;
    // What is no table as a whole may be lists of terms or labels under headings.
    const sections = groupWhile(candidate, (above, row) => !isHeading(above) && !isHeading(row));
    if (sections.length > 1) for (const section of sections) if (countOf(section, isParted) > 1) readAny(section);
  }
  return [...column.filter((piece) => !taken.has(piece)), ...found.map(asPiece)];
}

/** An area that is already read ends the rows that would cross it, and not those beside it. */
function standsBesideRows({ box }: Piece, column: readonly Piece[]): boolean {
  const beside = linesIn(column).filter((line) => overlapY(line.box, box) > 0);
  const isRecord = (row: Some<Line>): boolean =>
    row.length > 2 && /\p{L}{3}/u.test(row[0].text) && isValue(lastOf(row).text);
  return countOf(rowsOf(beside), isRecord) > 1 && overlapX(boxAround(beside), box) <= 0;
}

/** `maxGap` is in ems. */
function runsOf(rows: readonly (Row | undefined)[], maxGap: number): Row[][] {
  return groupWhile(
    rows,
    (above, row) => !!above && !!row && row.box[1] - above.box[3] < maxGap * Math.max(above.size, row.size),
  ).map((run) => run.filter((row) => row !== undefined));
}

/** Undefined for what no table reaches across: a caption, or an area that is already read. */
function rowOf(pieces: Some<Piece>): Row | undefined {
  const lines = linesIn(pieces) as Some<Line>;
  if (lines.length < pieces.length || isCaption(lines[0].text)) return undefined;
  const [line] = lines;
  const tight =
    lines.length > 1 || (isProse(line) && line.words.length > LONGEST_TITLES) ? [] : tightPhrasesOf(line.words);
  const even = tight.length > 2 && !tight.some(({ text }) => startsLowerCase(text));
  return { pieces, phrases: even ? (tight as Some<Line>) : lines, box: boxAround(pieces), size: line.size };
}

const isParted = (row: Row | undefined): boolean => row !== undefined && row.phrases.length > 1;

const isHeading = (row: Row): boolean =>
  !isParted(row) && row.phrases[0].words.every((word) => word.bold) && !startsLowerCase(row.phrases[0].text);

/** The fullest stretch of a run is the core of a table, which grows from there. What it leaves may hold others. */
function candidatesIn(run: readonly Row[], depth = 0): Row[][] {
  if (depth > MAX_DEPTH || countOf(run, isParted) < 2) return [];
  const stretches = stretchesOf(run);
  const [first, last] = bestOf(stretches, ([from, to]) =>
    sumOf(run.slice(from, to + 1), (row) => (row.phrases.length - 1) ** 2),
  ) as [number, number];
  const phrasesIn = (from: number, to?: number): Some<Line>[] => run.slice(from, to).map((row) => row.phrases);
  const coreOf = (from: number, to: number): Core => {
    const rows = phrasesIn(from, to);
    return { rows, xs: columnsOf(rows, []).map(({ at }) => at) };
  };
  const core = coreOf(first, last + 1);
  const end = last + 1 + rowsBelow(core, phrasesIn(last + 1));
  const top = first - rowsAbove(end > last + 1 ? coreOf(first, end) : core, phrasesIn(0, first).reverse());
  const y = topOfSecondHeader(phrasesIn(top, end));
  const start = y === undefined ? top : run.findIndex(({ box }) => box[1] > y);
  const own = run.slice(start, end);
  return [
    ...candidatesIn(run.slice(0, start), depth + 1),
    ...(countOf(own, isParted) < 2 ? [] : [own]),
    ...candidatesIn(run.slice(end), depth + 1),
  ];
}

/** The first and last row of each evenly spaced stretch of parted rows, which may have short lone lines among them. */
function stretchesOf(run: readonly Row[]): [first: number, last: number][] {
  const gapAbove = (index: number): number => (run[index] as Row).box[1] - (run[index - 1]?.box[3] ?? 0);
  const usual = median(run.flatMap((row, index) => (isParted(row) && index > 0 ? [gapAbove(index)] : [])));
  const whole = boxAround(run.filter(isParted));
  const stretches: [number, number][] = [];
  let open: [number, number] | undefined;
  run.forEach((row, index) => {
    const apart = gapAbove(index) > Math.min(usual + SECTION_GAP * row.size, 2 * SECTION_GAP * row.size);
    if (
      apart ||
      (open &&
        !isParted(row) &&
        (index - open[1] > MAX_LONE_LINES || (runsAcross(row.box, whole) && !isTypedRule(row.phrases[0].text))))
    )
      open = undefined;
    if (!isParted(row)) return;
    const asks = (other: Row): boolean => !isParted(other) || offersChoices(other.phrases);
    if (open && !asks(row) && run.slice(open[0], index).every(asks)) open = undefined;
    if (open) open[1] = index;
    else stretches.push((open = [index, index]));
  });
  return stretches;
}
