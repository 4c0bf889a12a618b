import type { ReadOptions } from '../../../../shared/read-options.ts';
import { timed } from '../../../system/stage-times.ts';
import type { GlyphFault } from '../../model/glyph-fault.ts';
import { lookOf } from '../language/look-alikes.ts';
import { type GlyphSummary, mergeSummaries, type SurveyedGlyph } from '../survey.ts';
import { textByConvention } from './conventions.ts';
import { faultOf, fixKeyOf, isOpen, verdictOf } from './judge.ts';
import { type Case, examine, type FontCase } from './match-status.ts';
import { fallbackOf } from './ocr-fallback.ts';
import type { OcrWitness } from './ocr-votes.ts';
import { putDoubtsToOcr } from './put-to-ocr.ts';
import { questionOf } from './question.ts';
import { settle } from './settle.ts';
import type { FontVerdicts, GlyphDecisions, Verdict } from './verdict.ts';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** A font may break a convention, though few do. */
const CONVENTION_CHANCE = 0.995;

/** The summaries are in page order. */
export async function decideGlyphs(
  summaries: readonly GlyphSummary[],
  witness: OcrWitness,
  options: ReadOptions,
): Promise<GlyphDecisions> {
  const { fonts, decisions } = timed('shapes', () => decideByShape(summaries, options));
  if (options.ocr === 'auto') await putDoubtsToOcr(fonts, decisions, witness);
  return decisions;
}

function decideByShape(
  summaries: readonly GlyphSummary[],
  { glyphFixes = {} }: ReadOptions,
): { fonts: FontCase[]; decisions: GlyphDecisions } {
  const surveyed = mergeSummaries(summaries);
  const rightToLeft = surveyed.some(({ glyphs }) => glyphs.some(({ claim }) => RIGHT_TO_LEFT.test(claim)));
  const fonts = surveyed.map((font) => examine(font, rightToLeft));
  const hasFixes = Object.keys(glyphFixes).length > 0;
  const named = new Map<SurveyedGlyph, GlyphFault>();
  for (const subject of fonts.flatMap(({ cases }) => cases)) {
    const fix = hasFixes ? glyphFixes[fixKeyOf(subject.glyph)] : undefined;
    const finding = fix === undefined ? byConvention(subject) : faultOf(subject.glyph, fix, 1, 'reviewer');
    if (finding) named.set(subject.glyph, finding);
  }
  const known = new Map(Array.from(named, ([glyph, { text }]) => [glyph, text]));
  const questions = fonts.flatMap((font) =>
    font.cases.flatMap((subject) =>
      known.has(subject.glyph) ? [] : (questionOf(subject, font, isOpen(subject, font)) ?? []),
    ),
  );
  const choices = settle(questions, known);
  const verdicts = fonts.map((font): [string, FontVerdicts] => {
    const each = font.cases.map((subject) => named.get(subject.glyph) ?? verdictOf(subject, font, choices));
    return [font.font.id, { ...exceptionsOf(font, each), fallback: fallbackOf(font, known) }];
  });
  return { fonts, decisions: { fonts: new Map(verdicts), putToOcr: new Set() } };
}

/** A shape that plainly is some letter or digit overrules the convention. */
function byConvention({ glyph, legible, readings }: Case): GlyphFault | undefined {
  const text = textByConvention(glyph);
  if (text === undefined || text === glyph.claim.normalize('NFKC')) return undefined;
  const agrees = readings.some((reading) => lookOf(reading.text) === lookOf(text));
  if (legible && !agrees && /^[a-hj-km-zA-HJ-Z\d]+$/.test(readings[0]!.text)) return undefined;
  return faultOf(glyph, text, CONVENTION_CHANCE, 'convention');
}

function exceptionsOf({ glyphs }: FontCase, verdicts: readonly Verdict[]): Omit<FontVerdicts, 'fallback'> {
  const confirmed = verdicts.filter((verdict) => verdict === 'confirmed').length;
  const usual = 2 * confirmed > verdicts.length ? 'confirmed' : 'not-judged';
  const entries = verdicts.map((verdict, index): [string, Verdict] => [glyphs[index]!.key, verdict]);
  return { usual, exceptions: new Map(entries.filter(([, verdict]) => verdict !== usual)) };
}
