// A coloured seal or signature across black type turns, in grey, into strokes of the letters. In colour they part.
import { areaOf, type Box, grown, heightOf, holdsBox, widthOf } from '../../../../shared/geometry.ts';
import type { Raster } from '../../model/raster.ts';
import { type Bitmap, blankBitmap, pixelsOf, WHITE } from './bitmap.ts';
import { findBlobs } from './blobs.ts';
import { type Histogram, levelAt } from './levels.ts';
import { darkest } from './morphology.ts';

/** Levels of a pixel's strongest colour. Ink of a colour is this light in it, and so much weaker in another. */
const COLOUR = { lightness: 130, saturation: 70 };

/** The share of a mark that is darker than its own level, since type lies under it. */
const DARKER_COLOUR = 0.15;

/** A pixel with no colour lighter than this is black ink, whatever lies over it. */
const BLACK = 90;

/** In points: the side of a cell, and the least width and height of a seal or a signature. */
const CELL = 0.75;
const SMALLEST_MARK = { width: 36, height: 18 };

/** Shares of the page, and of the mark's own box. Larger or fuller colour is a picture, a ground or a form's grid. */
const LARGEST_MARK = { page: 0.15, fill: 0.45 };

/** In cells that are black and beside the colour: about three letters. */
const FEWEST_CROSSINGS = 25;

export interface Overprint {
  box: Box;
  /** The colour alone, as dark ink. */
  mark: Bitmap;
}

/** Takes such colour out of `grey`, in place, and gives it. `scale` is in pixels per point. */
export function liftOverprint(grey: Bitmap, { data: rgba }: Raster, scale: number): Overprint[] {
  const step = Math.max(1, Math.round(CELL * scale));
  const [colour, black] = [0, 0].map(() =>
    blankBitmap(Math.floor(grey.width / step), Math.floor(grey.height / step)),
  ) as [Bitmap, Bitmap];
  const strongest = (at: number): number => Math.max(rgba[4 * at]!, rgba[4 * at + 1]!, rgba[4 * at + 2]!);
  const weakest = (at: number): number => Math.min(rgba[4 * at]!, rgba[4 * at + 1]!, rgba[4 * at + 2]!);
  const isColour = (at: number): boolean =>
    strongest(at) >= COLOUR.lightness && strongest(at) - weakest(at) >= COLOUR.saturation;
  for (let y = 0, cell = 0; y < colour.height; y++) {
    for (let x = 0, at = y * step * grey.width; x < colour.width; x++, at += step, cell++) {
      if (strongest(at) < BLACK) black.data[cell] = 0;
      else if (isColour(at)) colour.data[cell] = 0;
    }
  }
  const boxes = marksOf(colour, black, step / scale).map((box): Box =>
    pixelsOf(grey, grown([box[0] * step, box[1] * step, box[2] * step, box[3] * step], 2 * step)),
  );
  return boxes.map((box) => {
    const [left, top, right, bottom] = box;
    const mark = blankBitmap(right - left, bottom - top);
    const levels: Histogram = new Uint32Array(WHITE + 1);
    for (let y = top; y < bottom; y += step)
      for (let at = y * grey.width + left; at < y * grey.width + right; at += step)
        if (isColour(at)) levels[strongest(at)]!++;
    const gain = WHITE / Math.max(COLOUR.lightness, levelAt(levels, DARKER_COLOUR));
    for (let y = top, to = 0; y < bottom; y++) {
      for (let at = y * grey.width + left; at < y * grey.width + right; at++, to++) {
        const level = strongest(at);
        const share = level < BLACK ? 0 : Math.min(1, (level - weakest(at)) / COLOUR.saturation);
        // The colour's own lightness becomes paper, and what is darker than that is type under it.
        grey.data[at] = Math.min(WHITE, level * (1 + share * (gain - 1)));
        mark.data[to] = WHITE * (1 - share);
      }
    }
    return { box, mark };
  });
}

/** `cell` is in points. */
function marksOf(colour: Bitmap, black: Bitmap, cell: number): Box[] {
  if (!colour.data.includes(0)) return [];
  const near = darkest(colour, 1, 1);
  // Black type cuts a stroke of colour in pieces.
  const boxes = findBlobs(darkest(near, 2, 2), WHITE)
    .map(({ box }) => box)
    .filter(
      (box) =>
        widthOf(box) * cell >= SMALLEST_MARK.width &&
        heightOf(box) * cell >= SMALLEST_MARK.height &&
        areaOf(box) <= LARGEST_MARK.page * colour.data.length,
    );
  return boxes.filter((box) => {
    if (boxes.some((other) => other !== box && holdsBox(other, box))) return false;
    let [coloured, crossings] = [0, 0];
    for (let y = box[1]; y < box[3]; y++) {
      for (let at = y * colour.width + box[0]; at < y * colour.width + box[2]; at++) {
        if (colour.data[at] === 0) coloured++;
        else if (black.data[at] === 0 && near.data[at] === 0) crossings++;
      }
    }
    // A pen's own stroke may be black in the middle, all along it.
    return crossings >= FEWEST_CROSSINGS && crossings < coloured / 3 && coloured <= LARGEST_MARK.fill * areaOf(box);
  });
}
