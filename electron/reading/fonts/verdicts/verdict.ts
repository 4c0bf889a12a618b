// What the shape check decides for a document. It is sent to every worker, so it lists only the exceptions.
import type { DiagnosisCode } from '../../../../shared/diagnoses.ts';

export type FontFault = Extract<DiagnosisCode, 'unmapped-glyphs' | 'wrong-characters' | 'ligatures'>;

/** A glyph whose claim cannot stand as it is. */
export interface Finding {
  fault: FontFault;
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
  basis: 'shape' | 'convention' | 'ocr' | 'reviewer' | 'doubt' | 'sign';
  /** The key of a glyph fix. */
  fixKey: string;
}

/** `traceless`: an unseen soft hyphen or the like, which is no part of the text. */
export type Verdict = 'confirmed' | 'not-judged' | 'traceless' | Finding;

/** The font as a whole is beyond its shapes, so its text goes to OCR. */
export interface Referral {
  action: 'replace' | 'compare';
  code: Extract<DiagnosisCode, 'unmapped-glyphs' | 'implausible-text'>;
  /** Completes "In font X, …". */
  reason: string;
}

export interface FontVerdicts {
  /** For each glyph that is not an exception. */
  usual: 'confirmed' | 'not-judged';
  /** By `GlyphForm.key`. */
  exceptions: Map<string, Verdict>;
  referral: Referral | undefined;
}

export interface GlyphDecisions {
  /** By `Font.id`. */
  fonts: Map<string, FontVerdicts>;
  /** The keys of the glyphs that OCR was asked about. */
  putToOcr: Set<string>;
}
