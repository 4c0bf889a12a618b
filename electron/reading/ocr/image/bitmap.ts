import { type Box, intersection, lesser } from '../../../../shared/geometry.ts';
import type { Raster } from '../../model/raster.ts';

/** One byte a pixel, from 0 for black to 255 for white. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array;
}

export const WHITE = 255;

export const blankBitmap = (width: number, height: number): Bitmap => ({
  width,
  height,
  data: new Uint8Array(width * height).fill(WHITE),
});

export function greyOf({ width, height, data: rgba }: Raster): Bitmap {
  const data = new Uint8Array(width * height);
  for (let i = 0, at = 0; i < data.length; i++, at += 4) {
    data[i] = (77 * rgba[at]! + 150 * rgba[at + 1]! + 29 * rgba[at + 2]!) >> 8;
  }
  return { width, height, data };
}

/** The whole pixels that the box touches, inside the bitmap. */
export function pixelsOf({ width, height }: Bitmap, box: Box): Box {
  const [x0, y0, x1, y1] = intersection(box, [0, 0, width, height]);
  return [Math.floor(x0), Math.floor(y0), Math.ceil(x1), Math.ceil(y1)];
}

export function fillBox(bitmap: Bitmap, box: Box, level: number): void {
  const [x0, y0, x1, y1] = pixelsOf(bitmap, box);
  if (x1 > x0) for (let y = y0; y < y1; y++) bitmap.data.fill(level, y * bitmap.width + x0, y * bitmap.width + x1);
}

export const erase = (bitmap: Bitmap, box: Box): void => fillBox(bitmap, box, WHITE);

/** Copies a box of `from` into `to`, moved by whole pixels. It must fit there. */
export function copyBox(from: Bitmap, box: Box, to: Bitmap, dx = 0, dy = 0): void {
  const [x0, y0, x1, y1] = pixelsOf(from, box);
  if (x1 <= x0) return;
  for (let y = y0; y < y1; y++) {
    to.data.set(from.data.subarray(y * from.width + x0, y * from.width + x1), (y + dy) * to.width + x0 + dx);
  }
}

/** A box of the bitmap inside a white margin, and where the result's top left lies in the bitmap. */
export function cutOut(bitmap: Bitmap, box: Box, margin: number): { bitmap: Bitmap; x: number; y: number } {
  const [x0, y0, x1, y1] = pixelsOf(bitmap, box);
  const piece = blankBitmap(Math.max(1, x1 - x0) + 2 * margin, Math.max(1, y1 - y0) + 2 * margin);
  copyBox(bitmap, box, piece, margin - x0, margin - y0);
  return { bitmap: piece, x: x0 - margin, y: y0 - margin };
}

/** Each pixel is the mean of a square of `step` pixels a side. */
export function shrunk(bitmap: Bitmap, step: number): Bitmap {
  const [width, height] = [Math.ceil(bitmap.width / step), Math.ceil(bitmap.height / step)];
  const data = new Uint8Array(width * height);
  const source = bitmap.data;
  for (let y = 0; y < height; y++) {
    const bottom = Math.min(bitmap.height, (y + 1) * step);
    for (let x = 0; x < width; x++) {
      const right = lesser(bitmap.width, (x + 1) * step);
      let sum = 0;
      for (let row = y * step; row < bottom; row++) {
        for (let at = row * bitmap.width + x * step, end = row * bitmap.width + right; at < end; at++)
          sum += source[at]!;
      }
      data[y * width + x] = sum / ((bottom - y * step) * (right - x * step));
    }
  }
  return { width, height, data };
}
