import type { Canvas } from '@napi-rs/canvas';
import type { Raster } from '../../model/raster.ts';

/** Frees the canvas's memory now rather than at some later collection. */
export function release(canvas: Canvas): void {
  canvas.width = canvas.height = 1;
}

/** The canvas is empty afterwards. */
export function takePixels(canvas: Canvas): Raster {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  release(canvas);
  return { width, height, data };
}
