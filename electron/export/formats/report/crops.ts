import { createCanvas, ImageData } from '@napi-rs/canvas';
import {
  areaOf,
  type Box,
  centreX,
  centreY,
  grown,
  heightOf,
  overlapArea,
  widthOf,
} from '../../../../shared/geometry.ts';
import { openSource, readListed, type SourceDocument } from '../../../reading/index.ts';
import type { ExportFile, ExportPage } from '../../export-job.ts';

/** In points: about ten lines of a column, large enough to read. */
const CROP_WIDTH = 340;
const CROP_HEIGHT = 140;
const MARGIN = 8;
const SCALE = 2;
const WEBP_QUALITY = 70;

/** Undefined if the file is gone, locked or no longer the one that was audited. */
export async function openUnchanged(
  file: ExportFile,
  passwords: readonly string[],
): Promise<SourceDocument | undefined> {
  try {
    return await openSource(await readListed(file, passwords), passwords);
  } catch {
    return undefined;
  }
}

/** The part of the page around the first of `regions`, or around its first text. */
export function cropBox({ width, height, blocks }: ExportPage, regions: readonly Box[]): Box {
  const page: Box = [0, 0, width, height];
  const places = [...regions, ...blocks.map(({ box }) => box)].filter((box) => overlapArea(box, page) > 0);
  const focus = places.find((box) => areaOf(box) < 0.9 * areaOf(page)) ?? grown(page, -Math.min(width, height) / 8);
  const [across, down] = [Math.min(CROP_WIDTH, width), Math.min(CROP_HEIGHT, height)];
  // Centred on a small region, and from the start of a large one.
  const x = Math.max(0, Math.min(centreX(focus) - across / 2, focus[0] - MARGIN, width - across));
  const y = Math.max(0, Math.min(centreY(focus) - down / 2, focus[1] - MARGIN, height - down));
  return [x, y, x + across, y + down];
}

/** A data address of the crop with the regions outlined. Undefined if the page cannot be drawn. */
export async function drawCrop(
  source: SourceDocument,
  page: number,
  crop: Box,
  regions: readonly Box[],
): Promise<string | undefined> {
  const raster = await source.render(page, { scale: SCALE, region: crop, lenient: true }).catch(() => undefined);
  if (!raster) return undefined;
  const canvas = createCanvas(raster.width, raster.height);
  const pen = canvas.getContext('2d');
  pen.putImageData(new ImageData(raster.data, raster.width, raster.height), 0, 0);
  pen.setTransform(SCALE, 0, 0, SCALE, -crop[0] * SCALE, -crop[1] * SCALE);
  pen.strokeStyle = '#c2410c';
  for (const box of regions) pen.strokeRect(box[0] - 1, box[1] - 1, widthOf(box) + 2, heightOf(box) + 2);
  return `data:image/webp;base64,${(await canvas.encode('webp', WEBP_QUALITY)).toString('base64')}`;
}
