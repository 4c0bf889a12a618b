import type { Box } from '../../../shared/geometry.ts';
import { type Reading, type ReadLine, recognise, type Segmentation } from './engine.ts';
import { type Bitmap, cutOut } from './image/bitmap.ts';
import { sum } from './statistics.ts';

/** In pixels. Tesseract drops ink that touches the edge. */
export const MARGIN = 12;

/** Reads one box of a bitmap. The words' boxes are in the whole bitmap's pixels. */
export async function readPiece(
  bitmap: Bitmap,
  box: Box,
  languages: readonly string[],
  mode: Segmentation,
): Promise<ReadLine[]> {
  const { bitmap: piece, x, y } = cutOut(bitmap, box, MARGIN);
  const moved = <Item extends Reading>(item: Item): Item => ({
    ...item,
    box: [item.box[0] + x, item.box[1] + y, item.box[2] + x, item.box[3] + y],
  });
  return (await recognise(piece, languages, mode)).map((line) =>
    line.map((word) => ({ ...moved(word), baseline: word.baseline + y, characters: word.characters.map(moved) })),
  );
}

/** The mean confidence by character; zero if nothing was read. */
export const meanConfidence = (words: readonly { text: string; confidence?: number }[]): number =>
  sum(words.map(({ text, confidence = 1 }) => text.length * confidence)) /
  Math.max(1, sum(words.map(({ text }) => text.length)));
