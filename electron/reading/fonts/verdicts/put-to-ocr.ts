import { type GlyphFault, isSettled } from '../../model/glyph-fault.ts';
import type { GlyphForm } from '../../model/page-content.ts';
import { lookOf } from '../language/look-alikes.ts';
import { alphabetOf } from '../language/scripts.ts';
import type { SurveyedGlyph } from '../survey.ts';
import { faultOf } from './judge.ts';
import type { Case, FontCase } from './match-status.ts';
import { type Ballot, type OcrWitness, votesFor } from './ocr-votes.ts';
import { type GlyphDecisions, isFault } from './verdict.ts';
import { hasBetterTwin } from './witnesses.ts';
import { inOtherScript, strays } from './words.ts';

/** Per document, the most used first. Each costs three short lines, so all of them cost less than one page. */
const MOST_GLYPHS = 8;
/** Two or more lines agreed, or one agreed with the shape. */
const VOTED_CHANCE = 0.97;

/** Replaces the doubts in `decisions` that OCR can settle. */
export async function putDoubtsToOcr(
  fonts: readonly FontCase[],
  decisions: GlyphDecisions,
  witness: OcrWitness,
): Promise<void> {
  const doubts = fonts.flatMap((font) => {
    const { exceptions, fallback } = decisions.fonts.get(font.font.id)!;
    return (fallback ? [] : font.cases).flatMap((subject) => {
      const fault = exceptions.get(subject.glyph.key);
      return isFault(fault) && fault.basis === 'doubt' && ocrCouldRead(subject)
        ? [{ subject, font, fault, exceptions }]
        : [];
    });
  });
  if (doubts.length === 0) return;
  const settledText = ({ font, key, claim }: Pick<GlyphForm, 'font' | 'key' | 'claim'>): string | undefined => {
    const verdict = decisions.fonts.get(font.id)?.exceptions.get(key);
    if (!isFault(verdict)) return claim.normalize('NFKC');
    return isSettled(verdict) ? verdict.text : undefined;
  };
  const textOf = (glyph: SurveyedGlyph): string => settledText(glyph) ?? '';
  const ballot: Ballot = { ...witness, textOf: ({ form }) => settledText(form) };
  doubts.sort((a, b) => b.subject.glyph.uses - a.subject.glyph.uses);
  for (const { subject, font, fault, exceptions } of doubts.slice(0, MOST_GLYPHS)) {
    const { glyph } = subject;
    decisions.putToOcr.add(glyph.key);
    // If OCR cannot run, the doubt stands and flags its pages.
    const text = winnerOf(await votesFor(glyph, ballot).catch(() => []), subject, fault);
    if (text === undefined) continue;
    // OCR is as blind as the shapes to the stroke of ł, and knows only the scripts of its languages.
    if (text !== glyph.claim && (hasBetterTwin(subject, font, text, textOf) || strays(glyph, text, textOf))) continue;
    exceptions.set(glyph.key, text === glyph.claim ? 'confirmed' : faultOf(glyph, text, VOTED_CHANCE, 'ocr'));
  }
}

const amongOtherScript = (glyph: SurveyedGlyph): boolean => inOtherScript(glyph, ({ claim }) => claim);

/** OCR knows letters, digits and plain stops, and takes any other sign for one of those. */
const ocrCouldRead = ({ glyph, readings }: Case): boolean =>
  readings.length === 0 ||
  amongOtherScript(glyph) ||
  readings.slice(0, 3).some(({ text }) => /^[\p{L}\d.,]+$/u.test(text));

function winnerOf(
  votes: readonly string[],
  { glyph, readings, hasClaim }: Case,
  { guess }: GlyphFault,
): string | undefined {
  const cast = votes.filter((vote) => vote !== '');
  const [text] = cast;
  if (text === undefined || cast.some((vote) => vote !== text)) return undefined;
  if (hasClaim && text === glyph.claim) return text;
  if (lookOf(text) === lookOf(guess)) return guess;
  if (cast.length < 2) return undefined;
  if (amongOtherScript(glyph)) return /^\p{L}/u.test(text) && !alphabetOf(text) ? text : undefined;
  // OCR drops the accents that its language lacks, and reads μ as u, so it may not overrule such a guess.
  if (/[^ -~]/.test(guess) && /^[ -~]+$/.test(text)) return undefined;
  return readings.length === 0 || readings.some((reading) => lookOf(reading.text) === lookOf(text)) ? text : undefined;
}
