// An amount belongs to the label on its left. In the text, nothing may come between them.
import { boxAround, union } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import { bestOf } from '../model/statistics.ts';
import { type BlockLine, type Check, shareALine } from './checked-page.ts';
import { isMoneyLike, isWordy } from './figures.ts';

/** In words. A longer line is prose in another column. */
const LONGEST_LABEL = 6;

export const labels: Check = ({ lines }) => {
  const parted = lines.flatMap((value, index) => {
    const label = isLoneValue(value) || endsInColon(value) ? neighbourOf(value, lines) : undefined;
    // A field's value has its label, wherever that stands.
    if (value.block.kind === 'field' && lines[index - 1]?.block === value.block) return [];
    if (!label || Math.abs(lines.indexOf(label) - index) === 1 || isCaptioned(value, lines[index - 1])) return [];
    const box = union(label.box, value.box);
    return [{ box }];
  });
  return parted.length > 0
    ? [{ kind: 'parted-labels', regions: [boxAround(parted)], values: parted.length } satisfies Finding]
    : [];
};

const isLoneValue = ({ segments }: BlockLine): boolean =>
  segments.length === 1 &&
  segments[0]!.words.length <= 3 &&
  isMoneyLike(segments[0]!.text) &&
  !segments[0]!.text.endsWith('%');

const endsInColon = ({ segments, block }: BlockLine): boolean =>
  segments.length === 1 &&
  segments[0]!.words.length <= LONGEST_LABEL / 2 &&
  /^\P{L}*[\p{Lu}\p{Lo}].*:$/u.test(segments[0]!.text) &&
  block.kind !== 'heading' &&
  isWordy(segments[0]!.text);

/** The nearest line to the left of a value, or to the right of a label, if it is of the other sort. */
function neighbourOf(line: BlockLine, lines: readonly BlockLine[]): BlockLine | undefined {
  const leftwards = isLoneValue(line);
  const gapTo = ({ box }: BlockLine): number => (leftwards ? line.box[0] - box[2] : box[0] - line.box[2]);
  const beside = lines.filter(
    (other) =>
      gapTo(other) > 0 && Math.abs(other.box[3] - line.box[3]) < line.em / 4 && shareALine(other.box, line.box),
  );
  const nearest = bestOf(beside, (other) => -gapTo(other));
  const segment = nearest?.segments.at(leftwards ? -1 : 0);
  if (!segment || segment.words.length > LONGEST_LABEL) return undefined;
  if (leftwards) return isWordy(segment.text) ? nearest : undefined;
  // A label with its value under it, as over an address, stands beside other labels and blocks.
  const next = lines[lines.indexOf(line) + 1];
  const heads = next && !next.segments[0]!.text.endsWith(':') && isCaptioned(next, line);
  return heads || segment.text.includes(':') ? undefined : nearest;
}

/** The line before it in the text is a label right above it. */
const isCaptioned = (value: BlockLine, before: BlockLine | undefined): boolean =>
  before !== undefined &&
  !endsInColon(value) &&
  isWordy(before.segments[0]!.text) &&
  value.box[1] > before.box[1] &&
  value.box[1] - before.box[3] < 1.5 * value.em &&
  Math.min(before.box[2], value.box[2]) > Math.max(before.box[0], value.box[0]);
