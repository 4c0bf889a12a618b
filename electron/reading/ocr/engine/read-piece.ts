import { boxAround, grown } from '../../../../shared/geometry.ts';
import { sum } from '../../model/statistics.ts';
import { type Bitmap, blankBitmap, copyBox } from '../image/bitmap.ts';
import type { Blob } from '../image/blobs.ts';
import { stretched } from '../image/warp.ts';
import { type Recognised, type ReadLine, recognise } from './engine.ts';

/** In pixels. Tesseract drops ink that touches the edge. */
export const MARGIN = 12;

/** Below this mean confidence OCR is reading symbols, handwriting or a script that it lacks. */
export const LEGIBLE = 0.6;

/** In pixels: the grey edge of a mark, which its blob leaves out. */
const FRINGE = 2;

/** Reads some marks of a bitmap as one line, without their neighbours. The boxes are in the whole bitmap's pixels. */
export async function readComponents(
  bitmap: Bitmap,
  components: readonly Pick<Blob, 'box'>[],
  languages: readonly string[],
  widening = 1,
): Promise<ReadLine> {
  if (components.length === 0) return [];
  const [x, y, right, bottom] = grown(boxAround(components), MARGIN);
  const piece = blankBitmap(right - x, bottom - y);
  for (const { box } of components) copyBox(bitmap, grown(box, FRINGE), piece, -x, -y);
  const moved = <Item extends Recognised>(item: Item): Item => ({
    ...item,
    box: [item.box[0] / widening + x, item.box[1] + y, item.box[2] / widening + x, item.box[3] + y],
  });
  const lines = await recognise(widening === 1 ? piece : stretched(piece, widening), languages, 'line');
  return lines
    .flat()
    .map((word) => ({ ...moved(word), baseline: word.baseline + y, characters: word.characters.map(moved) }));
}

/** The mean confidence by character; zero if nothing was read. */
export const meanConfidence = (words: readonly { text: string; confidence?: number }[]): number =>
  sum(words.map(({ text, confidence = 1 }) => text.length * confidence)) /
  Math.max(1, sum(words.map(({ text }) => text.length)));
