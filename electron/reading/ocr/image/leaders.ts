// Tesseract reads a row of dots as letters, and garbles the words beside it.
import { boxAround, centreY, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import type { Blob } from './blobs.ts';
import type { Sign } from './tick-boxes.ts';

/** In letter heights: the largest dot, and the widest step from one to the next. */
const DOT = { size: 0.35, step: 1.3 };

/** An ellipsis has fewer, and so have the stops of an abbreviation. */
const FEWEST_DOTS = 6;

/** Of the first step. The dots over the letters of a line are level too, and unevenly spaced. */
const UNEVENNESS = 0.3;

export function findLeaders(blobs: readonly Blob[], letterHeight: number): Sign[] {
  const dots = blobs.filter(({ box }) => Math.max(widthOf(box), heightOf(box)) <= DOT.size * letterHeight);
  const rows = groupWhile(
    dots.sort((a, b) => centreY(a.box) - centreY(b.box)),
    (a, b, [first]) => centreY(b.box) - centreY(a.box) <= 1.5 && b.box[1] - first.box[1] < letterHeight / 2,
  );
  const isEven = (last: Blob, dot: Blob, [first, second = dot]: [Blob, ...Blob[]]): boolean => {
    const [step, usual] = [dot.box[0] - last.box[0], second.box[0] - first.box[0]];
    return step <= DOT.step * letterHeight && Math.abs(step - usual) <= Math.max(2, UNEVENNESS * usual);
  };
  return rows
    .flatMap((row) =>
      groupWhile(
        row.sort((a, b) => a.box[0] - b.box[0]),
        isEven,
      ),
    )
    .filter((run) => run.length >= FEWEST_DOTS)
    .map((run) => ({ text: '.'.repeat(FEWEST_DOTS), box: boxAround(run) }));
}
