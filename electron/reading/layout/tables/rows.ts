// The rows of a table: between its horizontal edges, and between lines of text that start a new record.
import { centreY } from '../../../../shared/geometry.ts';
import { gather, groupWhile, lastOf, rankIn, type Some } from '../../model/sequences.ts';
import { countOf, shareOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { startsLowerCase } from '../lines/tokens.ts';
import { type Divider, isDrawn } from './divider.ts';
import { isNonYearValue } from './values.ts';
import { recordsOf } from './records.ts';
import { ROW_GAP, signsOf } from './row-signs.ts';
import { taggedStartsOf } from './table-tags.ts';
import { cellIn, hasLabel, settingOf, type Tier, tierOf } from './tiers.ts';

/** In ems. Lower splits cells at their paragraphs; higher merges rows that share a box. */
const BLANK_LINE = 0.8;
/** In ems. Lower takes the last line of a header for a section's title; higher joins that title to the header. */
const SECTION_GAP = 0.55;
/** Fewer ruled rows than this are a header, a body and a total, not a rule under every row. */
const MIN_RULED_ROWS = 4;
/** Of the rows between two rules. Lower splits a cell that lists figures; higher merges a ruled group of rows. */
const MIN_RECORDS = 0.6;
/** Of the rows in a few boxes. Lower splits wrapped cells that fill every line; higher merges a boxed body into one row. */
const MIN_SINGLE_LINES = 0.7;
/** In lines. Lower cuts a tall header into rows; higher takes the first rows of a body for one. */
const TALLEST_HEADER = 8;

type Row = Some<Tier>;

export function rowDividersOf(
  lines: readonly Some<Line>[],
  drawn: readonly Divider[],
  columns: readonly Divider[],
): Divider[] {
  const xs = columns.map((divider) => divider.at);
  const ys = drawn.map((divider) => divider.at);
  const tiers = lines.map((line) => tierOf(line, xs));
  const setting = settingOf(tiers, xs.length + 1);
  const bandOf = (tier: Tier): number => rankIn(ys, centreY(tier.box));
  const tagged = taggedStartsOf(tiers);
  const ruled = tiers.map((tier, index) => tagged?.[index] || bandOf(tier) !== bandOf(tiers[index - 1] ?? tier));
  const starts = new Set(tiers.filter((_, index) => ruled[index]));
  const records = recordsOf(tiers, ruled, signsOf(tiers, ruled, setting), setting);
  // The titles are in the second row under a tier that has none for the labels.
  const titles =
    records[0]?.some(hasLabel) || !records[1] || filledIn(records[1]).size < 2 || records[1].some(holdsFigures)
      ? records[0]
      : records[1];
  const bands = groupWhile(
    records,
    (above, row) => !starts.has(row[0]) && !((above === records[0] || above === titles) && opensBody(above, row)),
  );
  const fullyRuled = tagged !== undefined || isFullyRuled(bands, columns, setting.leading);
  const rows = gather(bands, (band): Row[] => {
    if (band === bands[0] && bands.length > 1 && isHeader(band, tiers.length)) return headerRows(band.flat());
    return fullyRuled && !holdsRecords(band) ? spacedRows(band) : band;
  });
  const unseen = rows.slice(1).flatMap(([tier], index): Divider[] => {
    const above = lastOf(rows[index] as Row);
    return bandOf(above) === bandOf(tier) ? [{ at: (centreY(above.box) + centreY(tier.box)) / 2, edges: [] }] : [];
  });
  return [...drawn, ...unseen].sort((a, b) => a.at - b.at);
}

/** Figures after a label, which may stand in a later column, as where an entry has no date of its own. */
const isRecord = (row: Row): boolean =>
  row.some(({ cells }) => cells.some((cell) => cell.column > 0 && cell.isAmount)) &&
  (row.some(hasLabel) ||
    row[0].cells.some(
      ({ isAmount, line }, index, cells) => !isAmount && /^\p{Lu}/u.test(line.text) && cells[index + 1]?.isAmount,
    ));

const filledIn = (row: Row): Set<number> => new Set(row.flatMap(({ cells }) => cells.map(({ column }) => column)));

const holdsFigures = ({ cells }: Tier): boolean =>
  cells.some(({ column, line }) => column > 0 && isNonYearValue(line.text));

/** It opens with a quantity or the number of a line. */
const isCounted = (tier: Tier): boolean => isNonYearValue(cellIn(tier, 0)?.line.text ?? '');

/** The first row of the body, where no rule parts it from the header. */
function opensBody(titles: Row, row: Row): boolean {
  const isBold = ({ cells }: Tier): boolean => cells.every(({ line }) => line.words[0].bold);
  const filled = filledIn(row);
  if (filledIn(titles).size < 2 || !filled.has(0) || titles.some(holdsFigures)) return false;
  const startsAnew = !row[0].cells.some(({ line }) => /^[\p{Ll}(]/u.test(line.text));
  const isSectionTitle =
    filled.size === 1 && startsAnew && row[0].box[1] - lastOf(titles).box[3] > SECTION_GAP * row[0].size;
  return (
    isSectionTitle ||
    row.some(holdsFigures) ||
    (filled.size > 1 && isCounted(row[0]) && !titles.some(isCounted)) ||
    (titles.every(isBold) && !row.some(isBold) && filled.size > 1 && startsAnew)
  );
}

/** Even among ruled rows, several labelled lines of figures are several rows. */
const holdsRecords = (rows: readonly Row[]): boolean =>
  countOf(rows, isRecord) >= Math.max(2, MIN_RECORDS * rows.length);

/** Within one ruled row, only a blank line across the table with a new label after it starts another. */
function spacedRows(rows: readonly Row[]): Row[] {
  const starts = (above: Row, [tier]: Row): boolean =>
    tier.box[1] - lastOf(above).box[3] > BLANK_LINE * tier.size &&
    !startsLowerCase(cellIn(tier, 0)?.line.text ?? 'a') &&
    tier.cells.length > 1;
  const groups = groupWhile(rows, (above, row) => !starts(above, row));
  return (groups.length > 2 ? groups : [rows]).map((group) => group.flat() as Row);
}

function isFullyRuled(bands: readonly Row[][], columns: readonly Divider[], leading: number): boolean {
  if (bands.length >= MIN_RULED_ROWS) return true;
  const rows = bands.flat();
  // Two lists in neighbouring boxes fill two columns as well, but have no space between their items.
  const spaced = new Set(
    rows.filter(
      ([tier], index) => tier.box[1] - (rows[index - 1]?.at(-1)?.box[3] ?? 0) > leading + ROW_GAP * tier.size,
    ),
  );
  const isWhole = (row: Row): boolean => row.some(hasLabel) && filledIn(row).size > (spaced.has(row) ? 1 : 2);
  const isSingleLine = (row: Row): boolean => row.length === 1 && row[0].cells.length > 1;
  return (
    columns.every(isDrawn) &&
    bands.length > 1 &&
    shareOf(rows, isSingleLine) < MIN_SINGLE_LINES &&
    countOf(rows, isRecord) <= bands.length &&
    countOf(rows, isWhole) <= bands.length
  );
}

const isHeader = (rows: readonly Row[], tiers: number): boolean =>
  rows.flat().length <= Math.min(TALLEST_HEADER, Math.max(3, tiers / 2)) && !holdsRecords(rows);

/** A header's lines are one row, except under a title that spans several columns. */
const headerRows = (tiers: readonly Tier[]): Row[] =>
  groupWhile(tiers, (above, tier) => !above.spans || tier.cells.length <= above.cells.length);
