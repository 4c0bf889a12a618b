// A table's lines of text, cut into its columns, and what they show of how it is set.
import { type Box, boxAround, centreX, widthOf } from '../../../../shared/geometry.ts';
import { groupBy, range, rankIn, type Some } from '../../model/sequences.ts';
import { median, shareOf } from '../../model/statistics.ts';
import { joined, type Line } from '../lines/line.ts';
import { startsLowerCase } from '../lines/tokens.ts';
import { isValue } from './values.ts';

/** In ems. No cell's lines stand further apart, so a table whose closest lines do has no wrapped cell. */
const MAX_LEADING = 0.65;
/** Of a column's lines. Lower takes text with reference numbers for figures; higher misses short columns under a title. */
const MIN_FIGURES = 0.5;
/** Of a column's lines. Lower distrusts the lower-case starts of long wrapped cells; higher trusts those of identifiers. */
const ALL_LOWER_CASE = 0.85;

export interface TierCell {
  column: number;
  line: Line;
  isAmount: boolean;
}

/** One line of text across the table. */
export interface Tier {
  box: Box;
  size: number;
  /** From the left. */
  cells: Some<TierCell>;
  /** It has a phrase that runs over several columns. */
  spans: boolean;
}

export interface ColumnSetting {
  /** Of its widest text. */
  width: number;
  holdsFigures: boolean;
  /** Its cells start in lower case, so that such a start is no sign of a wrapped line. */
  lowerCase: boolean;
}

export interface Setting {
  /** The smallest gap between the lines of a column that is usual in the table, in points. */
  leading: number;
  columns: ColumnSetting[];
}

/** The phrase reaches well into two columns. `xs` holds the places of the dividers. */
export const crosses = ({ box, size }: Line, xs: readonly number[]): boolean =>
  rankIn(xs, box[0] + size / 2) < rankIn(xs, box[2] - size / 2);

export function tierOf(phrases: Some<Line>, xs: readonly number[]): Tier {
  // A section's title belongs to the first column, however far it reaches.
  const isTitle = phrases.length === 1 && phrases[0].box[0] + phrases[0].size / 2 < (xs[0] ?? 0);
  const cells = [...groupBy(phrases, ({ box }) => (isTitle ? 0 : rankIn(xs, centreX(box))))].map(
    ([column, parts]): TierCell => {
      const line = joined(parts);
      return { column, line, isAmount: isValue(line.text) };
    },
  ) as Some<TierCell>;
  return {
    box: boxAround(phrases),
    size: phrases[0].size,
    cells,
    spans: phrases.some((phrase) => crosses(phrase, xs)),
  };
}

export const cellIn = (tier: Tier | undefined, column: number): TierCell | undefined =>
  tier?.cells.find((cell) => cell.column === column);

/** The value that a tenth of the values lie under: a least value that one stray line does not move. */
export const lowOf = (values: number[]): number | undefined =>
  values.sort((a, b) => a - b)[Math.floor(values.length / 10)];

export function settingOf(tiers: readonly Tier[], columnCount: number): Setting {
  const columns = range(columnCount).map((): TierCell[] => []);
  const gaps: number[] = [];
  for (const { cells, spans } of tiers) {
    for (const cell of cells) {
      const above = columns[cell.column]?.at(-1);
      if (above && !cell.isAmount) gaps.push(Math.max(0, cell.line.box[1] - above.line.box[3]));
      if (!spans || cell.isAmount) columns[cell.column]?.push(cell);
    }
  }
  return {
    leading: Math.min(lowOf(gaps) ?? 0, MAX_LEADING * median(tiers.map((tier) => tier.size))),
    columns: columns.map((cells, column) => ({
      width: cells.reduce((widest, { line }) => Math.max(widest, widthOf(line.box)), 0),
      holdsFigures: column > 0 && shareOf(cells, (cell) => cell.isAmount) >= MIN_FIGURES,
      lowerCase: shareOf(cells.slice(1), ({ line }) => startsLowerCase(line.text)) > ALL_LOWER_CASE,
    })),
  };
}

export const hasLabel = (tier: Tier): boolean => tier.cells[0].column === 0;

export const hasFigure = (tier: Tier, { columns }: Setting): boolean =>
  tier.cells.some((cell) => cell.isAmount && columns[cell.column]?.holdsFigures);
