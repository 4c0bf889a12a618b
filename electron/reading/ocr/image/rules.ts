import { areaOf, type Box, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import type { Rule } from '../../model/page-content.ts';
import { range } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { type Bitmap, blankBitmap, WHITE } from './bitmap.ts';
import { type Blob, findBlobs, forEachRun } from './blobs.ts';
import { histogramOf, shareBetween } from './levels.ts';

/** In letter heights. Lower takes dashes and the stems of headings for rules; higher misses the sides of one row. */
const SHORTEST = { across: 5, down: 2.6 };

/** In letter heights. Thicker bars are pictures or large letters. */
const THICKEST = 0.5;

/** Length over thickness. The stem of a large letter is stubbier. */
const LEAST_SLENDERNESS = 14;

/** The grey level of a pale rule, and its least length in letter heights. At this level the serifs of a word run together. */
const FAINT = { level: 232, across: 14, down: 6 };

/** In letter heights: the size of a word in a joined script. `otherSide` is the share of its ink across its line. */
const JOINED_WORD = { height: 3, length: 16, otherSide: 0.33 };

/** In heights of the struck word: its least length, the line's thickness, and the ink above and below. */
const STRIKE = { length: 1.15, thickness: 0.2, clearance: 0.25 };

/** In pixels: the grey edge beside a rule. */
const FRINGE = 2;

/**
 * Finds the straight lines in an upright picture and erases them, since Tesseract reads them as letters.
 * Strokes that cross a rule are kept.
 */
export function liftRules(bitmap: Bitmap, blobs: readonly Blob[], threshold: number, letterHeight: number): Rule[] {
  return lift(bitmap, straightLines(bitmap, blobs, letterHeight, SHORTEST), threshold);
}

/** Pale rules fall apart into dashes at the threshold for letters. This finds them whole, once the others are gone. */
export function liftFaintRules(bitmap: Bitmap, threshold: number, letterHeight: number): Rule[] {
  if (shareBetween(histogramOf(bitmap), threshold, FAINT.level) === 0) return [];
  return lift(bitmap, straightLines(bitmap, findBlobs(bitmap, FAINT.level), letterHeight, FAINT), threshold);
}

interface StraightLine {
  blob: Blob;
  horizontal: boolean;
  thickness: number;
}

function straightLines(
  bitmap: Bitmap,
  blobs: readonly Blob[],
  letterHeight: number,
  { across, down }: typeof SHORTEST,
): StraightLine[] {
  const long = blobs
    .filter(({ box }) => widthOf(box) >= across * letterHeight || heightOf(box) >= 2 * down * letterHeight)
    .filter((blob) => !isJoinedWord(blob, letterHeight));
  if (long.length === 0) return [];
  return [true, false].flatMap((horizontal) => {
    const mask = horizontal
      ? runsAcross(bitmap, long, across * letterHeight)
      : runsDown(bitmap, long, down * letterHeight);
    return findBlobs(mask, WHITE).flatMap((blob) => {
      const length = horizontal ? widthOf(blob.box) : heightOf(blob.box);
      const thickness = blob.area / length;
      const isRule = thickness <= THICKEST * letterHeight && length >= LEAST_SLENDERNESS * thickness;
      return isRule ? [{ blob, horizontal, thickness }] : [];
    });
  });
}

/** Devanagari and Bengali words hang from a line, and Arabic ones stand on one. A strike has ink on both sides. */
function isJoinedWord(blob: Blob, letterHeight: number): boolean {
  const { box } = blob;
  if (heightOf(box) > JOINED_WORD.height * letterHeight || widthOf(box) > JOINED_WORD.length * letterHeight)
    return false;
  let [line, above, below] = [0, 0, 0];
  forEachRun(blob, (_, x0, x1) => {
    if (x1 - x0 >= SHORTEST.across * letterHeight) line += x1 - x0;
    else if (line === 0) above += x1 - x0;
    else below += x1 - x0;
  });
  return above + below > line && Math.min(above, below) < JOINED_WORD.otherSide * (above + below);
}

/** Erases a line through a short word, which joins its letters into one component, and gives its box. */
export function liftShortStrike(bitmap: Bitmap, { box, runs }: Blob, threshold: number): Box | undefined {
  const height = heightOf(box);
  if (widthOf(box) < STRIKE.length * height) return undefined;
  const rows = range(runs.length / 3).map((run) => runs.slice(3 * run, 3 * run + 3) as [number, number, number]);
  const through = rows.filter(([, x0, x1]) => x0 <= box[0] + 1 && x1 - x0 >= STRIKE.length * height);
  if (through.length === 0 || through.length > STRIKE.thickness * height) return undefined;
  const [top, bottom] = [through[0]![0], through.at(-1)![0] + 1];
  if (Math.min(top - box[1], box[3] - bottom) < STRIKE.clearance * height || bottom - top > through.length)
    return undefined;
  // An arrow or a plus sign has one stroke across its bar.
  const strokesAt = (y: number): number => countOf(rows, ([row]) => row === y);
  if (Math.min(strokesAt(top - FRINGE - 1), strokesAt(bottom + FRINGE)) < 2) return undefined;
  const line: Box = [box[0], top, Math.max(...through.map(([, , x1]) => x1)), bottom];
  eraseLevel(bitmap, { box: line, area: areaOf(line), runs: through.flat() }, threshold);
  return line;
}

function lift(bitmap: Bitmap, found: readonly StraightLine[], threshold: number): Rule[] {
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
    if (top === -1 || (above && below)) continue;
    const last = below ? bottom : bottom + FRINGE;
    for (let y = Math.max(0, above ? top : top - FRINGE); y <= last; y++) data[y * width + x] = WHITE;
  }
}
