// Draws a page's pictures and nothing else. It spares the second parse, the fonts and the JavaScript JPEG decoder
// that drawing the page takes, which would be most of the time spent on an illustrated document.
import { type Canvas, createCanvas, type Image, ImageData, loadImage } from '@napi-rs/canvas';
import { type Box, heightOf, overlapArea, widthOf } from '../../../../shared/geometry.ts';
import { keepsAxes, transformBox } from '../../../../shared/matrix.ts';
import { MAX_RASTER_PIXELS, type Raster, type RegionRequest } from '../../model/raster.ts';
import { release, takePixels } from './canvas.ts';
import { type Bits, nameOf, type PageImage } from './core/internals.ts';
import type { PlacedImage } from './paint/paint-image.ts';
import { resampled } from './resample-picture.ts';

/** Undefined if only the page's own drawing can show them rightly. */
export async function drawPictures(
  images: readonly PlacedImage[],
  { scale, region }: RegionRequest,
): Promise<Raster | undefined> {
  const shown = images.filter(({ box }) => overlapArea(box, region) > 0);
  if (shown.some(({ plain }) => !plain)) return undefined;
  const [width, height] = [widthOf(region), heightOf(region)].map((side) => Math.max(1, Math.round(side * scale)));
  const sources: (Image | Raster | Bits)[] = [];
  for (const { image } of shown) {
    const source = await decoded(image).catch(() => undefined);
    if (!source) return undefined;
    sources.push(source);
  }
  const [first] = sources;
  const sampled =
    sources.length === 1 && isDecoded(first!) && fills(shown[0]!, region) && resampled(first, width!, height!);
  if (sampled) return sampled;

  const context = createCanvas(width!, height!).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width!, height!);
  context.setTransform(scale, 0, 0, scale, -region[0] * scale, -region[1] * scale);
  context.imageSmoothingQuality = 'medium';
  for (const [index, { box, matrix }] of shown.entries()) {
    const source = sources[index]!;
    const pixels = isDecoded(source) ? canvasOf(source) : source;
    context.save();
    context.beginPath();
    context.rect(box[0], box[1], widthOf(box), heightOf(box));
    context.clip();
    context.transform(...matrix);
    context.scale(1, -1);
    context.drawImage(pixels, 0, -1, 1, 1);
    context.restore();
    if ('getContext' in pixels) release(pixels);
  }
  return takePixels(context.canvas);
}

async function decoded({ stream, decode }: PageImage): Promise<Image | Raster | Bits | undefined> {
  const { dict } = stream;
  const [width, height] = [Number(dict.get('W', 'Width')), Number(dict.get('H', 'Height'))];
  if (!(width * height <= MAX_RASTER_PIXELS)) return undefined;
  const filter = nameOf([dict.get('F', 'Filter')].flat().at(-1));
  if (filter === 'DCTDecode' && !['SMask', 'Mask', 'Decode'].some((key) => dict.has(key))) {
    const jpeg = await loadImage(stream.bytes!);
    // A PDF ignores the turn that a JPEG's EXIF data asks for.
    if (jpeg.width === width && jpeg.height === height) return jpeg;
  }
  return decode();
}

const isDecoded = (source: Image | Raster | Bits): source is Raster | Bits => 'data' in source || 'bits' in source;

function canvasOf(source: Raster | Bits): Canvas {
  const rgba = 'bits' in source ? resampled(source, source.width, source.height)! : source;
  const canvas = createCanvas(rgba.width, rgba.height);
  canvas.getContext('2d').putImageData(new ImageData(rgba.data, rgba.width, rgba.height), 0, 0);
  return canvas;
}

/** In points. */
const SAME_PLACE = 0.1;

/** The image stands upright, and is exactly the region. */
function fills({ matrix }: PlacedImage, region: Box): boolean {
  const upright = keepsAxes(matrix) && matrix[0] > 0 && matrix[3] < 0;
  return (
    upright && transformBox(matrix, [0, 0, 1, 1]).every((edge, side) => Math.abs(edge - region[side]!) < SAME_PLACE)
  );
}
