import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { GlyphCoverage } from '../../../shared/page.ts';

/** What a page loses if none of its glyphs could be checked. Not judged is no fault, so it never flags a page alone. */
const UNCHECKED_RISK = 0.05;

/** The text is right only if every fault left it right, so the chances multiply. */
export function confidenceOf(diagnoses: readonly Diagnosis[], coverage: GlyphCoverage): number {
  const chance = diagnoses.reduce((product, { confidence }) => product * confidence, 1);
  return Math.round(1000 * chance * (1 - UNCHECKED_RISK * coverage.notJudged)) / 1000;
}
