// A column of labels with a column of values beside it.
import { centreY } from '../../../../shared/geometry.ts';
import { rankIn } from '../../model/sequences.ts';
import { shareOf } from '../../model/statistics.ts';
import { areLevel, type Line, linesOf } from '../lines/line.ts';
import { areSetAlike, endsInColon, isLabelLike, type Pair } from './pair.ts';

/** Of the labels. Lower takes an address for labels; higher misses a form with a blank or an odd label. */
const MIN_PAIRED = 0.7;
/** Of the pairs. Lower takes two lists of names for labels and values; higher misses forms filled in with plain words. */
const MIN_UNLIKE = 0.35;
/** Values for each label. Lower misses values of several lines; higher takes headings beside paragraphs. */
const MOST_VALUES = 2;

/** A colon, a number or a change of style tells a value from its label. */
export const areUnlike = (label: Line, value: Line): boolean =>
  endsInColon(label) || /\d|@/.test(value.text) !== /\d/.test(label.text) || !areSetAlike(label, value);

/** Undefined unless most lines on the left are labels, each level with a value. */
export function pairsBeside(left: readonly Line[], right: readonly Line[]): Pair[] | undefined {
  if (right.length > MOST_VALUES * left.length || shareOf(left, isLabelLike) < MIN_PAIRED) return undefined;
  const pairs = linesOf(left).map((label): Pair => ({ label: [label], value: [] }));
  const tops = pairs.map(({ label: [label] }) => label?.box[1] ?? 0);
  for (const value of linesOf(right)) {
    const pair = pairs[rankIn(tops, centreY(value.box)) - 1];
    if (!pair) return undefined;
    pair.value.push(value);
  }
  const holds = (test: (label: Line, value: Line) => boolean): number =>
    shareOf(pairs, ({ label: [label], value: [value] }) => !!label && !!value && test(label, value));
  const level = holds((label, value) => areLevel(label.box, value.box));
  return level >= MIN_PAIRED && holds(areUnlike) >= MIN_UNLIKE ? pairs : undefined;
}
