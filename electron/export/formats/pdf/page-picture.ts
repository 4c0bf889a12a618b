import type { PDFContext, PDFRef } from '@cantoo/pdf-lib';
import { createCanvas, ImageData } from '@napi-rs/canvas';
import { deflateSync } from 'node:zlib';
import { type Raster, type SourceDocument } from '../../../reading/index.ts';

const DOTS_PER_INCH = 300;
/** An A2 sheet at that resolution. Larger ones get fewer dots. */
const MAX_PIXELS = 35e6;
const JPEG_QUALITY = 90;
/** Drawn text stays lossless up to this many times the size of a JPEG. Photographs and noisy scans are far above it. */
const MAX_LOSSLESS_COST = 2;

export async function embedPicture(context: PDFContext, source: SourceDocument, page: number): Promise<PDFRef> {
  const size = await source.pageSize(page);
  const scale = Math.min(DOTS_PER_INCH / 72, Math.sqrt(MAX_PIXELS / (size.width * size.height)));
  const raster = await source.render(page, { scale, lenient: true });
  const [lossless, jpeg] = [deflateSync(withoutAlpha(raster)), await asJpeg(raster)];
  const useJpeg = lossless.length > jpeg.length * MAX_LOSSLESS_COST;
  return context.register(
    context.stream(useJpeg ? jpeg : lossless, {
      Type: 'XObject',
      Subtype: 'Image',
      Width: raster.width,
      Height: raster.height,
      ColorSpace: 'DeviceRGB',
      BitsPerComponent: 8,
      Filter: useJpeg ? 'DCTDecode' : 'FlateDecode',
    }),
  );
}

function withoutAlpha({ data }: Raster): Uint8Array {
  const rgb = new Uint8Array((data.length / 4) * 3);
  for (let from = 0, to = 0; from < data.length; from++) if (from % 4 !== 3) rgb[to++] = data[from]!;
  return rgb;
}

function asJpeg({ width, height, data }: Raster): Promise<Uint8Array> {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return canvas.encode('jpeg', JPEG_QUALITY);
}
