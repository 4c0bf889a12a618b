// Columns that are each a thing of their own: addresses, cards, and lists of labels with their values.
import { countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { pairsBeside } from './beside.ts';
import { isSmaller, type Pair } from './pair.ts';

/** In lines. Lower misses an address with a department and a telephone; higher takes a column of places for one. */
const LONGEST_ADDRESS = 8;
const MOST_PLACES = 3;

export type Side = { lines: Line[] } | { pairs: Pair[] };

/** A house number before a street, or a street or town before its number or postal code. */
export const isPlace = ({ text }: Line): boolean =>
  /^\d+\w?,? \p{Lu}\p{L}{3}|\p{L}{2}.* \d{4,6}(?:-\d{4})?$|\p{Lu}\d\w? \d\p{Lu}{2}$/u.test(text);

export function hasPostalLines(lines: readonly Line[]): boolean {
  const places = countOf(lines.slice(1), isPlace);
  return (
    lines.length > 2 &&
    lines.length <= LONGEST_ADDRESS &&
    places > 0 &&
    places <= MOST_PLACES &&
    !isPlace(lines[0] as Line) &&
    // A smaller line under a street is its label in a form.
    !lines.some(
      (line, index) => isPlace(line) && index === lines.length - 2 && isSmaller(lines[index + 1] as Line, line),
    )
  );
}

/** A column of labels takes the next column as its values. */
export function sidesOf(columns: readonly Line[][]): Side[] {
  const sides: Side[] = [];
  for (let index = 0; index < columns.length; index++) {
    const [lines, next] = [columns[index] as Line[], columns[index + 1]];
    const pairs = next && !hasPostalLines(lines) && pairsBeside(lines, next);
    sides.push(pairs ? { pairs } : { lines });
    if (pairs) index++;
  }
  return sides;
}
