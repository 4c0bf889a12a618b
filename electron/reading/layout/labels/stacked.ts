// Labels over or under their values, as in the boxes of a form.
import { boxAround, centreX, overlapX } from '../../../../shared/geometry.ts';
import type { Some } from '../../model/sequences.ts';
import type { Line } from '../lines/line.ts';
import { areSetAlike, endsInColon, isLabelLike, isSmaller, type Pair } from './pair.ts';

/** In ems. Lower parts a value from the label in the corner of its box; higher ties it to the row before. */
const MAX_GAP = 1.6;
/** In ems: how far left of its label a value may start. */
const MAX_OUTDENT = 1;

type TextRow = Some<Line>;

export interface Stacked {
  /** Every phrase is in one, in reading order. */
  pairs: Pair[];
  /** The rows of labels that have a row of values. */
  couples: number;
  /** The share of the phrases that are in those rows. */
  coverage: number;
  /** The labels are in smaller type than their values, as a table's header seldom is. */
  small: boolean;
}

export function stackedPairsOf(rows: readonly TextRow[]): Stacked {
  const stacked: Stacked = { pairs: [], couples: 0, coverage: 0, small: true };
  const gapAt = (index: number): number => {
    const [upper, lower] = [rows[index], rows[index + 1]];
    return upper && lower ? boxAround(lower)[1] - boxAround(upper)[3] : Infinity;
  };
  let [coupled, phrases] = [0, 0];
  for (let index = 0; index < rows.length; index++) {
    const [upper, lower] = [rows[index] as TextRow, rows[index + 1]];
    const em = Math.max(upper[0].size, lower?.[0].size ?? 0);
    const near = lower && gapAt(index) < Math.min(MAX_GAP * em, gapAt(index + 1) + em / 4);
    const pairs = near && (coupleOf(upper, lower) ?? (isSmaller(lower[0], upper[0]) && coupleOf(lower, upper)));
    phrases += upper.length;
    if (!pairs) {
      for (const phrase of upper) stacked.pairs.push({ label: [phrase], value: [] });
      continue;
    }
    for (const pair of pairs) stacked.pairs.push(pair);
    stacked.small &&= pairs.every(({ label: [label], value: [value] }) => !label || !value || isSmaller(label, value));
    if (pairs.length > 1 || (stacked.couples > 0 && stacked.small)) stacked.couples++;
    coupled += upper.length + lower.length;
    phrases += lower.length;
    index++;
  }
  return { ...stacked, coverage: coupled / (phrases || 1) };
}

/** Undefined unless each value stands in the stretch of one label, and is set otherwise than it. */
function coupleOf(labels: TextRow, values: TextRow): Pair[] | undefined {
  if (!labels.every(isLabelLike) || labels.some((label) => !areSetAlike(label, labels[0]))) return undefined;
  const pairs = labels.map((label): Pair => ({ label: [label], value: [] }));
  for (const value of values) {
    const over = labels.findIndex(({ box }) => overlapX(box, value.box) > 0);
    const index =
      over >= 0 ? over : labels.findLastIndex(({ box }) => box[0] - MAX_OUTDENT * value.size < centreX(value.box));
    const [label, next] = [labels[index], labels[index + 1]];
    if (!label || value.box[2] > (next?.box[0] ?? Infinity) || endsInColon(value)) return undefined;
    if (isSmaller(value, label) || (areSetAlike(label, value) && !endsInColon(label))) return undefined;
    pairs[index]?.value.push(value);
  }
  return pairs;
}
