// What the shape check can find wrong with a glyph or a font.
import type { DiagnosisCode } from '../../../shared/diagnoses.ts';

export type FontFault = Extract<DiagnosisCode, 'unmapped-glyphs' | 'wrong-characters' | 'ligatures'>;

/** A glyph whose claim cannot stand as it is. */
export interface GlyphFault {
  code: FontFault;
  /** What goes into the text. */
  text: string;
  /** The best reading; empty if there is none. */
  guess: string;
  /** That `text` is right. */
  chance: number;
  /**
   * Who settled it. Nobody has for `doubt`, which flags the page, nor for `sign`: an unknown ornament or symbol that
   * stands apart from any word.
   */
  basis: 'shape' | 'tables' | 'convention' | 'ocr' | 'reviewer' | 'doubt' | 'sign';
  /** The key of a glyph fix. */
  fixKey: string;
}

export const isSettled = ({ basis }: GlyphFault): boolean => basis !== 'doubt' && basis !== 'sign';

/** The font is beyond its shapes, so its text goes to OCR. */
export interface OcrFallback {
  action: 'replace' | 'compare';
  code: Extract<DiagnosisCode, 'unmapped-glyphs' | 'implausible-text'>;
  /** Completes "In font X, …". */
  reason: string;
  /** Unicode's name for the script, where most of the font can be read. Then only the words in doubt go to OCR. */
  script?: string;
  /** Some of those that can be read, to tell the language by. */
  sample?: string;
}
