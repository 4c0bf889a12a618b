import type { Raster } from './source-document.ts';

export async function encodePng({ width, height, data }: Raster): Promise<Uint8Array> {
  const { createCanvas, ImageData } = await import('@napi-rs/canvas');
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return new Uint8Array(await canvas.encode('png'));
}
