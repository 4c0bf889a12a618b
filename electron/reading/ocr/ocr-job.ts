import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { ReadOptions } from '../../../shared/read-options.ts';
import type { Sheet } from '../model/page-words.ts';
import type { PageContent } from '../model/page-content.ts';
import type { BoxMap } from '../model/place-boxes.ts';
import type { SourceDocument } from '../model/source-document.ts';
import type { OcrRequest } from './requests.ts';

export interface OcrJob {
  document: SourceDocument;
  content: PageContent;
  /** The visible text. */
  sheet: Sheet;
  requests: readonly OcrRequest[];
  options: ReadOptions;
  deferOcr: boolean;
}

export interface OcrResult {
  sheet: Sheet;
  /** Set where the sheet is in a straightened frame. */
  toPage?: BoxMap;
  /** Their regions are on the page. */
  diagnoses: Diagnosis[];
  /** The engine ran. */
  used: boolean;
  ignoredTextLayer: boolean;
}
