// The rows of a table: between its horizontal edges, and between lines of text that start a new record.
import { type Box, boxAround, centreX, centreY, widthOf } from '../../../../shared/geometry.ts';
import { gather, groupBy, groupWhile, lastOf, rankIn, type Some } from '../../model/sequences.ts';
import { countOf, median, shareOf } from '../../model/statistics.ts';
import { joined, type Line } from '../lines/line.ts';
import { isAmount, isMarker, startsLowerCase } from '../lines/tokens.ts';
import type { Divider } from './divider.ts';

/** In ems more than the closest lines. Lower splits cells at uneven leading; higher merges airy rows. */
const ROW_GAP = 0.3;
/** In ems. Lower splits cells at their paragraphs; higher merges rows that share a box. */
const BLANK_LINE = 0.8;
/** In lines: how far up a cell is looked for. It bounds the time that one endless row takes. */
const TALLEST_CELL = 40;
/** Fewer ruled rows than this are a header, a body and a total, not a rule under every row. */
const MIN_RULED_ROWS = 4;

/** One line of text across the table. */
interface Tier {
  box: Box;
  size: number;
  /** By column. */
  cells: Map<number, Line>;
  /** It has a phrase that runs over several columns. */
  spans: boolean;
}

interface Setting {
  /** The smallest gap between lines that is usual in the table, in points. */
  leading: number;
  /** The width of the widest text of each column. */
  widths: number[];
}

export function rowDividersOf(
  lines: readonly Some<Line>[],
  drawn: readonly Divider[],
  columns: readonly Divider[],
): Divider[] {
  const xs = columns.map((divider) => divider.at);
  const ys = drawn.map((divider) => divider.at);
  const tiers = lines.map((line) => tierOf(line, xs));
  const setting = settingOf(tiers);
  const bands = [...groupBy(tiers, (tier) => rankIn(ys, centreY(tier.box))).values()];
  const split = bands.map((band) =>
    groupWhile(band, (_, tier, row, index) => continues(row, tier, band[index + 1], setting)),
  );
  const fullyRuled = isFullyRuled(split, columns);
  const unseen = gather(
    split.map((rows, index) => {
      if (index === 0 && bands.length > 1 && isHeader(rows, tiers.length)) return headerRows(bands[0] ?? []);
      return fullyRuled && !holdsRecords(rows) ? spacedRows(rows) : rows;
    }),
    (rows) =>
      rows.slice(1).map((row, index): Divider => ({
        at: (centreY(lastOf(rows[index] as Some<Tier>).box) + centreY(row[0].box)) / 2,
        edges: [],
      })),
  );
  return [...drawn, ...unseen].sort((a, b) => a.at - b.at);
}

function tierOf(phrases: Some<Line>, xs: readonly number[]): Tier {
  const cells = new Map(
    [...groupBy(phrases, ({ box }) => rankIn(xs, centreX(box)))].map(([column, parts]) => [column, joined(parts)]),
  );
  const spans = phrases.some(({ box, size }) => rankIn(xs, box[0] + size / 2) < rankIn(xs, box[2] - size / 2));
  return { box: boxAround(phrases), size: phrases[0].size, cells, spans };
}

function settingOf(tiers: readonly Tier[]): Setting {
  const gaps = tiers
    .slice(1)
    .map((tier, index) => tier.box[1] - (tiers[index] as Tier).box[3])
    .filter((gap) => gap > -1)
    .sort((a, b) => a - b);
  const widths: number[] = [];
  for (const { cells, spans } of tiers) {
    if (!spans) for (const [column, { box }] of cells) widths[column] = Math.max(widths[column] ?? 0, widthOf(box));
  }
  return {
    leading: Math.min(gaps[Math.floor(gaps.length / 10)] ?? 0, 0.5 * median(tiers.map((tier) => tier.size))),
    widths,
  };
}

const amountsIn = (tier: Tier): number =>
  countOf([...tier.cells], ([column, cell]) => column > 0 && isAmount(cell.text));

const isRecord = (row: readonly Tier[]): boolean =>
  row.some((tier) => tier.cells.has(0)) && row.some((tier) => amountsIn(tier) > 0);

/** Even among ruled rows, several labelled lines of figures are several rows. */
const holdsRecords = (rows: readonly Some<Tier>[]): boolean =>
  countOf(rows, isRecord) >= Math.max(2, 0.6 * rows.length);

/** Within one ruled row, only a blank line across the table with a new label after it starts another. */
function spacedRows(rows: readonly Some<Tier>[]): Some<Tier>[] {
  const starts = (above: Some<Tier>, [tier]: Some<Tier>): boolean =>
    tier.box[1] - lastOf(above).box[3] > BLANK_LINE * tier.size &&
    /^[\p{Lu}\d]/u.test(tier.cells.get(0)?.text ?? '') &&
    tier.cells.size > 1;
  const groups = groupWhile(rows, (above, row) => !starts(above, row));
  return groups.length > 2 ? groups.map((group) => group.flat() as Some<Tier>) : [];
}

function isFullyRuled(bands: readonly Some<Tier>[][], columns: readonly Divider[]): boolean {
  if (bands.length >= MIN_RULED_ROWS) return true;
  const boxed = columns.every((divider) => divider.edges.length > 0);
  const isFull = (row: Some<Tier>): boolean => row.length === 1 && row[0].cells.size > 1;
  return (
    boxed && bands.length > 1 && shareOf(bands.flat(), isFull) < 0.7 && countOf(bands.flat(), isRecord) <= bands.length
  );
}

const isHeader = (rows: readonly Some<Tier>[], tiers: number): boolean =>
  rows.flat().length <= Math.min(8, Math.max(3, tiers / 2)) && !holdsRecords(rows);

/** A header's lines are one row, except under a title that spans several columns. */
function headerRows(tiers: readonly Tier[]): Some<Tier>[] {
  return groupWhile(tiers, (above, tier) => !above.spans || tier.cells.size <= above.cells.size);
}

function continues(row: Some<Tier>, tier: Tier, next: Tier | undefined, { leading, widths }: Setting): boolean {
  const above = lastOf(row);
  const gap = tier.box[1] - above.box[3];
  const recent = row.slice(-TALLEST_CELL);
  const cellAbove = (column: number): Line | undefined =>
    recent.findLast((other) => other.cells.has(column))?.cells.get(column);
  const stacked = [...tier.cells].flatMap(([column, cell]) => {
    const upper = cellAbove(column);
    return upper ? [{ column, cell, upper }] : [];
  });
  const isFigure = ({ text }: Line): boolean => isAmount(text);
  if (stacked.some(({ cell, upper }) => isFigure(cell) && isFigure(upper))) return false;
  // Cells that are centred on their row stand between the lines of their neighbours.
  if (gap < -0.2 * tier.size) return true;
  if (gap > leading + ROW_GAP * tier.size || countOf(stacked, ({ cell }) => /^[\d.,]+$/.test(cell.text)) > 1)
    return false;
  const label = stacked.find(({ column }) => column === 0);
  if (!label) return !(tier.spans && stacked.length === 0) && !(above.spans && tier.cells.size > above.cells.size);

  const { cell, upper } = label;
  const wrapped =
    widthOf(upper.box) + widthOf(cell.words[0].box) + cell.size > (widths[0] ?? 0) && !upper.text.endsWith(':');
  if (!wrapped || cell.box[1] - upper.box[3] > leading + 2 * ROW_GAP * cell.size) return false;
  if (isMarker(cell.words[0].text) || cell.words[0].bold !== upper.words[0].bold) return false;
  const runsOn =
    (startsLowerCase(cell.text) || cell.text.startsWith('(')) &&
    !startsLowerCase(recent.find((other) => other.cells.has(0))?.cells.get(0)?.text ?? '');
  if (runsOn || /[-,/&]$|\b(?:and|of|the|or|for|in|to)$/.test(upper.text)) return true;
  const hangs =
    cell.box[0] > upper.box[0] + 0.3 * cell.size && (next?.cells.get(0)?.box[0] ?? 0) < cell.box[0] - 0.3 * cell.size;
  const straddles = next !== undefined && next.box[1] - tier.box[3] > gap + ROW_GAP * tier.size;
  return stacked.length === 1 && (hangs || straddles) && (tier.cells.size === 1 || above.cells.size === 1);
}
