import type { Box, QuarterTurn } from '../../../../shared/geometry.ts';
import type { Bitmap } from '../image/bitmap.ts';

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

/** All that the rest of OCR asks of an engine. Languages go by Tesseract's codes. */
export interface OcrEngine {
  recognise(bitmap: Bitmap, languages: readonly string[], mode: Segmentation): Promise<ReadLine[]>;
  dictionaryOf(languages: readonly string[]): Promise<(word: string) => boolean>;
  detectScript(bitmap: Bitmap): Promise<ScriptGuess | undefined>;
}
