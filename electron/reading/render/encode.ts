import type { Raster } from '../model/raster.ts';

/** High enough that small type shows no ringing. */
const JPEG_QUALITY = 90;

export const encodePng = (raster: Raster): Promise<Uint8Array> => encodeRaster(raster, 'png');

export async function encodeRaster({ width, height, data }: Raster, format: 'png' | 'jpeg'): Promise<Uint8Array> {
  const { createCanvas, ImageData } = await import('@napi-rs/canvas');
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return new Uint8Array(await (format === 'png' ? canvas.encode('png') : canvas.encode('jpeg', JPEG_QUALITY)));
}
