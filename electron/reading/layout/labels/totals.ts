// The totals under a table. They share its last column, but their labels may stand under titles that are not theirs.
import type { Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { isAmount } from '../lines/tokens.ts';
import type { Pair } from './pair.ts';

/** In lines. More than this are rows of the table with an empty first column. */
const MOST_TOTALS = 8;
/** In ems from where the rows' descriptions start. Lower takes an indented entry for a total; higher misses long labels. */
const MIN_INDENT = 3;

type TextRow = Some<Line>;

const isWords = ({ text }: Line): boolean => !isAmount(text) && /\p{L}{2}/u.test(text);

export const isMoney = ({ text }: Line): boolean =>
  isAmount(text) || /^(?:\p{Sc}|[A-Z]{3}(?: [-\d][^%]*)?)$|\d [A-Z]{3}$/u.test(text);

/** A label and one figure, which may have a rate or a currency before it. */
export const isTotal = ([label, ...rest]: TextRow): boolean =>
  isWords(label) &&
  rest.length <= 2 &&
  rest.every(isMoney) &&
  countOf(rest, ({ text }) => /\d/.test(text) && !text.endsWith('%')) === 1;

/** The last rows of a table, if each is a total whose label stands well right of the rows' own. */
export function totalsIn(rows: readonly TextRow[]): Pair[] {
  const start = rows.findLastIndex((row) => !isTotal(row)) + 1;
  if (start === rows.length) return [];
  const body = rows.slice(0, start).filter((row) => row.length > 2 && row.some(({ text }) => isAmount(text)));
  const longest = (row: TextRow): Line | undefined =>
    row.filter(isWords).sort((a, b) => b.text.length - a.text.length)[0];
  const margin = body.reduce((x, row) => Math.max(x, longest(row)?.box[0] ?? row[0].box[0]), -Infinity);
  const first =
    rows.findLastIndex(([{ box, size }], index) => index < start || box[0] < margin + MIN_INDENT * size) + 1;
  if (body.length === 0 || rows.length - first > MOST_TOTALS) return [];
  return rows.slice(first).map(([label, ...value]) => ({ label: [label], value }));
}
