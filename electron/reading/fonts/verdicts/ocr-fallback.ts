// Fonts that are beyond their shapes.
import type { OcrFallback } from '../../model/glyph-fault.ts';
import { commonest } from '../../model/statistics.ts';
import { isUnusable } from '../language/look-alikes.ts';
import { implausibility } from '../language/plausibility.ts';
import { IDEOGRAPHS, OTHER_SCRIPT, scriptsIn } from '../language/scripts.ts';
import type { SurveyedGlyph } from '../survey.ts';
import type { Case, FontCase } from './match-status.ts';
import { isFault, type Verdict } from './verdict.ts';
import { distinctWords, spellsWords } from './words.ts';

/** Of a font's uses. Lower sends a font to OCR for a few odd glyphs; higher asks a reviewer to name a whole alphabet. */
const MAX_UNREAD_SHARE = 0.25;
/** Distinct glyphs. Fewer can be put to OCR or to a reviewer one by one. */
const MIN_UNREAD_GLYPHS = 4;
/** In distinct glyphs. A font of signs or ornaments never sets this many side by side. */
const RUNNING_TEXT = 3;
/** So many unknown shapes, with hardly a known one among them, are another script or an ornate face. */
const UNKNOWN_FACE = { glyphs: 20, share: 0.9 };
/** With fewer, it takes words that are nonsense too: old fonts put other scripts on Latin codes. */
const LEGACY_FACE = { glyphs: 8, share: 0.5 };
/** Of a font's uses. With less in a script, its letters may be codes that fell there by chance. */
const MIN_SCRIPT_SHARE = 0.4;
/** Enough to tell the languages of a script apart. */
const SAMPLE_WORDS = 60;

const usesOf = (cases: readonly Case[]): number => cases.reduce((sum, { glyph }) => sum + glyph.uses, 0);

/**
 * `verdicts` go with the font's cases. `known` holds the glyphs that were named without their shapes.
 * `moved`: the file's letters are mostly wrong where shapes can tell.
 */
export function fallbackOf(
  font: FontCase,
  verdicts: readonly Verdict[],
  known: ReadonlyMap<SurveyedGlyph, string>,
  moved: boolean,
): OcrFallback | undefined {
  const doubts = font.cases.filter((_, index) => isFault(verdicts[index]!) && verdicts[index].basis === 'doubt');
  return (
    (doubts.some(({ hasClaim, status }) => !hasClaim || status === 'foreign')
      ? forDoubtfulWords(font, doubts, known)
      : undefined) ??
    forWholeFont(font, known) ??
    (moved ? forUncheckedScript(font, known) : undefined)
  );
}

/** What moved the letters that can be checked has seldom spared the others. */
function forUncheckedScript({ cases }: FontCase, known: ReadonlyMap<SurveyedGlyph, string>): OcrFallback | undefined {
  const unchecked = cases.filter(
    ({ glyph, vouched }) => !vouched && !known.has(glyph) && OTHER_SCRIPT.test(glyph.claim),
  );
  if (unchecked.length < MIN_UNREAD_GLYPHS) return undefined;
  const reason = `${unchecked.length} characters cannot be checked by shape, and most of the file's letters that can are wrong`;
  return { action: 'compare', code: 'implausible-text', reason };
}

/** In a script that joins and reorders its letters, a glyph has no text of its own for OCR to vote on, but a word has. */
function forDoubtfulWords(
  font: FontCase,
  doubts: readonly Case[],
  known: ReadonlyMap<SurveyedGlyph, string>,
): OcrFallback | undefined {
  const inked = font.cases.filter(({ glyph }) => glyph.words.length > 0);
  const textOf = (glyph: SurveyedGlyph): string => known.get(glyph) ?? glyph.claim;
  const sound = inked.filter((subject) => (subject.hasClaim || known.has(subject.glyph)) && !doubts.includes(subject));
  const letters = sound.filter(({ glyph }) => OTHER_SCRIPT.test(textOf(glyph)) && !IDEOGRAPHS.test(textOf(glyph)));
  const scriptOf = ({ glyph }: Case): string | undefined => scriptsIn(textOf(glyph))[0];
  const script = commonest(letters, scriptOf, ({ glyph }) => glyph.uses);
  if (!script || usesOf(letters.filter((each) => scriptOf(each) === script)) < MIN_SCRIPT_SHARE * usesOf(inked)) {
    return undefined;
  }
  const sample = distinctWords(font)
    .filter((word) => !doubts.some(({ glyph }) => word.includes(glyph)))
    .slice(0, SAMPLE_WORDS)
    .map((word) => (/^(Arabic|Hebrew)$/.test(script) ? word.toReversed() : word).map(textOf).join(''))
    .join(' ');
  const reason = `${doubts.length} of ${inked.length} characters of ${script} text ${doubts.length === 1 ? 'has' : 'have'} no text that can be trusted`;
  return { action: 'replace', code: 'unmapped-glyphs', reason, script, sample };
}

function forWholeFont(font: FontCase, known: ReadonlyMap<SurveyedGlyph, string>): OcrFallback | undefined {
  const inked = font.cases.filter(({ glyph }) => glyph.words.length > 0);
  const unread = inked.filter(({ glyph, status, legible }) => !known.has(glyph) && !legible && status !== 'fits');
  const foreign = inked.filter(({ status }) => status === 'foreign');
  const most = MAX_UNREAD_SHARE * usesOf(inked);
  if (unread.length < MIN_UNREAD_GLYPHS || usesOf([...new Set([...unread, ...foreign])]) <= most) return undefined;
  const words = distinctWords(font);
  if (!words.some((word) => new Set(word).size >= RUNNING_TEXT)) return undefined;

  const unusable = unread.filter(({ glyph, status }) => status === 'unusable' || isUnusable(glyph.claim));
  const texts = words.map((word) => word.map((glyph) => known.get(glyph) ?? glyph.claim).join(''));
  const unknownFace = unread.length >= Math.max(UNKNOWN_FACE.glyphs, UNKNOWN_FACE.share * inked.length);
  const casedAsWords =
    2 * texts.filter((text) => /^\P{L}?\p{L}(?:\p{Ll}*|\p{Lu}*)\P{L}?$/u.test(text)).length > texts.length;
  // In such a font, a printable claim that its shape does not bear out is no better than a control code.
  const rawCodes =
    font.lies || (unknownFace && !casedAsWords) ? unread.filter(({ status }) => status === 'strange') : [];
  const nameless = [...unusable, ...rawCodes];
  if (nameless.length >= MIN_UNREAD_GLYPHS && usesOf(nameless) > most) {
    const reason = `${nameless.length} of ${inked.length} characters have no usable text and no shape that is known`;
    return { action: 'replace', code: 'unmapped-glyphs', reason };
  }
  const strange = unread.filter(({ status, vouched }) => status === 'strange' && !vouched);
  const isLegacy =
    strange.length >= Math.max(LEGACY_FACE.glyphs, LEGACY_FACE.share * inked.length) && !spellsWords(font);
  const reason = isLegacy
    ? `${strange.length} of ${inked.length} characters look like no letter that they claim, and the words are in no known language`
    : implausibility(texts);
  return reason === undefined ? undefined : { action: 'compare', code: 'implausible-text', reason };
}
