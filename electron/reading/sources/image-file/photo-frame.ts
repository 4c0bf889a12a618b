import { loadImage } from '@napi-rs/canvas';
import { MAX_RASTER_PIXELS } from '../../model/raster.ts';
import { UnopenableError } from '../../model/source-document.ts';
import type { Frame } from './image-format.ts';

const INCHES_PER_METRE = 39.3701;
const CENTIMETRES_PER_INCH = 2.54;

interface Header {
  pixels: number;
  dpi?: [number, number];
  /** The decoder would draw a file that is cut short as far as it goes, and lose the rest silently. */
  complete: boolean;
}

/** A PNG or JPEG file. The decoder applies a JPEG's EXIF orientation itself. */
export async function photoFrame(bytes: Uint8Array, format: 'png' | 'jpeg'): Promise<Frame> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { pixels, dpi, complete } = format === 'png' ? pngHeader(file) : jpegHeader(file);
  if (pixels > MAX_RASTER_PIXELS) {
    throw new UnopenableError('too-large', `has more than ${MAX_RASTER_PIXELS / 1e6} million pixels. Scale it down.`);
  }
  if (!complete) throw new Error('The picture is cut short');
  const image = await loadImage(file);
  const { width, height } = image;
  return { width, height, dpi, orientation: 1, bilevel: false, stored: [bytes], decode: async () => image };
}

function pngHeader(file: Buffer): Header {
  const header: Header = { pixels: file.readUInt32BE(16) * file.readUInt32BE(20), complete: false };
  for (let at = 8; at + 12 <= file.length; at += 12 + file.readUInt32BE(at)) {
    const type = file.toString('latin1', at + 4, at + 8);
    if (type === 'IEND') header.complete = true;
    if (type !== 'pHYs' || file[at + 16] !== 1) continue;
    const dpiAt = (offset: number): number => Math.round(file.readUInt32BE(at + offset) / INCHES_PER_METRE);
    header.dpi = [dpiAt(8), dpiAt(12)];
  }
  return header;
}

function jpegHeader(file: Buffer): Header {
  const header: Header = { pixels: 0, complete: false };
  let at = 2;
  for (; file[at] === 0xff && file[at + 1] !== 0xda; at += file[at + 1] === 0xff ? 1 : 2 + file.readUInt16BE(at + 2)) {
    const marker = file[at + 1]!;
    const startsFrame = marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) header.pixels = file.readUInt16BE(at + 5) * file.readUInt16BE(at + 7);
    if (marker === 0xe0 && file.toString('latin1', at + 4, at + 8) === 'JFIF' && file[at + 11] !== 0) {
      const unit = file[at + 11] === 2 ? CENTIMETRES_PER_INCH : 1;
      header.dpi = [unit * file.readUInt16BE(at + 12), unit * file.readUInt16BE(at + 14)];
    }
  }
  return { ...header, complete: file.includes(Buffer.of(0xff, 0xd9), at) };
}
