import { type Box, heightOf, type QuarterTurn, widthOf } from '../../../shared/geometry.ts';
import type { ReadOptions } from '../../../shared/read-options.ts';
import type { Skipped } from '../diagnoses/uncertain-ocr.ts';
import type { Sheet } from '../model/page-words.ts';
import type { BoxMap } from '../model/place-boxes.ts';
import type { Capture, View } from './capture.ts';
import { guessLanguages } from './languages/guess-language.ts';
import { placeWords } from './place-words.ts';
import { meanConfidence } from './read-piece.ts';
import { type PlateReading, readPlate } from './read-plate.ts';
import { type Plate, straighten } from './straighten.ts';

export interface ViewReading {
  /** In points, in a frame where the text is upright and level. */
  sheet: Sheet;
  toPage: BoxMap;
  fromPage: BoxMap;
  turn: QuarterTurn;
  /** Writing that gave no words, on the page. */
  skipped: Skipped[];
  /** An installed language that was not chosen, and read the view better. */
  spareLanguage?: string;
  missingLanguage?: string;
}

/** Straighten, read, try another language if the text seems to be in one, and measure the words for layout. */
export async function readView(view: View, seen: Capture, options: ReadOptions): Promise<ViewReading> {
  const plate = await straighten(view, seen, options);
  const { reading, ...language } = await readInBestLanguage(plate, options);
  const times = (box: Box, by: number): Box => [box[0] * by, box[1] * by, box[2] * by, box[3] * by];
  const inPoints: BoxMap = (box) => times(box, 1 / plate.scale);
  return {
    sheet: {
      width: plate.bitmap.width / plate.scale,
      height: plate.bitmap.height / plate.scale,
      words: placeWords(reading.lines, plate),
      rules: plate.rules.map((rule) => ({ ...rule, box: inPoints(rule.box) })),
      fills: [],
      figures: reading.figures.map(inPoints),
    },
    toPage: (box) => plate.toPage(times(box, plate.scale)),
    fromPage: (box) => inPoints(plate.fromPage(box)),
    turn: plate.turn,
    skipped: reading.skipped.map((box) => ({
      box: plate.toPage(box),
      letters: widthOf(box) / Math.max(plate.letterHeight, heightOf(box) / 3),
    })),
    ...language,
  };
}

async function readInBestLanguage(
  plate: Plate,
  { languages, spareLanguages = [] }: ReadOptions,
): Promise<{ reading: PlateReading; spareLanguage?: string; missingLanguage?: string }> {
  const reading = await readPlate(plate, languages);
  const words = reading.lines.flat();
  if (words.length + reading.skipped.length === 0) return { reading };
  const guesses = await guessLanguages(plate.bitmap, words, languages);
  const spareLanguage = guesses.find((code) => spareLanguages.includes(code));
  if (!spareLanguage) return { reading, missingLanguage: guesses[0] };
  const second = await readPlate(plate, [spareLanguage, ...languages]);
  return meanConfidence(second.lines.flat()) >= meanConfidence(words)
    ? { reading: second, spareLanguage }
    : { reading };
}
