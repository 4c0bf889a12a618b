// The engines in use. A letterhead or a footer that is a picture comes on every page, and is read once.
import { hash } from 'node:crypto';
import type { OcrEngine, ReadLine } from './engine-type.ts';
import { TESSERACT } from './tesseract.ts';

export type * from './engine-type.ts';
export { secondEngine } from './paddle/paddle.ts';

export const { dictionaryOf, detectScript } = TESSERACT;

/** In pixels. A larger bitmap is a page, which does not come twice. */
const LARGEST_REMEMBERED = 2e6;

/** A few megabytes in all. */
const MOST_REMEMBERED = 500;

/** By all that a reading depends on, so it changes no result. */
const remembered = new Map<string, ReadLine[]>();

export const recognise: OcrEngine['recognise'] = async (bitmap, languages, mode) => {
  if (bitmap.data.length > LARGEST_REMEMBERED) return TESSERACT.recognise(bitmap, languages, mode);
  const key = [hash('sha256', bitmap.data), bitmap.width, mode, ...languages].join();
  const lines = remembered.get(key) ?? (await TESSERACT.recognise(bitmap, languages, mode));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, lines);
  return lines;
};
