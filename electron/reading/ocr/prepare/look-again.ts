// Where the ink shows few lines of text, the detector is asked. Pale print is lost beside a black edge, which sets the threshold.
import type { ReadOptions } from '../../../../shared/read-options.ts';
import { sumOf } from '../../model/statistics.ts';
import { secondEngine } from '../engine/engine.ts';
import { cutOut, WHITE } from '../image/bitmap.ts';
import { type Histogram, histogramOf, levelAt, mapLevels } from '../image/levels.ts';
import { lettersIn } from '../image/line-candidates.ts';
import { outOfStrip, type Strip } from '../image/resample.ts';
import { surveyInk } from '../image/survey.ts';
import type { Capture } from './capture.ts';

/** In points: the letters that are looked for. The detector finds them at half or thrice this. */
const LETTER_HEIGHT = 7;

/** In letter heights. A page whose ink shows more text than this was seen rightly. */
const PLENTY = 200;

/** In depths of a line: about fifteen words. A sign or a label in a photo has fewer. */
const SHORTEST_PASSAGE = 30;

/** The share of a line's pixels that is the heart of its strokes. */
const STROKES = 0.04;

const lengthOf = (strips: readonly Strip[]): number => sumOf(strips, ({ length, depth }) => length / depth);

export const isPassage = (strips: readonly Strip[]): boolean => lengthOf(strips) >= SHORTEST_PASSAGE;

/** The capture with its text made black, if the detector finds a passage that the ink did not show. */
export async function withMissedText(seen: Capture, { ocrModels }: ReadOptions): Promise<Capture | undefined> {
  const shown = lettersIn(seen.lines);
  if (shown >= PLENTY) return undefined;
  const strips = (await (await secondEngine(ocrModels))?.findLines(seen.bitmap, LETTER_HEIGHT * seen.scale)) ?? [];
  if (!isPassage(strips) || lengthOf(strips) < shown) return undefined;
  const levels: Histogram = new Uint32Array(WHITE + 1);
  for (const strip of strips)
    histogramOf(cutOut(seen.bitmap, outOfStrip(strip), 0).bitmap).forEach((count, level) => (levels[level]! += count));
  const [ink, paper] = [levelAt(levels, STROKES), levelAt(levels, 0.75)];
  const bitmap = { ...seen.bitmap, data: seen.bitmap.data.slice() };
  mapLevels(bitmap, (level) => WHITE * Math.min(1, Math.max(0, level - ink) / Math.max(1, paper - ink)));
  return { ...seen, ...surveyInk(bitmap), bitmap };
}
