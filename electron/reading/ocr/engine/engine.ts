// The engines in use.
import type { OcrEngine } from './engine-type.ts';
import { remembering } from './remembering.ts';
import { TESSERACT } from './tesseract.ts';

export type * from './engine-type.ts';
export { secondEngine } from './paddle/paddle.ts';

export const { dictionaryOf, detectScript } = TESSERACT;

export const recognise: OcrEngine['recognise'] = remembering(TESSERACT.recognise);
