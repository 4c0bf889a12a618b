import { type Box, grown, holdsBox, holdsCentre, type QuarterTurn } from '../../../../shared/geometry.ts';
import type { ReadOptions } from '../../../../shared/read-options.ts';
import type { Rule } from '../../model/page-content.ts';
import type { BoxMap } from '../../model/place-boxes.ts';
import type { SecondEngine } from '../engine/engine.ts';
import { findBars } from '../image/bars.ts';
import { type Bitmap, erase } from '../image/bitmap.ts';
import { type Blob, findBlobs } from '../image/blobs.ts';
import { Components } from '../image/components.ts';
import { liftDashedRules } from '../image/dashed-rules.ts';
import type { Strip } from '../image/resample.ts';
import { liftFaintRules, liftRules } from '../image/rules.ts';
import { findLeaders, findRelations, findTicks, type Sign } from '../image/signs.ts';
import { findTickBoxes } from '../image/tick-boxes.ts';
import { warp } from '../image/warp.ts';
import { isEuropeanScript } from '../languages/scripts.ts';
import { type Capture, capture, LONGEST_SIDE, MOST_PIXELS, USUAL_DPI, type View } from './capture.ts';
import { findRotation } from './find-rotation.ts';

/** A picture that is ready for OCR: upright, level, with type of a good size and no rules. Lengths are in its pixels. */
export interface PreparedImage {
  bitmap: Bitmap;
  threshold: number;
  blobs: Blob[];
  rules: Rule[];
  /** Tick boxes, leaders and the like, which were lifted out like the rules. */
  signs: Sign[];
  /** Black bars, which were lifted out too. */
  bars: Box[];
  letterHeight: number;
  /** Pixels per point. */
  scale: number;
  rotation: QuarterTurn;
  toPage: BoxMap;
  fromPage: BoxMap;
}

/** A prepared image while it is read. */
export interface InkedImage extends PreparedImage {
  components: Components;
  languages: readonly string[];
  isWord: (text: string) => boolean;
  /** Absent where the second engine cannot run. */
  witness?: Witness;
}

export interface Witness {
  engine: SecondEngine;
  /** The lines of text that it found. */
  strips: Strip[];
  /** It has the letters of the page. Otherwise it reads only numbers. */
  knowsScript: boolean;
}

/** In pixels. Tesseract misreads smaller letters and only spends longer on larger ones. */
const LETTER_HEIGHT = { least: 16, ideal: 22, most: 60 };

/** Of the usual resolution. A picture with less detail to add is not worth drawing again. */
const LEAST_GAIN = 1.2;

/** More only magnifies the blur. */
const MOST_ZOOM = 4;

/** In radians, a quarter of a degree. Turning blurs a little, and layout copes with less than this. */
const LEAST_SKEW = 0.0044;

/** In points: that of 11-point type, for a picture in which no line of text was found. */
const USUAL_LETTER_HEIGHT = 5.5;

export async function straighten(view: View, first: Capture, options: ReadOptions): Promise<PreparedImage> {
  const seen = await sharpEnough(view, first);
  const measured = seen.letterHeight || USUAL_LETTER_HEIGHT * seen.scale;
  const zoom = zoomFor(measured, seen.bitmap);
  const rotation = options.rotation ?? (await findRotation(seen, zoom, options.languages));
  const skew = Math.abs(seen.skew) < LEAST_SKEW ? 0 : seen.skew;
  const { bitmap, back, forth } = warp(seen.bitmap, (rotation * Math.PI) / 180 - skew, zoom);
  const { threshold } = seen;
  const letterHeight = measured * zoom;
  const inked = bitmap === seen.bitmap ? seen.blobs : findBlobs(bitmap, threshold);
  const bars = findBars(inked, letterHeight);
  for (const bar of bars) erase(bitmap, grown(bar, 2));
  const blobs = bars.length > 0 ? findBlobs(bitmap, threshold) : inked;
  // Other scripts have letters that are shaped like ticks and boxes.
  const signs = options.languages.every(isEuropeanScript) ? findSigns(bitmap, threshold, blobs, letterHeight) : [];
  for (const { box } of signs) erase(bitmap, grown(box, 1));
  const rest = blobs.filter((blob) => !signs.some(({ box }) => holdsBox(box, blob.box)));
  const rules = [
    ...liftRules(bitmap, rest, threshold, letterHeight),
    ...(options.languages.every(isEuropeanScript) ? liftDashedRules(bitmap, rest, letterHeight) : []),
    ...liftFaintRules(bitmap, threshold, letterHeight),
  ];
  return {
    bitmap,
    threshold,
    blobs: rules.length > 0 ? findBlobs(bitmap, threshold) : rest,
    rules,
    signs,
    bars,
    letterHeight,
    scale: seen.scale * zoom,
    rotation,
    toPage: (box) => seen.toPage(back(box)),
    fromPage: (box) => forth(seen.fromPage(box)),
  };
}

/** A grey level at which the hairline of a tick box is whole. */
const HAIRLINE_INK = 200;

function findSigns(bitmap: Bitmap, threshold: number, blobs: readonly Blob[], letterHeight: number): Sign[] {
  const components = new Components(blobs);
  const boxes = findTickBoxes(bitmap, threshold, blobs, components, letterHeight);
  // Only a page that has some boxes is searched again for those that the threshold broke.
  if (boxes.length > 0) {
    const level = Math.max(threshold, HAIRLINE_INK);
    const pale = findBlobs(bitmap, level);
    const more = findTickBoxes(bitmap, level, pale, new Components(pale), letterHeight, boxes);
    boxes.push(...more.filter(({ box }) => !boxes.some((known) => holdsCentre(known.box, box))));
  }
  const rest = blobs.filter((blob) => !boxes.some(({ box }) => holdsCentre(box, blob.box)));
  return [
    ...boxes,
    ...findTicks(rest, letterHeight),
    ...findRelations(rest, components, letterHeight),
    ...findLeaders(rest, components, letterHeight),
  ];
}

/** Small type is drawn again where the page has more detail to give. */
async function sharpEnough(view: View, seen: Capture): Promise<Capture> {
  const small = seen.letterHeight > 0 && seen.letterHeight < LETTER_HEIGHT.least;
  if (!small || (view.resolution ?? Infinity) < LEAST_GAIN * USUAL_DPI) return seen;
  return capture(view, (72 * seen.scale * LETTER_HEIGHT.ideal) / seen.letterHeight);
}

function zoomFor(letterHeight: number, { width, height }: Bitmap): number {
  if (letterHeight > LETTER_HEIGHT.most) return (2 * LETTER_HEIGHT.ideal) / letterHeight;
  if (letterHeight >= LETTER_HEIGHT.least) return 1;
  const room = Math.min(Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  return Math.max(1, Math.min(LETTER_HEIGHT.ideal / letterHeight, MOST_ZOOM, room));
}
