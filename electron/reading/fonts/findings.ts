import type { Finding } from '../model/finding.ts';
import type { GlyphFault, OcrFallback } from '../model/glyph-fault.ts';
import { regionsOf } from '../model/glyph-regions.ts';
import type { OcrRequest } from '../model/ocr-job.ts';
import { type Glyph, glyphBox, type GlyphForm } from '../model/page-content.ts';
import { grown } from '../../../shared/geometry.ts';

export interface FaultyGlyph {
  form: GlyphForm;
  fault: GlyphFault;
  /** On this page. */
  uses: Glyph[];
}

/** In ems. A vowel sign has no width, and its region must still meet its word. */
const SIGN_MARGIN = 0.05;

/** One finding for each font, fault and outcome. */
export function fontFaults(faulty: readonly FaultyGlyph[]): Finding[] {
  const keyOf = ({ form, fault }: FaultyGlyph): string => `${form.font.id} ${fault.code} ${fault.basis}`;
  const groups = [...Map.groupBy(faulty, keyOf).values()];
  const areSigns = (group: FaultyGlyph[]): boolean => group[0]!.fault.basis === 'sign';
  const signGroups = groups.filter(areSigns).length;
  return groups.map((group) => ({
    kind: 'font-fault',
    regions: regionsOf(group.flatMap(({ uses }) => uses).sort((a, b) => a.order - b.order)),
    font: group[0]!.form.font.name,
    glyphs: group.map(({ form, fault, uses }) => ({ ...fault, claim: form.claim, uses: uses.length })),
    alike: areSigns(group) ? signGroups : groups.length - signGroups,
  }));
}

/** Layout expands these with the other presentation forms. */
export function joinedLetters(uses: readonly Glyph[]): Finding[] {
  if (uses.length === 0) return [];
  const letters = [...new Set(uses.map(({ text }) => text.normalize('NFKC')))];
  return [{ kind: 'ligatures', regions: regionsOf(uses), letters, places: uses.length }];
}

export const ocrRequestOf = (fallback: OcrFallback, uses: readonly Glyph[]): OcrRequest => ({
  kind: 'font-fallback',
  // Regions that were merged to be fewer would have OCR replace the sound words between them.
  regions: fallback.script ? uses.map((use) => grown(glyphBox(use), SIGN_MARGIN * use.size)) : regionsOf(uses),
  font: uses[0]!.form.font.name,
  ...fallback,
});
