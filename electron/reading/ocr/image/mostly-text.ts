import { areaOf, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { sum } from '../statistics.ts';
import type { Bitmap } from './bitmap.ts';
import type { Blob } from './blobs.ts';
import type { Survey } from './survey.ts';

/** In letters. A logo or a caption in a photo has fewer. */
const FEWEST_LETTERS = 50;
const FEWEST_LINES = 3;

/** The share of the picture that lines of text cover. Charts stay below it, and airy tables just pass. */
const LEAST_TEXT_COVER = 0.07;

/** The share of the ink that is in lines of text, with frames and grids left out. */
const LEAST_TEXT_INK = 0.55;

/** The share of its box that a grid inks. */
const MOST_GRID_INK = 0.15;

/** Whether a picture is a table or a passage of text, as opposed to a photo, a chart or a logo. */
export function isMostlyText({ lines, blobs, letterHeight, bitmap }: Survey & { bitmap: Bitmap }): boolean {
  const letters = sum(lines.map(({ box, height }) => widthOf(box) / height));
  if (lines.length < FEWEST_LINES || letters < FEWEST_LETTERS) return false;
  if (sum(lines.map(({ box }) => areaOf(box))) < LEAST_TEXT_COVER * bitmap.width * bitmap.height) return false;
  const isSmall = ({ box }: Blob): boolean => Math.min(widthOf(box), heightOf(box)) <= 3 * letterHeight;
  const ink = blobs.filter((blob) => isSmall(blob) || blob.area > MOST_GRID_INK * areaOf(blob.box));
  const areaIn = (some: readonly Blob[]): number => sum(some.map(({ area }) => area));
  return areaIn(ink.filter(isSmall)) >= LEAST_TEXT_INK * areaIn(ink);
}

/** In letter heights. A mark this large both ways is a picture, a border or a drawing. */
const SMALLEST_FIGURE = 6;

export const isFigure = ({ box, area }: Blob, letterHeight: number): boolean =>
  Math.min(widthOf(box), heightOf(box)) >= SMALLEST_FIGURE * letterHeight && area > MOST_GRID_INK * areaOf(box);
