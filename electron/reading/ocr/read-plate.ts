import { areaOf, type Box, boxAround, grown, heightOf, overlapArea, widthOf } from '../../../shared/geometry.ts';
import { type Chain, findChains, isLine } from './chains.ts';
import { type ReadLine, type ReadWord, recognise } from './engine.ts';
import type { Blob } from './image/blobs.ts';
import { couldBeLetter } from './image/survey.ts';
import { Marks } from './mend/marks.ts';
import { mendLines } from './mend/mend-lines.ts';
import { meanConfidence, readPiece } from './read-piece.ts';
import type { Plate } from './straighten.ts';

/** In the plate's pixels. */
export interface PlateReading {
  lines: ReadLine[];
  figures: Box[];
  /** Ink that looks like writing and gave no words. */
  skipped: Box[];
}

/** In letter heights. A mark this large both ways is a picture, a border or a drawing. */
const SMALLEST_FIGURE = 6;

/** The share of its box that a picture inks. Frames and the curves of charts ink less, and may have text inside. */
const LEAST_FIGURE_INK = 0.15;

/** In letter heights. Smaller marks are specks or punctuation. */
const SMALLEST_LEFTOVER = 0.6;

/** Each costs about 20 ms. Past this many, leftovers are reported unread. */
const MOST_LEFTOVERS = 250;

/** Confidences at which a leftover counts as read. A short one may be dirt that happens to look like a letter. */
const LEFTOVER_CONFIDENCE = { line: 0.4, short: 0.75 };

/** Reads the whole plate, then the ink that Tesseract's own layout passed over: lone numbers, cells, page numbers. */
export async function readPlate(plate: Plate, languages: readonly string[]): Promise<PlateReading> {
  const figures = figuresOf(plate);
  const marks = new Marks(plate.blobs);
  const lines = (await recognise(plate.bitmap, languages, 'page'))
    .map((line) => line.filter((word) => !isDirt(word, plate, figures) && !hidesInk(word, marks)))
    .filter((line) => line.length > 0);
  const skipped: Box[] = [];
  for (const [index, chain] of leftovers(plate, marks, lines.flat(), figures).entries()) {
    const read = index < MOST_LEFTOVERS ? await readLeftover(plate, chain, languages) : [];
    if (read.length > 0) lines.push(read);
    else if (isLine(chain)) skipped.push(chain.box);
  }
  return { lines: await mendLines(lines, plate, marks, languages), figures, skipped };
}

function figuresOf({ blobs, letterHeight }: Plate): Box[] {
  const isFigure = ({ box, area }: Blob): boolean =>
    Math.min(widthOf(box), heightOf(box)) >= SMALLEST_FIGURE * letterHeight && area >= LEAST_FIGURE_INK * areaOf(box);
  return blobs.filter(isFigure).map(({ box }) => box);
}

function isDirt({ text, box, confidence }: ReadWord, { letterHeight }: Plate, figures: readonly Box[]): boolean {
  if (confidence >= LEFTOVER_CONFIDENCE.short) return false;
  const speck = Math.max(widthOf(box), heightOf(box)) < SMALLEST_LEFTOVER * letterHeight;
  return speck || (text.length <= 3 && figures.some((figure) => overlapArea(figure, box) > 0.9 * areaOf(box)));
}

/** A doubtful word over several rows, or over far more letters than it has, would keep them from being read. */
function hidesInk({ text, box, confidence }: ReadWord, marks: Marks): boolean {
  if (confidence >= LEFTOVER_CONFIDENCE.short || /\p{Lo}/u.test(text)) return false;
  const ink = marks.within(box);
  const tallest = Math.max(...ink.map((blob) => heightOf(blob.box)));
  const letters = ink.filter((blob) => heightOf(blob.box) > tallest / 2);
  return letters.length > 1.5 * text.length + 1 || heightOf(boxAround(letters)) > 2 * tallest;
}

function leftovers(
  { blobs, letterHeight }: Plate,
  marks: Marks,
  words: readonly ReadWord[],
  figures: readonly Box[],
): Chain<Blob>[] {
  const read = new Set([...words.map(({ box }) => grown(box, 2)), ...figures].flatMap((box) => marks.within(box)));
  const unread = blobs.filter(
    (blob) =>
      couldBeLetter(blob) &&
      heightOf(blob.box) >= SMALLEST_LEFTOVER * letterHeight &&
      heightOf(blob.box) < SMALLEST_FIGURE * letterHeight &&
      !read.has(blob),
  );
  return findChains(unread).sort((a, b) => b.marks.length - a.marks.length);
}

async function readLeftover({ bitmap }: Plate, chain: Chain<Blob>, languages: readonly string[]): Promise<ReadLine> {
  // Wide enough for a sign before a number or a stop after it.
  const [x0, y0, x1, y1] = grown(chain.box, chain.height / 4);
  const box: Box = [x0 - chain.height / 2, y0, x1 + chain.height / 4, y1];
  const words = (await readPiece(bitmap, box, languages, 'line')).flat();
  const least = isLine(chain) ? LEFTOVER_CONFIDENCE.line : LEFTOVER_CONFIDENCE.short;
  return meanConfidence(words) >= least && words.some(({ text }) => /[\p{L}\p{N}]/u.test(text)) ? words : [];
}
