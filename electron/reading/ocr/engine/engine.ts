// The engine in use.
import { TESSERACT } from './tesseract.ts';

export type * from './engine-type.ts';

export const { recognise, dictionaryOf, detectScript } = TESSERACT;
