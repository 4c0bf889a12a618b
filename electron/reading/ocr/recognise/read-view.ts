import { type Box, heightOf, type QuarterTurn, widthOf } from '../../../../shared/geometry.ts';
import type { ReadOptions } from '../../../../shared/read-options.ts';
import type { PageWords } from '../../model/page-words.ts';
import type { BoxMap } from '../../model/place-boxes.ts';
import { meanConfidence } from '../engine/read-piece.ts';
import type { Capture, View } from '../prepare/capture.ts';
import { type PreparedImage, straighten } from '../prepare/straighten.ts';
import { guessLanguages } from './guess-language.ts';
import { placeWords } from './place-words.ts';
import { type ImageReading, readImage } from './read-image.ts';

/** Writing that gave no words. */
export interface Skipped {
  box: Box;
  /** About how many letters long it is. */
  letters: number;
}

export interface ViewReading {
  /** In points, in a frame where the text is upright and level. */
  pageWords: PageWords;
  toPage: BoxMap;
  fromPage: BoxMap;
  rotation: QuarterTurn;
  /** Writing that gave no words, on the page. */
  skipped: Skipped[];
  /** An installed language that was not chosen, and read the view better. */
  spareLanguage?: string;
  missingLanguage?: string;
}

/** Straighten, read, try another language if the text seems to be in one, and measure the words for layout. */
export async function readView(view: View, seen: Capture, options: ReadOptions): Promise<ViewReading> {
  const prepared = await straighten(view, seen, options);
  const { reading, ...language } = await readInBestLanguage(prepared, options);
  const times = (box: Box, by: number): Box => [box[0] * by, box[1] * by, box[2] * by, box[3] * by];
  const inPoints: BoxMap = (box) => times(box, 1 / prepared.scale);
  return {
    pageWords: {
      width: prepared.bitmap.width / prepared.scale,
      height: prepared.bitmap.height / prepared.scale,
      words: placeWords(reading.lines, prepared),
      rules: prepared.rules.map((rule) => ({ ...rule, box: inPoints(rule.box) })),
      fills: [],
      figures: reading.figures.map(inPoints),
    },
    toPage: (box) => prepared.toPage(times(box, prepared.scale)),
    fromPage: (box) => inPoints(prepared.fromPage(box)),
    rotation: prepared.rotation,
    skipped: reading.skipped.map((box) => ({
      box: prepared.toPage(box),
      letters: widthOf(box) / Math.max(prepared.letterHeight, heightOf(box) / 3),
    })),
    ...language,
  };
}

async function readInBestLanguage(
  prepared: PreparedImage,
  { languages, spareLanguages = [] }: ReadOptions,
): Promise<{ reading: ImageReading; spareLanguage?: string; missingLanguage?: string }> {
  const reading = await readImage(prepared, languages);
  const words = reading.lines.flat();
  if (words.length + reading.skipped.length === 0) return { reading };
  const guesses = await guessLanguages(prepared.bitmap, words, languages);
  const spareLanguage = guesses.find((code) => spareLanguages.includes(code));
  if (!spareLanguage) return { reading, missingLanguage: guesses[0] };
  const second = await readImage(prepared, [spareLanguage, ...languages]);
  return meanConfidence(second.lines.flat()) >= meanConfidence(words)
    ? { reading: second, spareLanguage }
    : { reading };
}
