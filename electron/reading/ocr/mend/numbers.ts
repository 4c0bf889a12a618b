// Words have a dictionary behind them. Numbers have only their ink, so they get a second look.
import { type Box, boxAround, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { type ReadWord, recognise } from '../engine.ts';
import { type Bitmap, cutOut } from '../image/bitmap.ts';
import type { Blob } from '../image/blobs.ts';
import { stretched } from '../image/warp.ts';
import { MARGIN } from '../read-piece.ts';
import type { Marks } from './marks.ts';

/** Numbers read less surely than this are read again. Higher costs time on pages of figures. */
const SURE = 0.85;

/** Widening gives the network more steps for each digit, so that it sees stops and does not merge twins. */
const WIDENINGS = [1.35, 1.15];

/** The confidence of a number on which readings differ, or whose ink has a stop that no reading has. */
const DISPUTED = 0.45;

/** What a reading adds to the confidence of one that it repeats, as a share of its own: their errors are not independent. */
const ECHO = 0.6;

/** In digit heights: the size of a stop or a comma. */
const STOP = { least: 0.1, most: 0.5 };

const AMOUNT = /^[^\p{L}\d]*\d+(?:[.,]\d+)*\p{L}{0,2}[^\p{L}\d]*$/u;

export const needsSecondLook = (word: ReadWord, marks: Marks): boolean =>
  /\d/.test(word.text) && (word.confidence < SURE || lacksStop(word.text, marks.within(word.box)));

export async function lookAgain(
  word: ReadWord,
  bitmap: Bitmap,
  marks: Marks,
  languages: readonly string[],
): Promise<ReadWord> {
  const ink = marks.within(word.box);
  if (ink.length === 0) return word;
  const piece = cutOut(bitmap, grown(boxAround(ink), 2), MARGIN).bitmap;
  const readings: { text: string; confidence: number }[] = lacksStop(word.text, ink) ? [] : [word];
  for (const widening of WIDENINGS) {
    const words = (await recognise(stretched(piece, widening), languages, 'line')).flat();
    const text = words.map((part) => part.text).join('');
    if (text === '' || lacksStop(text, ink)) continue;
    const confidence = Math.min(...words.map((part) => part.confidence));
    const twin = readings.find((other) => core(other.text) === core(text));
    if (twin) {
      const [low, high] = [Math.min(confidence, twin.confidence), Math.max(confidence, twin.confidence)];
      // Overruling the first reading, which had the line for context, leaves some doubt.
      const agreed = twin === readings[0] ? high + (1 - high) * ECHO * low : high;
      return { ...word, text: twin.text, confidence: agreed };
    }
    readings.push({ text, confidence });
  }
  const [best = word] = readings;
  return { ...word, text: best.text, confidence: Math.min(best.confidence, DISPUTED) };
}

const core = (text: string): string => text.replace(/[^\p{L}\d%]+$/u, '').replace(/^[“‘"'([]+/, '');

/** Whether the ink has more stops between digits than the text, as when 2.91 is read as 291. */
function lacksStop(text: string, ink: readonly Blob[]): boolean {
  if (!AMOUNT.test(text)) return false;
  const tallest = Math.max(...ink.map(({ box }) => heightOf(box)));
  const digits = ink.filter(({ box }) => heightOf(box) > 0.6 * tallest);
  const isStop = (box: Box): boolean => {
    const [left, right] = [
      digits.findLast((digit) => digit.box[0] < box[0]),
      digits.find((digit) => digit.box[0] > box[0]),
    ];
    if (!left || !right || box[0] < left.box[2] - 1 || box[2] > right.box[0] + 1) return false;
    const sized =
      Math.min(widthOf(box), heightOf(box)) >= STOP.least * tallest &&
      Math.max(widthOf(box), heightOf(box)) <= STOP.most * tallest;
    return (
      sized &&
      Math.abs(box[1] - Math.min(left.box[3], right.box[3])) < 0.3 * tallest &&
      widthOf(box) < 1.6 * heightOf(box)
    );
  };
  return ink.filter(({ box }) => isStop(box)).length > (text.match(/[.,](?=.*[\p{L}\d)\]%])/gu)?.length ?? 0);
}
