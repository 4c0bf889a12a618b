import { areaOf, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { type Bitmap, blankBitmap, fillBox, shrunk, WHITE } from './bitmap.ts';
import { type Blob, findBlobs, forEachRun, paintBlob } from './blobs.ts';
import { type Histogram, histogramOf, levelAt, shareBetween } from './levels.ts';
import { darkest, lightest } from './morphology.ts';

/** As a share of the paper's level. A lighter ground carries dark text, if any. */
const DARK_GROUND = 0.72;

/** The share of pixels that are no lighter than the paper. On a dark page only the letters show its level. */
const PAPER_SHARE = 0.995;

/** In points. Smaller takes heavy capitals for panels; larger misses the head of a narrow column. */
const LEAST_PANEL = { width: 30, height: 8 };

/** In points. A filled tick box is narrower. */
const NARROWEST_CELL = 14;

/** In points. Gaps this narrow in a panel are strokes of letters; wider ones may be cells of a table. */
const WIDEST_STROKE = 8;

/** In grey levels: how far a ground may vary, and how far letters stand out from it. */
const GROUND_SPREAD = 28;
const LEAST_CONTRAST = 50;

/** Shares of a panel. With less even ground it is a photo; with fewer light pixels it holds no letters. */
const LEAST_GROUND = 0.55;
const LEAST_LETTERING = 0.004;

/** With more of it light, a panel is a photo in black and white. */
const MOST_LETTERING = 0.3;

/** Turns light text on a dark page or panel into dark text on white, in place. `scale` is in pixels per point. */
export function invertDarkPanels(bitmap: Bitmap, scale: number): void {
  const step = Math.max(1, Math.round(scale));
  const small = shrunk(bitmap, step);
  const cells = (points: number): number => (points * scale) / step;
  const paper = levelAt(histogramOf(bitmap), PAPER_SHARE);
  // A page on its side has upright panels.
  const dark = findBlobs(small, DARK_GROUND * paper);
  invertCells(
    bitmap,
    dark.filter((blob) => isReversedCell(blob, cells(1))),
    small,
    step,
  );
  const large = dark.filter(
    (blob) =>
      depthOfRuns(blob, cells(LEAST_PANEL.width)) >= cells(LEAST_PANEL.height) ||
      depthOfRuns(blob, cells(LEAST_PANEL.height)) >= 2 * cells(LEAST_PANEL.width),
  );
  if (large.length === 0) return;

  const mask = blankBitmap(small.width, small.height);
  for (const blob of large) paintBlob(mask, blob, 0);
  const reach = (points: number): number => Math.max(1, Math.round(cells(points) / 2));
  const [stroke, across, down] = [reach(WIDEST_STROKE), reach(LEAST_PANEL.width), reach(LEAST_PANEL.height)];
  const filled = lightest(darkest(mask, stroke, stroke), stroke, stroke);
  const panels = darkest(lightest(filled, across, down), across, down);
  if (large.some(({ box }) => heightOf(box) > widthOf(box))) {
    const upright = darkest(lightest(filled, down, 2 * across), down, 2 * across);
    panels.data = panels.data.map((level, at) => level & upright.data[at]!);
  }
  const inside = lightest(panels, 1, 1);
  for (const panel of findBlobs(darkest(panels, 1, 1), WHITE)) invertPanel(bitmap, panel, inside, step);
}

/** Too narrow for a panel, but with four straight sides, which no letter has. `point` is in the blob's pixels. */
function isReversedCell(blob: Blob, point: number): boolean {
  const { box } = blob;
  const [width, height] = [widthOf(box), heightOf(box)];
  if (width < NARROWEST_CELL * point || width >= (LEAST_PANEL.width + 2) * point) return false;
  if (height < LEAST_PANEL.height * point || height > 1.5 * width) return false;
  const [lefts, rights] = [new Set<number>(), new Set<number>()];
  forEachRun(blob, (y, x0, x1) => {
    if (x0 <= box[0] + 1) lefts.add(y);
    if (x1 >= box[2] - 1) rights.add(y);
  });
  const isClosed = Math.min(lefts.size, rights.size, depthOfRuns(blob, width - 2)) >= height - 2;
  return isClosed && blob.area >= LEAST_GROUND * areaOf(box);
}

function invertCells(bitmap: Bitmap, cells: readonly Blob[], small: Bitmap, step: number): void {
  if (cells.length === 0) return;
  const [whole, inside] = [1, -1].map((margin) => {
    const mask = blankBitmap(small.width, small.height);
    for (const { box } of cells) fillBox(mask, grown(box, margin), 0);
    return mask;
  });
  for (const cell of findBlobs(whole!, WHITE)) invertPanel(bitmap, cell, inside!, step);
}

/** From the first row with a run this long to the last. A panel is solid above and below its letters, and a heavy ff is not. */
function depthOfRuns(blob: Blob, length: number): number {
  let [first, last] = [Infinity, 0];
  forEachRun(blob, (y, x0, x1) => {
    if (x1 - x0 >= length) [first, last] = [Math.min(first, y), y + 1];
  });
  return last - first;
}

function invertPanel(bitmap: Bitmap, panel: Blob, inside: Bitmap, step: number): void {
  const { data, width, height } = bitmap;
  const forEachPixel = (visit: (at: number, isInside: boolean) => void): void =>
    forEachRun(panel, (row, x0, x1) => {
      for (let y = row * step; y < Math.min(height, (row + 1) * step); y++) {
        for (let x = x0 * step; x < Math.min(width, x1 * step); x++) {
          visit(y * width + x, inside.data[row * inside.width + Math.floor(x / step)] === 0);
        }
      }
    });
  const counts: Histogram = new Uint32Array(256);
  forEachPixel((at, isInside) => isInside && counts[data[at]!]!++);
  const ground = levelAt(counts, 0.5);
  const lighter = shareBetween(counts, ground + LEAST_CONTRAST, WHITE);
  if (shareBetween(counts, ground - GROUND_SPREAD, ground + GROUND_SPREAD) < LEAST_GROUND) return;
  const darker = shareBetween(counts, 0, Math.max(-1, ground - LEAST_CONTRAST));
  if (lighter < LEAST_LETTERING || lighter > MOST_LETTERING || lighter < darker) return;
  const lightGain = WHITE / (levelAt(counts, 1 - lighter / 4) - ground);
  // Coloured cells may have dark text between white lines, or beside light text.
  const darkGain = darker < LEAST_LETTERING ? 0 : WHITE / (ground - levelAt(counts, darker / 4));
  const levels = Uint8ClampedArray.from(counts, (_, level) =>
    level > ground ? WHITE - (level - ground) * lightGain : WHITE - (ground - level) * darkGain,
  );
  // The rim is wiped, or the paper around the panel would turn into a black frame.
  forEachPixel((at, isInside) => {
    data[at] = isInside ? levels[data[at]!]! : WHITE;
  });
}
