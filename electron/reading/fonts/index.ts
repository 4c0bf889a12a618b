// The shape check's three stages. docs/internals/shape-check.md describes the method.
export { type GlyphSummary, GlyphSurvey } from './survey.ts';
export { decideGlyphs } from './verdicts/decide.ts';
export type { GlyphDecisions } from './verdicts/verdict.ts';
export { glyphsIn, type MendedGlyphs, mendGlyphs } from './mend.ts';
