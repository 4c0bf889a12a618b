// The shape check's three stages. So far it judges no glyph, and says so in the coverage.
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { DoubtfulGlyph, GlyphCoverage } from '../../../shared/page.ts';
import type { ReadOptions } from '../../../shared/read-options.ts';
import type { OcrRequest } from '../ocr/requests.ts';
import type { Glyph, PageContent } from '../page-content.ts';
import type { SourceDocument } from '../source-document.ts';

export interface GlyphSummary {
  pages: number[];
}

export interface GlyphDecisions {
  usedOcr: boolean;
}

export interface MendedGlyphs {
  glyphs: Glyph[];
  diagnoses: Diagnosis[];
  ocrRequests: OcrRequest[];
  coverage: GlyphCoverage;
  doubtfulGlyphs: DoubtfulGlyph[];
  repaired: boolean;
  usedOcr: boolean;
}

export function summariseGlyphs(pages: readonly PageContent[]): GlyphSummary {
  return { pages: pages.map(({ page }) => page) };
}

export function decideGlyphs(
  _summaries: readonly GlyphSummary[],
  _document: SourceDocument,
  _options: ReadOptions,
): Promise<GlyphDecisions> {
  return Promise.resolve({ usedOcr: false });
}

export function mendGlyphs({ glyphs }: PageContent, { usedOcr }: GlyphDecisions): MendedGlyphs {
  const coverage = { confirmed: 0, notJudged: glyphs.length > 0 ? 1 : 0 };
  return { glyphs, diagnoses: [], ocrRequests: [], coverage, doubtfulGlyphs: [], repaired: false, usedOcr };
}
