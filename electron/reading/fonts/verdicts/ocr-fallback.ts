// Fonts that are beyond their shapes.
import type { OcrFallback } from '../../model/glyph-fault.ts';
import { isUnusable } from '../language/look-alikes.ts';
import { implausibility } from '../language/plausibility.ts';
import type { SampleWord, SurveyedGlyph } from '../survey.ts';
import type { Case, FontCase } from './match-status.ts';

/** Of a font's uses. Lower sends a font to OCR for a few odd glyphs; higher asks a reviewer to name a whole alphabet. */
const MAX_UNREAD_SHARE = 0.25;
/** Distinct glyphs. Fewer can be put to OCR or to a reviewer one by one. */
const MIN_UNREAD_GLYPHS = 4;
/** In distinct glyphs. A font of signs or ornaments never sets this many side by side. */
const RUNNING_TEXT = 3;
/** So many unknown shapes, with hardly a known one among them, are another script or an ornate face. */
const UNKNOWN_FACE = { glyphs: 20, share: 0.9 };
/** More words than this cost time and change no answer. */
const MOST_WORDS = 200;

const usesOf = (cases: readonly Case[]): number => cases.reduce((sum, { glyph }) => sum + glyph.uses, 0);

/** `known` holds the glyphs that a reviewer or a convention has named. */
export function fallbackOf(font: FontCase, known: ReadonlyMap<SurveyedGlyph, string>): OcrFallback | undefined {
  const inked = font.cases.filter(({ glyph }) => glyph.words.length > 0);
  const unread = inked.filter(({ glyph, status, legible }) => !known.has(glyph) && !legible && status !== 'fits');
  const foreign = inked.filter(({ status }) => status === 'foreign');
  const most = MAX_UNREAD_SHARE * usesOf(inked);
  if (unread.length < MIN_UNREAD_GLYPHS || usesOf([...new Set([...unread, ...foreign])]) <= most) return undefined;
  const words = wordsOf(font);
  if (!words.some((word) => new Set(word).size >= RUNNING_TEXT)) return undefined;

  const unusable = unread.filter(({ glyph, status }) => status === 'unusable' || isUnusable(glyph.claim));
  const texts = words.map((word) => word.map((glyph) => known.get(glyph) ?? glyph.claim).join(''));
  const unknownFace = unread.length >= Math.max(UNKNOWN_FACE.glyphs, UNKNOWN_FACE.share * inked.length);
  const spellsWords =
    2 * texts.filter((text) => /^\P{L}?\p{L}(?:\p{Ll}*|\p{Lu}*)\P{L}?$/u.test(text)).length > texts.length;
  // In such a font, a printable claim that its shape does not bear out is no better than a control code.
  const rawCodes =
    font.lies || (unknownFace && !spellsWords) ? unread.filter(({ status }) => status === 'strange') : [];
  const nameless = [...unusable, ...rawCodes];
  if (nameless.length >= MIN_UNREAD_GLYPHS && usesOf(nameless) > most) {
    const reason = `${nameless.length} of ${inked.length} glyphs have no usable text and no shape that is known`;
    return { action: 'replace', code: 'unmapped-glyphs', reason };
  }
  const reason = implausibility(texts);
  return reason === undefined ? undefined : { action: 'compare', code: 'implausible-text', reason };
}

/** The font's own glyphs in each of its distinct sample words. */
function wordsOf({ font, glyphs }: FontCase): SurveyedGlyph[][] {
  const words = new Map<number, SampleWord<SurveyedGlyph>>();
  for (const glyph of glyphs.toSorted((a, b) => b.uses - a.uses)) {
    for (const word of glyph.words) if (words.size < MOST_WORDS) words.set(word.hash, word);
  }
  return Array.from(words.values(), (word) => word.glyphs.filter((glyph) => glyph.font.id === font.id));
}
