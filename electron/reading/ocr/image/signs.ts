// Signs that Tesseract does not know, or that garble the words beside them. They are found by shape and lifted out.
import {
  type Box,
  boxAround,
  centreY,
  heightOf,
  holdsBox,
  overlapX,
  overlapY,
  widthOf,
} from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import { type Blob, forEachRun } from './blobs.ts';
import type { Components } from './components.ts';

export interface Sign {
  text: string;
  box: Box;
}

/** In letter heights: the largest dot, and the widest step from one to the next. */
const DOT = { size: 0.35, step: 1.3 };

/** In pixels: how far the middles of a leader's dots stray. */
const LEVEL_DOTS = 1.5;

/** An ellipsis has fewer, and so have the stops of an abbreviation. */
const FEWEST_DOTS = 6;

/** Of the first step. The dots over the letters of a line are level too, and unevenly spaced. */
const UNEVENNESS = 0.3;

export function findLeaders(blobs: readonly Blob[], components: Components, letterHeight: number): Sign[] {
  const dots = blobs.filter(({ box }) => Math.max(widthOf(box), heightOf(box)) <= DOT.size * letterHeight);
  const rows = groupWhile(
    dots.sort((a, b) => centreY(a.box) - centreY(b.box)),
    (a, b, [first]) => centreY(b.box) - centreY(a.box) <= LEVEL_DOTS && b.box[1] - first.box[1] < letterHeight / 2,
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
    .filter(
      (run) => run.length >= FEWEST_DOTS && inkOver(boxAround(run), components, letterHeight / 2) < run.length / 2,
    )
    .map((run) => ({ text: '.'.repeat(FEWEST_DOTS), box: boxAround(run) }));
}

/** The components that stand close over a box. Dotted print has rows of dots too, and a v on its side is a <. */
const inkOver = ([left, top, right]: Box, components: Components, reach: number): number =>
  components.within([left, top - reach, right, top]).length;

/** In letter heights: the width of ≤ and ≥. `tallest` is of that width. */
const RELATION = { least: 0.5, most: 1.4, tallest: 1.5 };

/** Of the sign's width: the bar's least length, its greatest thickness and distance, and how far in each tip of the angle reaches. */
const BAR = { length: 0.8, thickness: 0.25, gap: 0.35 };
const TIP = 0.5;

/** Tesseract reads ≤ as <, and ≥ as = or 2. */
export function findRelations(blobs: readonly Blob[], components: Components, letterHeight: number): Sign[] {
  return blobs.flatMap((blob) => {
    const { box } = blob;
    const width = widthOf(box);
    if (width < RELATION.least * letterHeight || width > RELATION.most * letterHeight) return [];
    if (heightOf(box) < TIP * width || heightOf(box) > RELATION.tallest * width) return [];
    const rows = rowsOf(blob);
    // The bar may touch the angle.
    const joined = rows.length - 1 - rows.findLastIndex(([x0, x1]) => x1 - x0 < BAR.length * width);
    const text = joined <= BAR.thickness * width ? angleOf(rows.slice(0, rows.length - joined), box) : undefined;
    if (!text || inkOver(box, components, 0.8 * width) > 0) return [];
    if (joined > 1) return [{ text, box }];
    const bar = components
      .within([box[0], box[3] - BAR.gap * width, box[2], box[3] + (BAR.gap + BAR.thickness) * width])
      .find((other) => other !== blob && overlapX(other.box, box) >= BAR.length * Math.max(width, widthOf(other.box)));
    return bar ? [{ text, box: boxAround([blob, bar]) }] : [];
  });
}

/** Where each row's ink starts and ends. */
function rowsOf(blob: Blob): [number, number][] {
  const rows: [number, number][] = [];
  forEachRun(blob, (y, x0, x1) => {
    (rows[y - blob.box[1]] ??= [x0, x1])[1] = x1;
  });
  return rows;
}

function angleOf(rows: readonly [number, number][], box: Box): string | undefined {
  const sideOf = (share: number): string => {
    const [x0, x1] = rows[Math.floor(share * (rows.length - 1))] ?? [box[0], box[2]];
    if (x0 <= box[0] + 1 && x1 <= box[0] + TIP * widthOf(box)) return 'left';
    return x1 >= box[2] - 1 && x0 >= box[2] - TIP * widthOf(box) ? 'right' : 'neither';
  };
  const sides = [0.08, 0.5, 0.95].map(sideOf).join();
  return { 'right,left,right': '≤', 'left,right,left': '≥' }[sides];
}

/** In letter heights: the size of a tick. */
const TICK_SIZE = { least: 0.7, most: 2.5 };

/** Of its box: where a tick's point lies from the left, how far down its short arm starts, and the most that it inks. */
const TICK = { point: [0.12, 0.45], arm: [0.25, 0.75], ink: 0.36 } as const;

/** Of its width. A letter has a neighbour nearer, and a short Arabic word of the same shape has words on both sides. */
const TICK_CLEARANCE = { bothSides: 0.25, oneSide: 1.5 };

/** Tesseract reads ✓ as v, whose arms are equally long. */
export function findTicks(blobs: readonly Blob[], letterHeight: number): Sign[] {
  const isTick = (blob: Blob): boolean => {
    const { box, area } = blob;
    const [width, height] = [widthOf(box), heightOf(box)];
    if (
      Math.min(width, height) < TICK_SIZE.least * letterHeight ||
      Math.max(width, height) > TICK_SIZE.most * letterHeight
    )
      return false;
    if (area > TICK.ink * width * height || blob.runs.length > 3 * 2 * height) return false;
    const rows = rowsOf(blob);
    const across = ([x0, x1]: [number, number]): number => ((x0 + x1) / 2 - box[0]) / width;
    const [top, point] = [across(rows[0]!), across(rows.at(-1)!)];
    const arm = rows.findIndex(([x0]) => x0 <= box[0] + 1) / height;
    // Above the short arm there is one thin stroke, and below it the arms only close in.
    const isStroke = rows.slice(0, Math.floor(TICK.arm[0] * height)).every(([x0, x1]) => x1 - x0 < width / 3);
    const [left, right] = rows.at(-1)!;
    return (
      top > 3 / 4 &&
      isStroke &&
      right - left < width / 3 &&
      point >= TICK.point[0] &&
      point <= TICK.point[1] &&
      arm >= TICK.arm[0] &&
      arm <= TICK.arm[1]
    );
  };
  const isAlone = ({ box }: Blob): boolean => {
    const near = (reach: number): Blob[] =>
      blobs.filter(
        ({ box: other }) =>
          other !== box &&
          !holdsBox(other, box) &&
          overlapY(other, box) > 0 &&
          -overlapX(other, box) < reach * widthOf(box),
      );
    const sides = new Set(near(TICK_CLEARANCE.oneSide).map((other) => other.box[0] < box[0]));
    return near(TICK_CLEARANCE.bothSides).length === 0 && sides.size < 2;
  };
  return blobs.filter((blob) => isTick(blob) && isAlone(blob)).map(({ box }) => ({ text: '✓', box }));
}
