// Draws a page's pictures and nothing else. It spares the second parse, the fonts and the JavaScript JPEG decoder
// that drawing the page takes, which would be most of the time spent on an illustrated document.
import { type Canvas, createCanvas, type Image, ImageData, loadImage } from '@napi-rs/canvas';
import { heightOf, overlapArea, widthOf } from '../../../../shared/geometry.ts';
import { MAX_RASTER_PIXELS, type Raster, type RegionRequest } from '../../model/raster.ts';
import { release, takePixels } from './canvas.ts';
import { nameOf, type PageImage } from './core/internals.ts';
import type { PlacedImage } from './paint/paint-image.ts';

/** Undefined if only the page's own drawing can show them rightly. */
export async function drawPictures(
  images: readonly PlacedImage[],
  { scale, region }: RegionRequest,
): Promise<Raster | undefined> {
  const shown = images.filter(({ box }) => overlapArea(box, region) > 0);
  if (shown.some(({ plain }) => !plain)) return undefined;
  const [width, height] = [widthOf(region), heightOf(region)].map((side) => Math.max(1, Math.round(side * scale)));
  const context = createCanvas(width!, height!).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width!, height!);
  context.setTransform(scale, 0, 0, scale, -region[0] * scale, -region[1] * scale);
  context.imageSmoothingQuality = 'medium';
  for (const { image, box, matrix } of shown) {
    const pixels = await decoded(image).catch(() => undefined);
    if (!pixels) return undefined;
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

async function decoded({ stream, decode }: PageImage): Promise<Image | Canvas | undefined> {
  const { dict } = stream;
  const [width, height] = [Number(dict.get('W', 'Width')), Number(dict.get('H', 'Height'))];
  if (!(width * height <= MAX_RASTER_PIXELS)) return undefined;
  const filter = nameOf([dict.get('F', 'Filter')].flat().at(-1));
  if (filter === 'DCTDecode' && !['SMask', 'Mask', 'Decode'].some((key) => dict.has(key))) {
    const jpeg = await loadImage(stream.bytes!);
    // A PDF ignores the turn that a JPEG's EXIF data asks for.
    if (jpeg.width === width && jpeg.height === height) return jpeg;
  }
  const rgba = await decode();
  const canvas = createCanvas(rgba.width, rgba.height);
  canvas.getContext('2d').putImageData(new ImageData(rgba.data, rgba.width, rgba.height), 0, 0);
  return canvas;
}
