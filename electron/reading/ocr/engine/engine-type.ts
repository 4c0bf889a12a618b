import type { Box, QuarterTurn } from '../../../../shared/geometry.ts';
import type { Bitmap } from '../image/bitmap.ts';
import type { Strip } from '../image/resample.ts';

/** Boxes are in pixels, and confidences run from 0 to 1. */
export interface Recognised {
  text: string;
  box: Box;
  confidence: number;
}

export interface ReadWord extends Recognised {
  baseline: number;
  inDictionary: boolean;
  characters: Recognised[];
  struck?: boolean;
  /** The number of a footnote, which is too small for the second engine. */
  isMark?: boolean;
  /** The other engine's reading of a word in doubt. */
  alternative?: string;
}

export type ReadLine = ReadWord[];

/** `digits` is a line that holds nothing but a number. */
export type Segmentation = 'page' | 'line' | 'digits';

export interface ScriptGuess {
  /** Tesseract's name, such as `Cyrillic` or `Han`. */
  script: string;
  scriptMargin: number;
  /** What makes the picture upright. */
  rotation: QuarterTurn;
  rotationMargin: number;
}

/** Languages go by Tesseract's codes. */
export interface OcrEngine {
  recognise(bitmap: Bitmap, languages: readonly string[], mode: Segmentation): Promise<ReadLine[]>;
}

/** It reads whole pages, and knows languages. */
export interface FirstEngine extends OcrEngine {
  dictionaryOf(languages: readonly string[]): Promise<(word: string) => boolean>;
  detectScript(bitmap: Bitmap): Promise<ScriptGuess | undefined>;
}

/** It finds lines of text in any script, and reads one at a time in its own alphabet. */
export interface SecondEngine extends OcrEngine {
  alphabet: ReadonlySet<string>;
  /** `letterHeight` is that of the usual text, in pixels. */
  findLines(bitmap: Bitmap, letterHeight: number): Promise<Strip[]>;
}
