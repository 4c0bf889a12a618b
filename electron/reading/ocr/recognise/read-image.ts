import {
  areaOf,
  type Box,
  boxAround,
  heightOf,
  holdsCentre,
  overlapArea,
  widthOf,
} from '../../../../shared/geometry.ts';
import { type ReadLine, type ReadWord, recognise } from '../engine/engine.ts';
import { Components } from '../image/components.ts';
import { readFaintLines } from './faint-lines.ts';

import { readLeftovers } from './leftovers.ts';
import { mendLines } from '../correct/mend-lines.ts';
import { sum } from '../../model/statistics.ts';
import type { PreparedImage } from '../prepare/straighten.ts';

/** In the prepared image's pixels. */
export interface ImageReading {
  lines: ReadLine[];
  figures: Box[];
  /** Ink that looks like writing and gave no words. */
  skipped: Box[];
}

/** A word read more surely than this is kept wherever it stands. */
const SURE = 0.75;

/** In letter heights. A doubtful word that is smaller both ways is a speck. */
const LARGEST_SPECK = 0.6;

/** In letter heights. A mark this large both ways is a picture, a border or a drawing. */
const SMALLEST_FIGURE = 6;

/** The share of its box that a picture inks. Grids and the curves of charts ink less, and may have text inside. */
const LEAST_FIGURE_INK = 0.15;

/** The share of a large mark's box under sure words from which it is a border around text, and no picture. */
const FRAMED_TEXT = 0.05;

/** Reads the whole image, then the ink that Tesseract's own layout passed over, and mends the result. */
export async function readImage(prepared: PreparedImage, languages: readonly string[]): Promise<ImageReading> {
  const components = new Components(prepared.blobs);
  const all = await recognise(prepared.bitmap, languages, 'page');
  const figures = figuresOf(prepared, all.flat());
  const kept = all.map((line) =>
    line.filter((word) => !isDirt(word, prepared, figures) && !hidesInk(word, components)),
  );
  const { lines, skipped } = await readLeftovers(prepared, components, kept, figures, languages);
  const mended = await mendLines(lines, prepared, components, languages);
  const faint = await readFaintLines(
    prepared,
    [...mended.flat().map(({ box }) => box), ...figures, ...skipped],
    languages,
  );
  return { lines: [...mended, ...faint], figures, skipped };
}

function figuresOf({ blobs, letterHeight }: PreparedImage, words: readonly ReadWord[]): Box[] {
  const textIn = (figure: Box): number =>
    sum(
      words.map(({ text, box, confidence }) =>
        confidence >= SURE && text.length > 1 && holdsCentre(figure, box) ? areaOf(box) : 0,
      ),
    );
  return blobs
    .filter(({ box }) => Math.min(widthOf(box), heightOf(box)) >= SMALLEST_FIGURE * letterHeight)
    .filter(({ box, area }) => area > LEAST_FIGURE_INK * areaOf(box))
    .map(({ box }) => box)
    .filter((box) => textIn(box) < FRAMED_TEXT * areaOf(box));
}

function isDirt(
  { text, box, confidence }: ReadWord,
  { letterHeight }: PreparedImage,
  figures: readonly Box[],
): boolean {
  if (confidence >= SURE) return false;
  const speck = Math.max(widthOf(box), heightOf(box)) < LARGEST_SPECK * letterHeight;
  return speck || (text.length <= 3 && figures.some((figure) => overlapArea(figure, box) > 0.9 * areaOf(box)));
}

/** A doubtful word over several rows, or over far more letters than it has, would keep them from being read. */
function hidesInk({ text, box, confidence }: ReadWord, components: Components): boolean {
  if (confidence >= SURE || /\p{Lo}/u.test(text)) return false;
  const ink = components.within(box);
  const tallest = Math.max(...ink.map((blob) => heightOf(blob.box)));
  const letters = ink.filter((blob) => heightOf(blob.box) > tallest / 2);
  return letters.length > 1.5 * text.length + 1 || heightOf(boxAround(letters)) > 2 * tallest;
}
