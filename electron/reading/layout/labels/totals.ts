// The totals under a table. They share its last column, but their labels stand under titles that are not theirs.
import { type Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { isAmount } from '../lines/tokens.ts';
import type { Pair } from './pair.ts';

/** In lines. More than this are rows of the table with an empty first column. */
const MOST_TOTALS = 8;

type TextRow = Some<Line>;

const isMoney = ({ text }: Line): boolean =>
  isAmount(text) || /^(?:\p{Sc}|[A-Z]{3}(?: [-\d].*)?)$/u.test(text) || /\d [A-Z]{3}$/.test(text);

/** The last rows of a table, if each is a label that reaches under a column of figures, and then one figure. */
export function totalsIn(rows: readonly TextRow[]): Pair[] {
  const isPair = ([label, ...rest]: TextRow): boolean =>
    !isAmount(label.text) &&
    /\p{L}/u.test(label.text) &&
    rest.length > 0 &&
    rest.length <= 2 &&
    rest.some(({ text }) => /\d/.test(text)) &&
    rest.every(isMoney) &&
    countOf(rest, ({ text }) => /\d/.test(text) && !text.endsWith('%')) === 1;
  let start = rows.length;
  while (start > 0 && rows.length - start < MOST_TOTALS && isPair(rows[start - 1] as TextRow)) start--;
  if (start === rows.length || start < 1) return [];
  // Where the text of the rows above ends: at the last phrase with words that is followed by figures alone.
  const body = rows.slice(0, start).filter((row) => row.length > 2 && isAmount(row.at(-1)?.text ?? ''));
  const textEnd = body.reduce(
    (end, row) => Math.max(end, row.findLast(({ text }) => !isAmount(text) && /\p{L}/u.test(text))?.box[2] ?? 0),
    0,
  );
  const textStart = body.reduce(
    (end, row) => Math.max(end, row.find(({ text }) => !isAmount(text) && /\p{L}{3}/u.test(text))?.box[0] ?? 0),
    0,
  );
  const starts = rows.slice(0, start).flat();
  const standsApart = ([label]: TextRow): boolean =>
    label.box[0] > textStart + 2 * label.size &&
    (label.box[2] > textEnd || label.box[0] > textStart + 8 * label.size) &&
    !starts.some(
      ({ box, text }) =>
        !isAmount(text) &&
        Math.abs(box[0] - label.box[0]) < 0.5 &&
        countOf(starts, (other) => Math.abs(other.box[0] - box[0]) < 0.5 && !isAmount(other.text)) > 2,
    );
  if (body.length === 0) return [];
  const first = rows.findLastIndex((row, index) => index < start || !standsApart(row)) + 1;
  return rows.slice(first).map(([label, ...value]) => ({ label: [label], value }));
}
