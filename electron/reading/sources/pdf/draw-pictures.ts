// Draws a page's pictures and nothing else. It spares the second parse, the fonts and the JavaScript JPEG decoder
// that drawing the page takes, which would be most of the time spent on an illustrated document.
import { type Canvas, createCanvas, type Image, ImageData, loadImage } from '@napi-rs/canvas';
import { type Box, heightOf, overlapArea, widthOf } from '../../../../shared/geometry.ts';
import { keepsAxes, transformBox } from '../../../../shared/matrix.ts';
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
  const sources: (Image | Raster)[] = [];
  for (const { image } of shown) {
    const source = await decoded(image).catch(() => undefined);
    if (!source) return undefined;
    sources.push(source);
  }
  const [first] = sources;
  const sampled =
    sources.length === 1 && 'data' in first! && fills(shown[0]!, region) && resampled(first, width!, height!);
  if (sampled) return sampled;

  const context = createCanvas(width!, height!).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width!, height!);
  context.setTransform(scale, 0, 0, scale, -region[0] * scale, -region[1] * scale);
  context.imageSmoothingQuality = 'medium';
  for (const [index, { box, matrix }] of shown.entries()) {
    const source = sources[index]!;
    const pixels = 'data' in source ? canvasOf(source) : source;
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

async function decoded({ stream, decode }: PageImage): Promise<Image | Raster | undefined> {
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

function canvasOf(rgba: Raster): Canvas {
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

/** Averaging whole pixels distorts letters at a smaller reduction. */
const LEAST_REDUCTION = 2;

/** The image on white, at its own size or much smaller. Going through a canvas would take several times as long. */
function resampled(source: Raster, width: number, height: number): Raster | undefined {
  const [across, down] = [source.width / width, source.height / height];
  if (!(across === 1 && down === 1) && Math.min(across, down) < LEAST_REDUCTION) return undefined;
  if (across === 1 && down === 1 && isOpaque(source)) return source;
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const edges = Int32Array.from({ length: width + 1 }, (_, x) => Math.round(x * across));
  for (let y = 0; y < height; y++) {
    averageRow(source, Math.round(y * down), Math.round((y + 1) * down), edges, data.subarray(4 * y * width));
  }
  return { width, height, data };
}

function isOpaque({ data }: Raster): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}

function averageRow(
  { data, width }: Raster,
  top: number,
  bottom: number,
  edges: Int32Array,
  row: Uint8ClampedArray,
): void {
  for (let x = 0; x + 1 < edges.length; x++) {
    const left = edges[x]!;
    const right = edges[x + 1]!;
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let y = top; y < bottom; y++) {
      for (let at = 4 * (y * width + left), end = 4 * (y * width + right); at < end; at += 4) {
        const alpha = data[at + 3]!;
        red += (255 - data[at]!) * alpha;
        green += (255 - data[at + 1]!) * alpha;
        blue += (255 - data[at + 2]!) * alpha;
      }
    }
    const weight = 1 / (255 * (right - left) * (bottom - top));
    row[4 * x] = 255 - red * weight;
    row[4 * x + 1] = 255 - green * weight;
    row[4 * x + 2] = 255 - blue * weight;
  }
}
