// A grey bitmap as the image of a scanned PDF.
import { type Canvas, createCanvas, ImageData } from '@napi-rs/canvas';
import UTIF from 'utif2';
import type { Scan } from '../treatment.ts';
import { Workbench } from './workbench.ts';

export interface Bitmap {
  width: number;
  height: number;
  /** A byte a pixel. */
  grey: Uint8Array;
}

/** Darker than this is black. A little above the middle, as scanners set it, to keep thin strokes. */
const BLACK_BELOW = 165;
const JPEG_QUALITY = 60;
const JPEG_2000_RATIO = 20;

export function canvasOf({ width, height, grey }: Bitmap): Canvas {
  const pixels = Uint32Array.from(grey, (level) => 0xff000000 + 0x010101 * level);
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
  return canvas;
}

function group4({ width, height, grey }: Bitmap): Uint8Array {
  const stride = Math.ceil(width / 8);
  const bits = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      if (grey[y * width + x]! < BLACK_BELOW) bits[y * stride + (x >> 3)]! |= 0x80 >> (x & 7);
  }
  using bench = new Workbench();
  bench.write('page.pbm', Buffer.concat([Buffer.from(`P4\n${width} ${height}\n`), bits]));
  bench.run('ppm2tiff', '-c', 'g4', '-r', `${height}`, 'page.pbm', 'page.tif');
  const tiff = bench.read('page.tif');
  const { t273: offsets, t279: lengths } = UTIF.decode(tiff)[0] as unknown as Record<string, number[]>;
  return tiff.subarray(offsets![0], offsets![0]! + lengths![0]!);
}

/** Debian has no JBIG2 encoder, but a generic region may hold Group 4 data (ITU-T T.88, 7.4.6). */
function jbig2(bitmap: Bitmap): Uint8Array {
  const words = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer).swap32();
  const segment = (number: number, type: number, ...data: Uint8Array[]): Buffer =>
    Buffer.concat([words(number), Buffer.of(type, 0, 1), words(Buffer.concat(data).length), ...data]);
  const size = words(bitmap.width, bitmap.height, 0, 0);
  const [PAGE_INFORMATION, GENERIC_REGION, USES_MMR] = [48, 38, 1];
  return Buffer.concat([
    segment(0, PAGE_INFORMATION, size, Buffer.of(0, 0, 0)),
    segment(1, GENERIC_REGION, size, Buffer.of(0, USES_MMR), group4(bitmap)),
  ]);
}

function jpeg2000({ width, height, grey }: Bitmap): Uint8Array {
  using bench = new Workbench();
  bench.write('page.pgm', Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), grey]));
  bench.run('opj_compress', '-i', 'page.pgm', '-o', 'page.jp2', '-I', '-r', `${JPEG_2000_RATIO}`);
  return bench.read('page.jp2');
}

/** The image's data, and the entries of its dictionary that say how to decode it. */
export function encoded(bitmap: Bitmap, encoding: Scan['encoding']): [Uint8Array, object] {
  const bilevel = { ColorSpace: 'DeviceGray', BitsPerComponent: 1 };
  switch (encoding) {
    case 'jpeg':
      return [
        canvasOf(bitmap).encodeSync('jpeg', JPEG_QUALITY),
        { Filter: 'DCTDecode', ColorSpace: 'DeviceRGB', BitsPerComponent: 8 },
      ];
    case 'jpeg2000':
      return [jpeg2000(bitmap), { Filter: 'JPXDecode', ColorSpace: 'DeviceGray', BitsPerComponent: 8 }];
    case 'ccitt':
      return [
        group4(bitmap),
        { Filter: 'CCITTFaxDecode', DecodeParms: { K: -1, Columns: bitmap.width, Rows: bitmap.height }, ...bilevel },
      ];
    case 'jbig2':
      return [jbig2(bitmap), { Filter: 'JBIG2Decode', ...bilevel }];
  }
}
