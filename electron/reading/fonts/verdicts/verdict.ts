// What the shape check decides for a document. It is sent to every worker, so it lists only the exceptions.
import type { GlyphFault, OcrFallback } from '../../model/glyph-fault.ts';

/** `traceless`: an unseen soft hyphen or the like, which is no part of the text. */
export type Verdict = 'confirmed' | 'not-judged' | 'traceless' | GlyphFault;

export interface FontVerdicts {
  /** For each glyph that is not an exception. */
  usual: 'confirmed' | 'not-judged';
  /** By `GlyphForm.key`. */
  exceptions: Map<string, Verdict>;
  fallback: OcrFallback | undefined;
}

export interface GlyphDecisions {
  /** By `Font.id`. */
  fonts: Map<string, FontVerdicts>;
  /** The keys of the glyphs that OCR was asked about. */
  putToOcr: Set<string>;
}

export const isFault = (verdict: Verdict | undefined): verdict is GlyphFault => typeof verdict === 'object';
