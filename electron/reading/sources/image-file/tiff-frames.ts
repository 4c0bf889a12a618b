import { type Canvas, createCanvas, ImageData } from '@napi-rs/canvas';
import UTIF, { type IFD } from 'utif2';
import { MAX_RASTER_PIXELS } from '../../model/raster.ts';
import type { Frame } from './frame.ts';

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

/** None, the three fax codings, LZW, old and new JPEG, Deflate and PackBits. The decoder leaves any other black. */
const COMPRESSIONS = new Set([1, 2, 3, 4, 5, 6, 7, 8, 32773, 32946]);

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
  return UTIF.decode(file)
    .filter((directory) => !((value(directory, TAG.subfileType) ?? 0) & NOT_A_PAGE))
    .map((directory) => frameOf(file, directory));
}

/** The decoder follows the chain of pages blindly: for ever if it loops, and silently short if it is cut. */
function checkDirectories(view: DataView): void {
  const little = view.getUint8(0) === 0x49;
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

function frameOf(file: ArrayBuffer, directory: IFD): Frame {
  const [width = 0, height = 0] = [value(directory, TAG.width), value(directory, TAG.height)];
  if (!(width > 0 && height > 0)) throw new Error('A page has no size');
  const unit = value(directory, TAG.resolutionUnit) === 3 ? 2.54 : 1;
  const [across, down] = [value(directory, TAG.xResolution), value(directory, TAG.yResolution)];
  const offsets = [...values(directory, TAG.stripOffsets), ...values(directory, TAG.tileOffsets)];
  const lengths = [...values(directory, TAG.stripLengths), ...values(directory, TAG.tileLengths)];
  const stored = offsets.map((offset, i) => new Uint8Array(file).subarray(offset, offset + (lengths[i] ?? Infinity)));
  const compression = value(directory, TAG.compression) ?? 1;

  function decode(): Canvas {
    if (width * height > MAX_RASTER_PIXELS)
      throw new Error(`A picture of ${width} × ${height} pixels is too large to draw`);
    if (!COMPRESSIONS.has(compression)) {
      throw new Error(`The picture uses TIFF compression ${compression}, which is not supported. Save it as PNG`);
    }
    if (stored.some((part, i) => part.length < (lengths[i] ?? 0))) throw new Error('The picture is cut short');
    // The decoder keeps the pixels on the directory, so it gets a copy.
    const decoded = { ...directory };
    UTIF.decodeImage(file, decoded);
    const canvas = createCanvas(width, height);
    const pixels = new Uint8ClampedArray(UTIF.toRGBA8(decoded).buffer);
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
