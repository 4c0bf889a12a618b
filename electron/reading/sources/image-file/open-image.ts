import { createCanvas } from '@napi-rs/canvas';
import { createHash } from 'node:crypto';
import { type Box, heightOf, widthOf } from '../../../../shared/geometry.ts';
import type { PageContent } from '../../model/page-content.ts';
import { MAX_RASTER_PIXELS, type Raster, type RenderRequest } from '../../model/raster.ts';
import { type SourceDocument, UnopenableError } from '../../model/source-document.ts';
import type { Frame, PictureFormat } from './image-format.ts';
import { photoFrame } from './photo-frame.ts';
import { tiffFrames } from './tiff-frames.ts';

/** Pixels per inch. Cameras and screens record 72 or 96 whatever they show, which would make a letter a poster. */
const LEAST_TRUSTED_DPI = 97;

/** In inches. A picture without a trusted resolution is taken to be at most an A4 sheet. */
const SHEET_LENGTH = 11.7;

/** By EXIF orientation: the matrix that shows a stored picture, as unit squares. */
const ORIENTATIONS: Record<number, [number, number, number, number, number, number]> = {
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, 1, 1, 0, 0, 0],
  6: [0, 1, -1, 0, 1, 0],
  7: [0, -1, -1, 0, 1, 1],
  8: [0, -1, 1, 0, 0, 1],
};

/** Opens a picture file as a scan with a page for each picture. Throws an `UnopenableError` that names the cause. */
export async function openPicture(bytes: Uint8Array, format: PictureFormat): Promise<SourceDocument> {
  const frames = await framesOf(bytes, format);
  const frameAt = (page: number): Frame => {
    const frame = frames[page - 1];
    if (!frame) throw new Error(`The file has no page ${page}`);
    return frame;
  };
  return {
    pageCount: frames.length,
    gather: async (page) => contentOf(frameAt(page), page),
    pageSize: async (page) => sizeOf(frameAt(page)),
    render: async (page, request) => draw(frameAt(page), request),
    close: async () => undefined,
  };
}

async function framesOf(bytes: Uint8Array, format: PictureFormat): Promise<Frame[]> {
  try {
    const frames = format === 'tiff' ? tiffFrames(bytes) : [await photoFrame(bytes, format)];
    if (frames.length > 0) return frames;
  } catch (error) {
    if (error instanceof UnopenableError) throw error;
  }
  throw new UnopenableError('damaged', `is a damaged ${format.toUpperCase()} picture. Scan or copy it again.`);
}

function sizeOf({ width, height, dpi, orientation }: Frame): { width: number; height: number } {
  const assumed = Math.max(LEAST_TRUSTED_DPI, Math.max(width, height) / SHEET_LENGTH);
  // A fax has half as many rows to the inch as columns.
  const [across, down] =
    dpi && Math.max(...dpi) >= LEAST_TRUSTED_DPI && Math.min(...dpi) > 0 ? dpi : [assumed, assumed];
  const [x, y] = [(72 * width) / across, (72 * height) / down];
  return orientation >= 5 ? { width: y, height: x } : { width: x, height: y };
}

function contentOf(frame: Frame, page: number): PageContent {
  const { width, height } = sizeOf(frame);
  const [across, down] = frame.orientation >= 5 ? [frame.height, frame.width] : [frame.width, frame.height];
  const hash = createHash('sha256').update(`${frame.width} ${frame.height} ${frame.orientation}`);
  for (const part of frame.stored) hash.update(part);
  return {
    page,
    width,
    height,
    fingerprint: hash.digest('hex').slice(0, 32),
    rawText: '',
    glyphs: [],
    ocrLayer: [],
    hidden: [],
    doubles: [],
    rules: [],
    fills: [],
    drawings: [],
    pictures: [
      {
        box: [0, 0, width, height],
        resolution: 72 * Math.max(across / width, down / height),
        pixelWidth: across,
        pixelHeight: down,
        bilevel: frame.bilevel,
        seeThrough: false,
        order: 0,
      },
    ],
    formValues: [],
    tags: new Map(),
    failures: [],
  };
}

async function draw(frame: Frame, { scale, region, lenient }: RenderRequest): Promise<Raster> {
  const page = sizeOf(frame);
  const box: Box = region ?? [0, 0, page.width, page.height];
  const [width, height] = [
    Math.max(1, Math.round(widthOf(box) * scale)),
    Math.max(1, Math.round(heightOf(box) * scale)),
  ];
  if (!(width * height <= MAX_RASTER_PIXELS))
    throw new Error(`A picture of ${width} × ${height} pixels is too large to draw`);
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.setTransform(scale * page.width, 0, 0, scale * page.height, -box[0] * scale, -box[1] * scale);
  const turn = ORIENTATIONS[frame.orientation];
  if (turn) context.transform(...turn);
  context.imageSmoothingQuality = 'medium';
  try {
    context.drawImage(await frame.decode(), 0, 0, 1, 1);
  } catch (error) {
    if (!lenient) throw error;
  }
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
