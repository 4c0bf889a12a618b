// A shape alone never changes a claim. This looks for a second witness to what the shape says.
import { lookOf, sameBaseLetter, withoutAccents } from '../language/look-alikes.ts';
import { type Case, type FontCase, PLAIN_FIT } from './match-status.ts';
import type { Choice } from './question.ts';
import { contextCost, spoilsWords, strays, type TextOf } from './words.ts';

/** `stands`: the claim is left alone. `doubt`: it is left alone, and the page is flagged with the glyph on offer. */
export type WitnessOutcome = 'repair' | 'doubt' | 'stands';

/** In nats, over the claim's words. Lower takes a rare name for a fault; higher leaves a lost ligature in doubt. */
const MIN_WORD_GAIN = 2.5;
/** Distinct words. Fewer cannot speak for one letter against another. */
const MIN_WITNESS_WORDS = 3;
/** Of the shape's reading. Lower flags sound pages in ornate faces; higher passes a false claim on an odd shape. */
const MIN_DOUBT = 0.5;
/** In nats. Lower doubts the alternate letters of a face; higher lets two letters be read as one. */
const TWIN_LEAD = 3;
/** In ems. */
const SAME_TOP = 0.02;

/** Fonts for mathematics draw each of these in two ways. */
const TWO_FORMS = 'εθκπρφ';
/** A bar or a wedge can be any of several letters in a plain face. */
const MORE_THAN_A_STROKE = /^(?![1lI]$)[\p{L}\d&@]+$/u;
/** No face draws a letter or a digit as one of these. */
const SMALL_STOP = /^[\p{Pi}\p{Pf}\p{Pd}−'"„‚.,:;•…·°=]$/u;

/** `choice` is the shape's reading, and `textOf` gives the other glyphs' as they are settled. */
export function rulingOn(subject: Case, font: FontCase, choice: Choice, textOf: TextOf): WitnessOutcome {
  const { glyph, hasClaim, status, vouched } = subject;
  const { text } = choice;
  const isImpossible = !subject.claimed && !vouched;
  const isImpostor = isImpossible && drawsElsewhere(subject, font, glyph.claim);
  if (strays(glyph, text, textOf)) {
    return !hasClaim || font.lies || isImpostor || isDisplaced(subject, font, textOf) ? 'doubt' : 'stands';
  }
  if (!hasClaim || isCaughtOut(subject, font, text, textOf)) {
    return hasBetterTwin(subject, font, text, textOf) ? 'doubt' : 'repair';
  }
  // Writers often give a ligature one of its letters.
  const isLigature = /^\p{L}{2,3}$/u.test(text) && text.includes(glyph.claim);
  if (status !== 'fits' && !subject.claimed && (isLigature || (SMALL_STOP.test(text) && !vouched))) return 'repair';
  // A claim that is nothing like the shape is in real doubt if the shape is plain, or the claim has a true glyph too.
  const isPlain =
    subject.readings[0]!.distance < PLAIN_FIT && MORE_THAN_A_STROKE.test(text) && !sameBaseLetter(text, glyph.claim);
  const otherwise = isImpostor || (isImpossible && isPlain) ? 'doubt' : 'stands';
  if (spoilsWords(glyph, text, textOf)) return font.lies ? 'stands' : otherwise;
  if (font.lies && !sameBaseLetter(text, glyph.claim)) return 'repair';
  const ruling = rulingByWords(subject, font, choice, textOf);
  return ruling === 'stands' ? otherwise : ruling;
}

/** The font's other glyphs show that its map is wrong about this one. */
const isCaughtOut = (subject: Case, font: FontCase, text: string, textOf: TextOf): boolean =>
  font.scrambled ||
  isAmongMovedDigits(subject, font, text) ||
  // A claim that fits gives way only to a swap, and not to one misread glyph.
  (isDisplaced(subject, font, textOf) &&
    (subject.status !== 'fits' || font.glyphs.some(({ claim }) => claim === text)));

/** For a lone complaint against a valid claim, which is as often the face's doing as the map's. */
function rulingByWords(subject: Case, font: FontCase, { text, chance }: Choice, textOf: TextOf): WitnessOutcome {
  const { glyph, claimed, vouched } = subject;
  const gain = contextCost(glyph, glyph.claim, textOf) - contextCost(glyph, text, textOf);
  const wordsAgree = gain >= MIN_WORD_GAIN;
  const isPossible = claimed !== undefined || vouched;
  const isVariant = sameBaseLetter(text, glyph.claim);
  const differsInCase = text.toLowerCase() === glyph.claim.toLowerCase();
  if (drawsElsewhere(subject, font, glyph.claim)) {
    const isRuledOut = differsInCase ? gain >= 0 : !claimed || subject.status === 'contradicted';
    if (wordsAgree || (isRuledOut && !vouched)) return 'repair';
  } else if (/^[\p{L}\d]+$/u.test(glyph.claim) && drawsElsewhere(subject, font, text)) {
    return wordsAgree && !isPossible ? 'doubt' : 'stands';
  } else if (wordsAgree) {
    // Spelling favours the commoner letter in any one word, and the commoner accent in all of them.
    if (isVariant && !differsInCase && (isPossible || lookOf(text) === withoutAccents(text))) return 'stands';
    const isOtherLetter = /^\p{L}\p{L}$/u.test(glyph.claim + text);
    // A shape that fits no character well is no second witness, as with the italic x that ends a name in capitals.
    if (isOtherLetter && isPossible && !subject.legible && !font.suspect) return 'stands';
    const isThin = isOtherLetter && glyph.words.length < MIN_WITNESS_WORDS;
    return !isThin ? 'repair' : isPossible || isVariant ? 'stands' : 'doubt';
  }
  if (/^\d\d$/.test(glyph.claim + text) && !vouched) return 'doubt';
  const isReal = !isPossible && !isVariant && gain > -MIN_WORD_GAIN;
  return isReal && (chance >= MIN_DOUBT || font.suspect) ? 'doubt' : 'stands';
}

const othersOf = ({ glyph }: Case, { cases }: FontCase): Case[] =>
  cases.filter((other) => other.glyph.shape?.hash !== glyph.shape?.hash);

/** Another outline of the font claims this text, and looks like it. */
const drawsElsewhere = (subject: Case, font: FontCase, text: string): boolean =>
  othersOf(subject, font).some(({ glyph, status, legible }) => glyph.claim === text && status === 'fits' && legible);

/** Another glyph, under another claim, turns out to be what this one claims: the map has moved them. */
export const isDisplaced = (subject: Case, font: FontCase, textOf: TextOf): boolean =>
  othersOf(subject, font).some(
    ({ glyph, hasClaim }) => hasClaim && textOf(glyph) === subject.glyph.claim && glyph.claim !== subject.glyph.claim,
  );

/** Words cannot tell one digit from another, but no face draws two of its digits as others. */
const isAmongMovedDigits = (subject: Case, font: FontCase, text: string): boolean =>
  /^\d\d$/.test(subject.glyph.claim + text) &&
  othersOf(subject, font).some(
    ({ glyph, status, readings }) => status === 'contradicted' && /^\d\d$/.test(glyph.claim + readings[0]!.text),
  );

/** Another outline of the same height is read as the same letter, and fits it far better: this may be ł to its t. */
export function hasBetterTwin(subject: Case, font: FontCase, text: string, textOf: TextOf): boolean {
  if (font.font.type3 || !/^\p{L}+$/u.test(text) || TWO_FORMS.includes(text)) return false;
  // A face has no alternates of its ligatures, and an accent changes their shape little.
  const lead = text.length > 1 ? 0 : TWIN_LEAD;
  const costOf = ({ readings }: Case): number => readings.find((reading) => reading.text === text)?.cost ?? Infinity;
  const topOf = ({ glyph }: Case): number => glyph.shape?.whole?.extent.top ?? 0;
  return othersOf(subject, font).some(
    (other) =>
      textOf(other.glyph) === text &&
      Math.abs(topOf(other) - topOf(subject)) < SAME_TOP &&
      costOf(other) + lead < costOf(subject),
  );
}
