import { type Box, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import type { Rule } from '../../model/page-content.ts';
import { type Bitmap, blankBitmap, WHITE } from './bitmap.ts';
import { type Blob, findBlobs, forEachRun } from './blobs.ts';

/** In letter heights. Lower takes dashes and the stems of headings for rules; higher misses the sides of one row. */
const SHORTEST = { across: 5, down: 2.6 };

/** In letter heights. Thicker bars are pictures or large letters. */
const THICKEST = 0.5;

/** Length over thickness. The stem of a large letter is stubbier. */
const LEAST_SLENDERNESS = 14;

/** In pixels: the grey edge beside a rule. */
const FRINGE = 2;

/**
 * Finds the straight lines in an upright picture and erases them, since Tesseract reads them as letters.
 * Strokes that cross a rule are kept.
 */
export function liftRules(bitmap: Bitmap, blobs: readonly Blob[], threshold: number, letterHeight: number): Rule[] {
  const long = blobs.filter(
    ({ box }) => widthOf(box) >= SHORTEST.across * letterHeight || heightOf(box) >= 2 * SHORTEST.down * letterHeight,
  );
  if (long.length === 0) return [];
  const found = [true, false].flatMap((horizontal) => {
    const shortest = letterHeight * (horizontal ? SHORTEST.across : SHORTEST.down);
    const mask = horizontal ? runsAcross(bitmap, long, shortest) : runsDown(bitmap, long, shortest);
    return findBlobs(mask, WHITE).flatMap((blob) => {
      const length = horizontal ? widthOf(blob.box) : heightOf(blob.box);
      const thickness = blob.area / length;
      const isRule = thickness <= THICKEST * letterHeight && length >= LEAST_SLENDERNESS * thickness;
      return isRule ? [{ blob, horizontal, thickness }] : [];
    });
  });
  // Uprights go first and whole, so that they are not then kept as strokes that cross a rule.
  for (const { blob, horizontal } of found) if (!horizontal) eraseUpright(bitmap, blob);
  for (const { blob, horizontal } of found) if (horizontal) eraseLevel(bitmap, blob, threshold);
  return found.map(({ blob, horizontal, thickness }) => ({ box: axisOf(blob.box, horizontal, thickness), horizontal }));
}

function axisOf([x0, y0, x1, y1]: Box, horizontal: boolean, thickness: number): Box {
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
  return grown(horizontal ? [x0, y, x1, y] : [x, y0, x, y1], thickness / 2);
}

function runsAcross({ width, height }: Bitmap, blobs: readonly Blob[], shortest: number): Bitmap {
  const mask = blankBitmap(width, height);
  for (const blob of blobs) {
    forEachRun(blob, (y, x0, x1) => x1 - x0 >= shortest && mask.data.fill(0, y * width + x0, y * width + x1));
  }
  return mask;
}

function runsDown({ width, height }: Bitmap, blobs: readonly Blob[], shortest: number): Bitmap {
  const mask = blankBitmap(width, height);
  const starts = new Int32Array(width);
  const ends = new Int32Array(width);
  for (const blob of blobs) {
    ends.fill(-1, blob.box[0], blob.box[2]);
    forEachRun(blob, (y, x0, x1) => {
      for (let x = x0; x < x1; x++) {
        if (ends[x] !== y) starts[x] = y;
        ends[x] = y + 1;
        const length = y + 1 - starts[x]!;
        if (length < shortest) continue;
        for (let row = length - 1 < shortest ? starts[x]! : y; row <= y; row++) mask.data[row * width + x] = 0;
      }
    });
  }
  return mask;
}

function eraseUpright({ data, width }: Bitmap, rule: Blob): void {
  forEachRun(rule, (y, x0, x1) =>
    data.fill(WHITE, y * width + Math.max(0, x0 - FRINGE), y * width + Math.min(width, x1 + FRINGE)),
  );
}

function eraseLevel({ data, width }: Bitmap, rule: Blob, threshold: number): void {
  const tops = new Int32Array(width).fill(-1);
  const bottoms = new Int32Array(width);
  forEachRun(rule, (y, x0, x1) => {
    for (let x = x0; x < x1; x++) if (tops[x] === -1) tops[x] = y;
    bottoms.fill(y, x0, x1);
  });
  const isInk = (x: number, y: number): boolean => (data[y * width + x] ?? WHITE) < threshold;
  for (let x = rule.box[0]; x < rule.box[2]; x++) {
    const [top, bottom] = [tops[x]!, bottoms[x]!];
    const [above, below] = [isInk(x, top - FRINGE - 1), isInk(x, bottom + FRINGE + 1)];
    if (above && below) continue;
    const last = below ? bottom : bottom + FRINGE;
    for (let y = Math.max(0, above ? top : top - FRINGE); y <= last; y++) data[y * width + x] = WHITE;
  }
}
