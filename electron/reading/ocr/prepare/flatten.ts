// Makes a photo of a sheet look like a scan of it.
import { centreX, centreY, heightOf, holdsPoint, widthOf } from '../../../../shared/geometry.ts';
import type { Raster } from '../../model/raster.ts';
import { type Bitmap, WHITE } from '../image/bitmap.ts';
import { levelAt } from '../image/levels.ts';
import { lightest } from '../image/morphology.ts';
import {
  boxMapOf,
  boxOfPoints,
  type Homography,
  homographyTo,
  inverseOf,
  project,
  projected,
  startingAt,
  type Vector,
} from '../image/perspective.ts';
import type { Drawn } from './drawn.ts';
import { findSheet, type Sheet } from './find-sheet.ts';
import { findLetters } from './find-letters.ts';

interface Flattened extends Drawn {
  /** Wipes out what is left of the desk, in place. Until then it keeps the paper from looking like a dark panel. */
  clearDesk: () => void;
}

/** In radians, 2.5 degrees. The edges of a sheet on a scanner are no further from square, even if it is bound or worn. */
const LEAST_TILT = 0.044;
/** In levels, between the darker and the lighter parts. A scanner's lid is more even than a desk. */
const LID_SPREAD = 12;
/** Of the picture. With less around it, a sheet whose edges are square was scanned. */
const LEAST_DESK = 0.25;
/** Of the picture's diagonal: a phone's usual lens. It only decides the sheet's proportions. */
const FOCAL_LENGTH = 0.7;
/** Times the photo's pixels. A sheet that needs more is seen too much from the side to be read. */
const MOST_GROWTH = 2;
/** In cells of the cover: the paper's own edge and its shadow, which would be read as rules and brackets. */
const RIM = 2;

/**
 * Nothing for a scan, for a light patch without writing, or if there is writing beside the sheet: on a second one,
 * in a caption, or in a dark band along its edge.
 */
export function flatten({ bitmap: grey, scale, toPage, fromPage }: Drawn, colours: Raster): Flattened | undefined {
  const sheet = findSheet(colours);
  if (!sheet || isScanned(sheet, grey)) return undefined;
  const toPhoto = homographyTo(sheet.corners, ...sizeOf(sheet));
  const toSheet = inverseOf(toPhoto);
  const extent = boxOfPoints([...sheet.corners, ...sheet.outline].map((point) => project(toSheet, point)));
  const [width, height] = [Math.ceil(widthOf(extent)), Math.ceil(heightOf(extent))];
  if (!(width * height <= MOST_GROWTH * grey.data.length)) return undefined;
  const kept = { ...sheet, cover: lightest(sheet.cover, RIM, RIM) };
  const letters = findLetters(grey, scale);
  if (letters.length === 0 || !letters.every((box) => isOnSheet(kept, centreX(box), centreY(box)))) return undefined;
  const back = startingAt(toPhoto, extent[0], extent[1]);
  const bitmap = projected(grey, back, width, height);
  const [inPhoto, onSheet] = [boxMapOf(back), boxMapOf(inverseOf(back))];
  return {
    bitmap,
    scale,
    toPage: (box) => toPage(inPhoto(box)),
    fromPage: (box) => onSheet(fromPage(box)),
    clearDesk: () => clearDesk(bitmap, back, kept),
  };
}

function isScanned({ corners, cover, frame, step }: Sheet, grey: Bitmap): boolean {
  const [top, right, bottom, left] = corners.map(([x, y], at) => {
    const next = corners[(at + 1) % 4]!;
    return Math.atan2(next[1] - y, next[0] - x);
  }) as [number, number, number, number];
  const isSquare = [right, bottom, left].every((angle) => Math.abs(Math.sin(2 * (angle - top))) < 2 * LEAST_TILT);
  if (!isSquare) return false;
  const counts = new Uint32Array(WHITE + 1);
  let desk = 0;
  cover.data.forEach((level, at) => {
    if (level !== WHITE) return;
    desk++;
    const [x, y] = [frame[0] + step * (at % cover.width), frame[1] + step * Math.floor(at / cover.width)];
    counts[grey.data[y * grey.width + x]!]!++;
  });
  return desk < LEAST_DESK * cover.data.length || levelAt(counts, 0.9) - levelAt(counts, 0.1) <= LID_SPREAD;
}

/** In its true proportions (Zhang and He, "Whiteboard scanning and image enhancement", 2007), with no side shrunk. */
function sizeOf({ corners, frame }: Sheet): [width: number, height: number] {
  const focal = FOCAL_LENGTH * Math.hypot(widthOf(frame), heightOf(frame));
  const lengthOf = ([x, y, depth]: Vector): number =>
    Math.hypot(x - depth * centreX(frame), y - depth * centreY(frame), depth * focal);
  const [across, down] = homographyTo(corners, 1, 1).map(lengthOf) as [number, number];
  const shown = corners.map(([x, y], at) => {
    const next = corners[(at + 1) % 4]!;
    return Math.hypot(next[0] - x, next[1] - y) / (at % 2 === 0 ? across : down);
  });
  return [across * Math.max(...shown), down * Math.max(...shown)];
}

function isOnSheet({ cover, frame, step }: Sheet, x: number, y: number): boolean {
  if (!holdsPoint(frame, x, y)) return false;
  const column = Math.min(cover.width - 1, Math.floor((x - frame[0]) / step));
  return cover.data[Math.min(cover.height - 1, Math.floor((y - frame[1]) / step)) * cover.width + column] === 0;
}

function clearDesk({ data, width, height }: Bitmap, back: Homography, sheet: Sheet): void {
  for (let row = 0; row < height; row++) {
    const isDesk = (column: number): boolean => !isOnSheet(sheet, ...project(back, [column + 0.5, row + 0.5]));
    let [from, to] = [0, width];
    while (from < to && isDesk(from)) data[row * width + from++] = WHITE;
    while (from < to && isDesk(to - 1)) data[row * width + --to] = WHITE;
  }
}
