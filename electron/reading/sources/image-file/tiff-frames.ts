import { type Canvas, createCanvas, ImageData } from '@napi-rs/canvas';
import UTIF, { type IFD } from 'utif2';
import { MAX_RASTER_PIXELS } from '../../model/raster.ts';
import { UnopenableError } from '../../model/source-document.ts';
import type { Frame } from './image-format.ts';

const TAG = {
  subfileType: 254,
  width: 256,
  height: 257,
  bitsPerSample: 258,
  compression: 259,
  stripOffsets: 273,
  orientation: 274,
  stripLengths: 279,
  xResolution: 282,
  yResolution: 283,
  resolutionUnit: 296,
  tileOffsets: 324,
  tileLengths: 325,
} as const;

/** The compressions that the decoder lacks, by their numbers. */
const UNSUPPORTED: Record<number, string> = {
  34661: 'JBIG',
  34712: 'JPEG 2000',
  34887: 'LERC',
  34925: 'LZMA',
  50000: 'Zstandard',
  50001: 'WebP',
};

/** The version in the header of a file with 64-bit offsets. */
const BIG_TIFF = 43;

/** Bits of the subfile type that mark a thumbnail or a mask. */
const NOT_A_PAGE = 0b101;

const values = (directory: IFD, tag: number): number[] =>
  Array.from((directory[`t${tag}`] as number[] | undefined) ?? []);

/** A fraction comes as a pair. */
function value(directory: IFD, tag: number): number | undefined {
  const first = values(directory, tag)[0] as number | [number, number] | undefined;
  return Array.isArray(first) ? first[0] / first[1] : first;
}

export function tiffFrames(bytes: Uint8Array): Frame[] {
  const file = bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length) as ArrayBuffer;
  checkDirectories(new DataView(file));
  return UTIF.decode(file).flatMap((directory, index) =>
    (value(directory, TAG.subfileType) ?? 0) & NOT_A_PAGE ? [] : frameOf(file, directory, index),
  );
}

/** UTIF follows the chain of pages blindly: for ever if it loops, and silently short if it is cut. */
function checkDirectories(view: DataView): void {
  const little = view.getUint8(0) === 0x49;
  if (view.getUint16(2, little) === BIG_TIFF) {
    throw new UnopenableError('not-pdf', 'is a BigTIFF file, which is not supported. Save it as an ordinary TIFF.');
  }
  const seen = new Set<number>();
  for (
    let at = view.getUint32(4, little);
    at !== 0;
    at = view.getUint32(at + 2 + 12 * view.getUint16(at, little), little)
  ) {
    if (seen.has(at)) throw new Error('The pages form a loop');
    seen.add(at);
  }
}

function frameOf(file: ArrayBuffer, directory: IFD, index: number): Frame {
  const [width = 0, height = 0] = [value(directory, TAG.width), value(directory, TAG.height)];
  if (!(width > 0 && height > 0)) throw new Error('A page has no size');
  const unit = value(directory, TAG.resolutionUnit) === 3 ? 2.54 : 1;
  const [across, down] = [value(directory, TAG.xResolution), value(directory, TAG.yResolution)];
  const offsets = [...values(directory, TAG.stripOffsets), ...values(directory, TAG.tileOffsets)];
  const lengths = [...values(directory, TAG.stripLengths), ...values(directory, TAG.tileLengths)];
  const stored = offsets.map((offset, i) => new Uint8Array(file).subarray(offset, offset + (lengths[i] ?? Infinity)));
  const compression = value(directory, TAG.compression) ?? 1;

  async function decode(): Promise<Canvas> {
    if (width * height > MAX_RASTER_PIXELS)
      throw new Error(`A picture of ${width} × ${height} pixels is too large to draw`);
    const unsupported = UNSUPPORTED[compression];
    if (unsupported) {
      throw new Error(`The TIFF is compressed with ${unsupported}, which is not supported. Save it with LZW or as PNG`);
    }
    if (stored.some((part, i) => part.length < (lengths[i] ?? 0))) throw new Error('The picture is cut short');
    const pixels = (await import('./decode-tiff.ts')).decodeTiff(new Uint8Array(file), index);
    const canvas = createCanvas(width, height);
    canvas.getContext('2d').putImageData(new ImageData(pixels, width, height), 0, 0);
    return canvas;
  }

  return {
    width,
    height,
    dpi: across && down ? [unit * across, unit * down] : undefined,
    orientation: value(directory, TAG.orientation) ?? 1,
    bilevel: (value(directory, TAG.bitsPerSample) ?? 1) === 1,
    stored,
    decode,
  };
}
