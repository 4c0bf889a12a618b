import { type Box, heightOf, type QuarterTurn, widthOf } from '../../../../shared/geometry.ts';
import type { ReadOptions } from '../../../../shared/read-options.ts';
import type { PageWords } from '../../model/page-words.ts';
import type { BoxMap } from '../../model/place-boxes.ts';
import { dictionaryOf, type ReadLine, secondEngine } from '../engine/engine.ts';
import { meanConfidence } from '../engine/read-piece.ts';
import { Components } from '../image/components.ts';
import { NOT_LATIN } from '../languages/scripts.ts';
import type { Capture, View } from '../prepare/capture.ts';
import { isPassage } from '../prepare/look-again.ts';
import { type InkedImage, type PreparedImage, straighten } from '../prepare/straighten.ts';
import { hasScriptOf } from '../witness/spelling.ts';
import { guessLanguages } from './guess-language.ts';
import { placeWords, withTurnedWords } from './place-words.ts';
import { completeReading, readFirst } from './read-image.ts';
import { stampsAmong } from './stamps.ts';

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
  /** Words that a pen wrote, on the page. */
  handwriting: Box[];
  /** Stamps over the text, whose own words were left out, on the page. */
  stamps: Box[];
  /** The detector finds lines of text, whether or not they were read. */
  holdsPassage: boolean;
  /** An installed language that was not chosen, and read the view better. */
  spareLanguage?: string;
  missingLanguage?: string;
}

/** Straighten, read, try another language if the text seems to be in one, and measure the words for layout. */
export async function readView(view: View, seen: Capture, options: ReadOptions): Promise<ViewReading> {
  const prepared = await straighten(view, seen, options);
  const { lines, ...language } = await readInBestLanguage(prepared, options);
  const image = await inked(prepared, lines, language, options);
  const reading = await completeReading(lines, image);
  const times = (box: Box, by: number): Box => [box[0] * by, box[1] * by, box[2] * by, box[3] * by];
  const inPoints: BoxMap = (box) => times(box, 1 / prepared.scale);
  return {
    pageWords: {
      width: prepared.bitmap.width / prepared.scale,
      height: prepared.bitmap.height / prepared.scale,
      words: withTurnedWords(placeWords(reading.lines, prepared), reading.turned, prepared.scale),
      rules: reading.rules.map((rule) => ({ ...rule, box: inPoints(rule.box) })),
      fills: [],
      bars: prepared.bars.map(inPoints),
      figures: reading.figures.map(inPoints),
    },
    toPage: (box) => prepared.toPage(times(box, prepared.scale)),
    fromPage: (box) => inPoints(prepared.fromPage(box)),
    rotation: prepared.rotation,
    skipped: reading.skipped.map((box) => ({
      box: prepared.toPage(box),
      letters: widthOf(box) / Math.max(prepared.letterHeight, heightOf(box) / 3),
    })),
    handwriting: reading.handwriting.map(prepared.toPage),
    holdsPassage: !image.witness || isPassage(image.witness.strips),
    stamps: await stampsAmong(
      seen.overprints,
      image.witness?.engine,
      (prepared.letterHeight * seen.scale) / prepared.scale,
    ),
    ...language,
  };
}

async function inked(
  prepared: PreparedImage,
  lines: readonly ReadLine[],
  { spareLanguage, missingLanguage }: Pick<ViewReading, 'spareLanguage' | 'missingLanguage'>,
  options: ReadOptions,
): Promise<InkedImage> {
  const languages = withSpare(spareLanguage, options);
  const engine = await secondEngine(options.ocrModels);
  const witness = engine && {
    engine,
    strips: await engine.findLines(prepared.bitmap, prepared.letterHeight),
    knowsScript: !NOT_LATIN.has(missingLanguage ?? '') && hasScriptOf(engine.alphabet, lines.flat()),
  };
  const components = new Components(prepared.blobs);
  return { ...prepared, components, languages, isWord: await dictionaryOf(languages), witness };
}

const withSpare = (spare: string | undefined, { languages }: ReadOptions): readonly string[] =>
  spare ? [spare, ...languages] : languages;

async function readInBestLanguage(
  prepared: PreparedImage,
  options: ReadOptions,
): Promise<{ lines: ReadLine[]; spareLanguage?: string; missingLanguage?: string }> {
  const { languages, spareLanguages = [] } = options;
  const lines = await readFirst(prepared, languages);
  if (prepared.blobs.length === 0) return { lines };
  const { languages: guesses, weak } = await guessLanguages(prepared, lines.flat(), languages);
  const spareLanguage = guesses.find((code) => spareLanguages.includes(code));
  if (!spareLanguage) return { lines, missingLanguage: weak ? undefined : guesses[0] };
  const second = await readFirst(prepared, withSpare(spareLanguage, options));
  if (meanConfidence(second.flat()) < meanConfidence(lines.flat())) return { lines };
  // A script only gives its commonest language. Now that the words can be read, they may show another.
  const [better] = guesses.length > 1 ? (await guessLanguages(prepared, second.flat(), [spareLanguage])).languages : [];
  if (!better || !guesses.includes(better)) return { lines: second, spareLanguage };
  if (!spareLanguages.includes(better)) return { lines: second, spareLanguage, missingLanguage: better };
  return { lines: await readFirst(prepared, withSpare(better, options)), spareLanguage: better };
}
