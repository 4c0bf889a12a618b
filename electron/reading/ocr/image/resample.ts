import { type Box, centreX, centreY, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { type Bitmap, WHITE } from './bitmap.ts';

/** A rectangle about its middle, whose length runs at `angle` clockwise radians. In pixels. */
export interface Strip {
  x: number;
  y: number;
  length: number;
  depth: number;
  angle: number;
}

export const stripOf = (box: Box): Strip => ({
  x: centreX(box),
  y: centreY(box),
  length: widthOf(box),
  depth: heightOf(box),
  angle: 0,
});

/** It runs up or down rather than across. */
export const isUpright = ({ angle }: Strip): boolean => Math.abs(Math.tan(angle)) > 1;

/** The box around a box that is given from the strip's own top left. */
export function outOfStrip({ x, y, length, depth, angle }: Strip, box: Box = [0, 0, length, depth]): Box {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [along, across] = [centreX(box) - length / 2, centreY(box) - depth / 2];
  const [middleX, middleY] = [x + cos * along - sin * across, y + sin * along + cos * across];
  const halfWidth = (Math.abs(cos) * widthOf(box) + Math.abs(sin) * heightOf(box)) / 2;
  const halfHeight = (Math.abs(sin) * widthOf(box) + Math.abs(cos) * heightOf(box)) / 2;
  return [middleX - halfWidth, middleY - halfHeight, middleX + halfWidth, middleY + halfHeight];
}

/** Where the middle of a box lies from the strip's middle. */
export function inStrip({ x, y, angle }: Strip, box: Box): { along: number; across: number } {
  const [cos, sin, dx, dy] = [Math.cos(angle), Math.sin(angle), centreX(box) - x, centreY(box) - y];
  return { along: cos * dx + sin * dy, across: cos * dy - sin * dx };
}

/** The strip, level and at another size. Each pixel is the mean of those that it covers, and the outside is white. */
export function resampled(
  source: Bitmap,
  strip: Strip,
  width = Math.ceil(strip.length),
  height = Math.ceil(strip.depth),
): Bitmap {
  const [stepX, stepY] = [strip.length / width, strip.depth / height];
  const samples = Math.max(2, Math.ceil(stepX), Math.ceil(stepY));
  const [cos, sin] = [Math.cos(strip.angle), Math.sin(strip.angle)];
  const data = new Uint8Array(width * height);
  const sums = new Uint32Array(width);
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let row = 0; row < samples; row++) {
      const along = stepX / samples / 2 - strip.length / 2;
      const across = (y + (row + 0.5) / samples) * stepY - strip.depth / 2;
      const [fromX, fromY] = [strip.x + cos * along - sin * across, strip.y + sin * along + cos * across];
      addRow(source, sums, samples, fromX, fromY, (cos * stepX) / samples, (sin * stepX) / samples);
    }
    for (let x = 0; x < width; x++) data[y * width + x] = sums[x]! / samples ** 2;
  }
  return { width, height, data };
}

function addRow(
  { width, height, data }: Bitmap,
  sums: Uint32Array,
  samples: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
): void {
  for (let at = 0; at < sums.length; at++) {
    let sum = 0;
    for (let sample = 0; sample < samples; sample++, x += dx, y += dy) {
      sum += x >= 0 && y >= 0 && x < width && y < height ? data[(y | 0) * width + (x | 0)]! : WHITE;
    }
    sums[at]! += sum;
  }
}
