import type { Repair } from './diagnoses.ts';
import type { QuarterTurn } from './geometry.ts';

export const OCR_MODES = ['auto', 'never', 'always'] as const;
export type OcrMode = (typeof OCR_MODES)[number];

/** Everything besides the file and the reader's version that a page's reading depends on. */
export interface ReadOptions {
  /** Tesseract codes. */
  languages: readonly string[];
  /** Other installed languages. OCR takes one of them for a page that seems to be in it. */
  spareLanguages?: readonly string[];
  ocr: OcrMode;
  /** A folder of PP-OCR models for the second engine, in the place of Inkcheck's own. */
  ocrModels?: string;
  /** What a reviewer says that glyphs are, by `DoubtfulGlyph.key`. */
  glyphFixes?: Readonly<Record<string, string>>;
  /** The turn that makes the page upright for OCR, where a reviewer overrides the detection. */
  rotation?: QuarterTurn;
  /** Repairs that no page gets. */
  without?: readonly Repair[];
  /** What a reviewer has taken back, by the page's fingerprint: repairs, and lines of furniture. */
  overrules?: Readonly<Record<string, readonly string[]>>;
}
