// The engine inside tesseract.js, called on the reader's own thread. `createWorker` would add a thread to each reader,
// hold one set of languages at a time, and not say whether a word is in the dictionary.
import { createRequire } from 'node:module';
import { simd } from 'wasm-feature-detect';
import { packagePath } from '../../../system/paths.ts';

interface Corners {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

export const LEVEL = { line: 2, word: 3, symbol: 4 } as const;
type Level = (typeof LEVEL)[keyof typeof LEVEL];

export interface ResultIterator {
  Next(level: Level): boolean;
  Empty(level: Level): boolean;
  IsAtBeginningOf(level: Level): boolean;
  GetUTF8Text(level: Level): string;
  /** From 0 to 100. */
  Confidence(level: Level): number;
  WordIsFromDictionary(): boolean;
  getBoundingBox(level: Level): Corners;
  getBaseline(level: Level): Corners;
}

export interface ScriptResults {
  best_result: { orientation_id: number; script_id: number; oconfidence: number; sconfidence: number };
  unicharset: { get_script_from_script_id(id: number): string };
}

export interface Api {
  /** Zero on success. */
  Init(folder: string, languages: string, engine: number): number;
  SetVariable(name: string, value: string): boolean;
  /** Reads `/input`. Zero on success. */
  SetImageFile(): number;
  Recognize(monitor: null): number;
  GetIterator(): ResultIterator;
  DetectOS(results: ScriptResults): boolean;
  /** Zero if the word is not in the first language's dictionary. */
  IsValidWord(word: string): number;
  Clear(): void;
}

export interface Core {
  FS: { writeFile(path: string, data: Uint8Array): void; unlink(path: string): void };
  TessBaseAPI: new () => Api;
  OSResults: new () => ScriptResults;
  getPointer(object: object): number;
  destroy(object: object): void;
}

export async function loadCore(): Promise<Core> {
  // The relaxed-SIMD build is no faster, and its sums may differ between processors.
  const build = `tesseract.js-core/tesseract-core${(await simd()) ? '-simd' : ''}.js`;
  const start = createRequire(packagePath('tesseract.js', 'package.json'))(build) as (
    settings: object,
  ) => Promise<Core>;
  const quiet = (): void => undefined;
  return start({ print: quiet, printErr: quiet });
}
