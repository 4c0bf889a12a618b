import { type Box, boxAround, grown } from '../../../../shared/geometry.ts';
import { sum } from '../../model/statistics.ts';
import { type Bitmap, blankBitmap, copyBox, cutOut, pixelsOf } from '../image/bitmap.ts';
import type { Blob } from '../image/blobs.ts';
import { stretched } from '../image/warp.ts';
import { type Recognised, type ReadLine, recognise } from './engine.ts';

/** In pixels. Tesseract drops ink that touches the edge. */
export const MARGIN = 12;

/** Below this mean confidence OCR is reading symbols, handwriting or a script that it lacks. */
export const LEGIBLE = 0.6;

/** In pixels: the grey edge of a mark, which its blob leaves out. */
const FRINGE = 2;

/** Another way to read the same ink. */
export interface Variation {
  /** Wider ink gives the network more steps for each character. */
  widening?: number;
  digitsOnly?: boolean;
}

/** Reads some components of a bitmap as one line, without their neighbours. The boxes are in the whole bitmap's pixels. */
export async function readComponents(
  bitmap: Bitmap,
  components: readonly Pick<Blob, 'box'>[],
  languages: readonly string[],
  { widening = 1, digitsOnly = false }: Variation = {},
): Promise<ReadLine> {
  if (components.length === 0) return [];
  const [x, y, right, bottom] = grown(pixelsOf(bitmap, boxAround(components)), MARGIN);
  const piece = blankBitmap(right - x, bottom - y);
  for (const { box } of components) copyBox(bitmap, grown(box, FRINGE), piece, -x, -y);
  const lines = await recognise(
    widening === 1 ? piece : stretched(piece, widening),
    languages,
    digitsOnly ? 'digits' : 'line',
  );
  return moved(lines.flat(), x, y, widening);
}

/** Reads a page without its blank margins, which cost Tesseract as much to search as the rest. */
export async function readPage(bitmap: Bitmap, ink: Box, languages: readonly string[]): Promise<ReadLine[]> {
  const { bitmap: piece, x, y } = cutOut(bitmap, grown(ink, FRINGE), MARGIN);
  return (await recognise(piece, languages, 'page')).map((line) => moved(line, x, y));
}

export function moved(words: ReadLine, x: number, y: number, widening = 1): ReadLine {
  const move = <Item extends Recognised>(item: Item): Item => ({
    ...item,
    box: [item.box[0] / widening + x, item.box[1] + y, item.box[2] / widening + x, item.box[3] + y],
  });
  return words.map((word) => ({ ...move(word), baseline: word.baseline + y, characters: word.characters.map(move) }));
}

/** The mean confidence by character; zero if nothing was read. */
export const meanConfidence = (words: readonly { text: string; confidence?: number }[]): number =>
  sum(words.map(({ text, confidence = 1 }) => text.length * confidence)) /
  Math.max(1, sum(words.map(({ text }) => text.length)));
