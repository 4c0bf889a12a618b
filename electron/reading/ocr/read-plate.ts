import { areaOf, type Box, boxAround, heightOf, holdsCentre, overlapArea, widthOf } from '../../../shared/geometry.ts';
import { type ReadLine, type ReadWord, recognise } from './engine.ts';
import { readFaintLines } from './faint-lines.ts';
import { Marks } from './image/marks.ts';

import { readLeftovers } from './leftovers.ts';
import { mendLines } from './mend/mend-lines.ts';
import { sum } from '../model/statistics.ts';
import type { Plate } from './straighten.ts';

/** In the plate's pixels. */
export interface PlateReading {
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

/** Reads the whole plate, then the ink that Tesseract's own layout passed over, and mends the result. */
export async function readPlate(plate: Plate, languages: readonly string[]): Promise<PlateReading> {
  const marks = new Marks(plate.blobs);
  const all = await recognise(plate.bitmap, languages, 'page');
  const figures = figuresOf(plate, all.flat());
  const kept = all.map((line) => line.filter((word) => !isDirt(word, plate, figures) && !hidesInk(word, marks)));
  const { lines, skipped } = await readLeftovers(plate, marks, kept, figures, languages);
  const mended = await mendLines(lines, plate, marks, languages);
  const faint = await readFaintLines(
    plate,
    [...mended.flat().map(({ box }) => box), ...figures, ...skipped],
    languages,
  );
  return { lines: [...mended, ...faint], figures, skipped };
}

function figuresOf({ blobs, letterHeight }: Plate, words: readonly ReadWord[]): Box[] {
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

function isDirt({ text, box, confidence }: ReadWord, { letterHeight }: Plate, figures: readonly Box[]): boolean {
  if (confidence >= SURE) return false;
  const speck = Math.max(widthOf(box), heightOf(box)) < LARGEST_SPECK * letterHeight;
  return speck || (text.length <= 3 && figures.some((figure) => overlapArea(figure, box) > 0.9 * areaOf(box)));
}

/** A doubtful word over several rows, or over far more letters than it has, would keep them from being read. */
function hidesInk({ text, box, confidence }: ReadWord, marks: Marks): boolean {
  if (confidence >= SURE || /\p{Lo}/u.test(text)) return false;
  const ink = marks.within(box);
  const tallest = Math.max(...ink.map((blob) => heightOf(blob.box)));
  const letters = ink.filter((blob) => heightOf(blob.box) > tallest / 2);
  return letters.length > 1.5 * text.length + 1 || heightOf(boxAround(letters)) > 2 * tallest;
}
