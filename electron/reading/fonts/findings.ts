import type { Finding } from '../model/finding.ts';
import type { GlyphFault, OcrFallback } from '../model/glyph-fault.ts';
import { regionsOf } from '../model/glyph-regions.ts';
import type { OcrRequest } from '../model/ocr-job.ts';
import type { Glyph, GlyphForm } from '../model/page-content.ts';

export interface FoundGlyph {
  form: GlyphForm;
  finding: GlyphFault;
  /** On this page. */
  uses: Glyph[];
}

/** One finding for each font, fault and outcome. */
export function fontFaults(found: readonly FoundGlyph[]): Finding[] {
  const keyOf = ({ form, finding }: FoundGlyph): string => `${form.font.id} ${finding.fault} ${finding.basis}`;
  const groups = [...Map.groupBy(found, keyOf).values()];
  const areSigns = (group: FoundGlyph[]): boolean => group[0]!.finding.basis === 'sign';
  const signGroups = groups.filter(areSigns).length;
  return groups.map((group) => ({
    kind: 'font-fault',
    regions: regionsOf(group.flatMap(({ uses }) => uses).sort((a, b) => a.order - b.order)),
    font: group[0]!.form.font.name,
    glyphs: group.map(({ form, finding, uses }) => ({ ...finding, claim: form.claim, uses: uses.length })),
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
  regions: regionsOf(uses),
  font: uses[0]!.form.font.name,
  ...fallback,
});
