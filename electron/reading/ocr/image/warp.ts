import { createCanvas, ImageData } from '@napi-rs/canvas';
import type { Box } from '../../../../shared/geometry.ts';
import type { BoxMap } from '../../model/place-boxes.ts';
import { type Bitmap, greyOf } from './bitmap.ts';

export interface Warped {
  bitmap: Bitmap;
  /** From the result's pixels to the original's, and the other way. */
  back: BoxMap;
  forth: BoxMap;
}

/** Turns a bitmap clockwise by `angle` radians and enlarges it by `zoom`. The result holds all of it. */
export function warp(source: Bitmap, angle: number, zoom: number): Warped {
  if (angle === 0 && zoom === 1) return { bitmap: source, back: (box) => box, forth: (box) => box };
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const width = Math.max(1, Math.round(zoom * (cos * source.width + sin * source.height)));
  const height = Math.max(1, Math.round(zoom * (sin * source.width + cos * source.height)));

  const pixels = new Uint32Array(source.data.length);
  for (let i = 0; i < pixels.length; i++) pixels[i] = 0xff000000 | (source.data[i]! * 0x010101);
  const original = createCanvas(source.width, source.height);
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), source.width, source.height);
  original.getContext('2d').putImageData(image, 0, 0);

  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = zoom === 1 ? 'low' : 'high';
  context.translate(width / 2, height / 2);
  context.rotate(angle);
  context.scale(zoom, zoom);
  context.drawImage(original, -source.width / 2, -source.height / 2);
  const bitmap = greyOf({ width, height, data: context.getImageData(0, 0, width, height).data });
  return { bitmap, back: turning(bitmap, source, -angle, 1 / zoom), forth: turning(source, bitmap, angle, zoom) };
}

/** Made wider by `factor`, and no taller. */
export function stretched(source: Bitmap, factor: number): Bitmap {
  const [width, height] = [Math.round(source.width * factor), source.height];
  const data = new Uint8Array(width * height);
  for (let x = 0; x < width; x++) {
    const from = Math.min(source.width - 1, x / factor);
    const [left, right, share] = [Math.floor(from), Math.ceil(from), from % 1];
    for (let y = 0, row = 0; y < height; y++, row += source.width) {
      data[y * width + x] = (1 - share) * source.data[row + left]! + share * source.data[row + right]! + 0.5;
    }
  }
  return { width, height, data };
}

function turning(from: Bitmap, to: Bitmap, angle: number, zoom: number): BoxMap {
  const [cos, sin] = [zoom * Math.cos(angle), zoom * Math.sin(angle)];
  return ([x0, y0, x1, y1]): Box => {
    const [dx, dy] = [(x0 + x1 - from.width) / 2, (y0 + y1 - from.height) / 2];
    const [x, y] = [to.width / 2 + cos * dx - sin * dy, to.height / 2 + sin * dx + cos * dy];
    const halfWidth = (Math.abs(cos) * (x1 - x0) + Math.abs(sin) * (y1 - y0)) / 2;
    const halfHeight = (Math.abs(sin) * (x1 - x0) + Math.abs(cos) * (y1 - y0)) / 2;
    return [x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight];
  };
}
