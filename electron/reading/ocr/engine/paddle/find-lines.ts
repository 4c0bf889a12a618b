// The detector marks the core of each line, which is grown back to its size (Liao and others, "Differentiable Binarization", 2020).
import { type Box, boxAround, grown, intersection } from '../../../../../shared/geometry.ts';
import { type Bitmap, blankBitmap, copyBox, cutOut, WHITE } from '../../image/bitmap.ts';
import { type Blob, findBlobs, forEachRun } from '../../image/blobs.ts';
import { resampled, type Strip, stripOf } from '../../image/resample.ts';
import type { Network, Normalisation } from './network.ts';

export const DETECTOR_INPUT: Normalisation = { mean: [0.485, 0.456, 0.406], spread: [0.229, 0.224, 0.225] };

/** In pixels, as the detector sees them. Smaller loses small print and lone digits; the cost grows with the square. */
const LETTER_HEIGHT = 9;

/** About four seconds. A larger sheet is looked at less closely. */
const MOST_PIXELS = 16e6;

/** In pixels. A side is a whole number of strides, and a tile takes about 200 MB. Tiles overlap by a margin. */
const TILE = { stride: 32, side: 1024, margin: 32 };

/** Chances of text: at the edge of a core, and on average over one. These and the growth are PaddleOCR's own. */
const CORE = { edge: 0.3, mean: 0.55, growth: 1.6 };

/** In the detector's pixels. */
const THINNEST_CORE = 2;

/** Length over depth, from which a core has a direction. */
const LONG_CORE = 2.5;

/** A grey level. A tile with nothing darker is not looked at. */
const PAPER = 235;

export async function findLines(network: Network, bitmap: Bitmap, letterHeight: number): Promise<Strip[]> {
  const zoom = Math.min(LETTER_HEIGHT / letterHeight, Math.sqrt(MOST_PIXELS / bitmap.data.length));
  const [width, height] = [Math.ceil(zoom * bitmap.width), Math.ceil(zoom * bitmap.height)];
  const small = resampled(bitmap, stripOf([0, 0, width / zoom, height / zoom]), width, height);
  const map = await textMapOf(network, small);
  return findBlobs(map, WHITE * (1 - CORE.edge))
    .filter((core) => meanChance(core, map) >= CORE.mean)
    .map(stripAround)
    .filter(({ length, depth }) => Math.min(length, depth) >= THINNEST_CORE)
    .map(({ x, y, length, depth, angle }) => {
      const growth = (CORE.growth * length * depth) / (length + depth);
      return { x: x / zoom, y: y / zoom, length: (length + growth) / zoom, depth: (depth + growth) / zoom, angle };
    });
}

/** Black where text is certain. */
async function textMapOf(network: Network, picture: Bitmap): Promise<Bitmap> {
  const map = blankBitmap(picture.width, picture.height);
  for (const [top, bottom] of spansOf(picture.height)) {
    for (const [left, right] of spansOf(picture.width)) {
      const ink = inkIn(picture, left, top, right, bottom);
      if (!ink) continue;
      const [x, y] = [ink[0] - TILE.margin, ink[1] - TILE.margin];
      const tile = blankBitmap(inStrides(ink[2] + TILE.margin - x), inStrides(ink[3] + TILE.margin - y));
      copyBox(picture, [x, y, x + tile.width, y + tile.height], tile, -x, -y);
      const { data } = await network(tile);
      for (let at = 0; at < data.length; at++) tile.data[at] = WHITE * (1 - data[at]!);
      copyBox(tile, [ink[0] - x, ink[1] - y, ink[2] - x, ink[3] - y], map, x, y);
    }
  }
  return map;
}

const inStrides = (pixels: number): number => Math.ceil(pixels / TILE.stride) * TILE.stride;

function spansOf(length: number): [number, number][] {
  const step = Math.ceil(length / Math.ceil(length / TILE.side));
  return Array.from({ length: Math.ceil(length / step) }, (_, i) => [i * step, Math.min(length, (i + 1) * step)]);
}

/** The part of a tile that is worth looking at, with room for a core that reaches past the ink. */
function inkIn(picture: Bitmap, left: number, top: number, right: number, bottom: number): Box | undefined {
  const marks = findBlobs(cutOut(picture, [left, top, right, bottom], 0).bitmap, PAPER);
  if (marks.length === 0) return undefined;
  const [x0, y0, x1, y1] = grown(boxAround(marks), LETTER_HEIGHT);
  return intersection([x0 + left, y0 + top, x1 + left, y1 + top], [left, top, right, bottom]);
}

function meanChance(core: Blob, { data, width }: Bitmap): number {
  let sum = 0;
  forEachRun(core, (y, x0, x1) => {
    for (let x = x0; x < x1; x++) sum += data[y * width + x]!;
  });
  return 1 - sum / core.area / WHITE;
}

/** Along the core's main axis, if it has one. */
function stripAround(core: Blob): Strip {
  const upright = stripOf(core.box);
  let [sumX, sumY, xx, xy, yy] = [0, 0, 0, 0, 0];
  forEachRun(core, (row, x0, x1) => {
    for (let column = x0; column < x1; column++) {
      const [x, y] = [column + 0.5 - upright.x, row + 0.5 - upright.y];
      sumX += x;
      sumY += y;
      xx += x * x;
      xy += x * y;
      yy += y * y;
    }
  });
  const angle = Math.atan2(2 * (xy - (sumX * sumY) / core.area), xx - yy - (sumX * sumX - sumY * sumY) / core.area) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const ends: { box: Box }[] = [];
  forEachRun(core, (row, x0, x1) => {
    for (const column of [x0, x1 - 1]) {
      const [x, y] = [column + 0.5 - upright.x, row + 0.5 - upright.y];
      const [along, across] = [cos * x + sin * y, cos * y - sin * x];
      ends.push({ box: grown([along, across, along, across], 0.5) });
    }
  });
  const { x, y, length, depth } = stripOf(boxAround(ends));
  if (length < LONG_CORE * depth) return upright;
  return { x: upright.x + cos * x - sin * y, y: upright.y + sin * x + cos * y, length, depth, angle };
}
