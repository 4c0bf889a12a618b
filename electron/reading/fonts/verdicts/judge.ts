// From the evidence about a glyph to its verdict.
import type { GlyphFault, FontFault } from '../../model/glyph-fault.ts';
import { hashOf } from '../../model/hash.ts';
import { isUnusable, lookOf } from '../language/look-alikes.ts';
import type { SurveyedGlyph } from '../survey.ts';
import { beliesForeignClaim, type Case, type FontCase, isOrnament } from './match-status.ts';
import type { Choice } from './settle.ts';
import type { Verdict } from './verdict.ts';

/** Lower passes guesses off as repairs; higher flags pages that were read rightly. */
const SURE = 0.9;
/** Below this, a reading is not worth putting in place of the claim. */
const WORTH_GUESSING = 0.3;
/** In ems. A blank glyph that is narrower is no space. */
const MIN_SPACE = 0.1;

/** In nats. Lower doubts the alternate capitals of a face; higher lets two letters be read as one. */
const TWIN_LEAD = 3;
/** In ems. */
const SAME_TOP = 0.02;

const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]/u;

/** The same for the same outline and claim in any document. Without an outline, the font's name and the code stand in. */
export function fixKeyOf({ shape, claim, font, code }: SurveyedGlyph): string {
  const drawn = shape?.hash ?? `${font.name} ${code}`;
  return hashOf(Array.from(`${drawn} ${claim}`, (character) => character.codePointAt(0)! / 65_536));
}

export function faultOf(glyph: SurveyedGlyph, text: string, chance: number, basis: GlyphFault['basis']): GlyphFault {
  return { fault: codeOf(glyph, text), text, guess: text, chance, basis, fixKey: fixKeyOf(glyph) };
}

function codeOf({ claim, mapped }: SurveyedGlyph, text: string): FontFault {
  if (/^\p{L}{2,3}$/u.test(text)) return 'ligatures';
  return !mapped || isUnusable(claim) || claim.trim() === '' ? 'unmapped-glyphs' : 'wrong-characters';
}

/** Whether the claim counts for nothing, so that the glyph is read afresh. */
export function isOpen(subject: Case, font: FontCase): boolean {
  const { status, legible, readings, glyph } = subject;
  if (status === 'strange') return isDistrusted(subject, font);
  if (status !== 'foreign') return status === 'contradicted' || status === 'unusable';
  if (font.otherScript || !legible) return false;
  return beliesForeignClaim(subject) || (font.lies && /[\p{L}\d]/u.test(glyph.claim + readings[0]!.text));
}

export function verdictOf(subject: Case, font: FontCase, choices: ReadonlyMap<SurveyedGlyph, Choice>): Verdict {
  const { glyph, status } = subject;
  const choice = choices.get(glyph);
  const apart = (): boolean => standsApart(glyph, (other) => choices.get(other)?.text ?? other.claim);
  if (status === 'blank') return blankVerdict(glyph, font);
  if (status === 'no-outline') {
    return isUnusable(glyph.claim) && !/^\s+$/.test(glyph.claim) ? unsettled(glyph, apart()) : 'not-judged';
  }
  if (status === 'unusable' && inOtherScript(glyph) && !/^[\d\p{P}]$/u.test(choice?.text ?? '')) {
    return unsettled(glyph, apart());
  }
  if (!choice || choice.text === glyph.claim) {
    if (status !== 'fits') return isDistrusted(subject, font) ? unsettled(glyph, apart()) : 'not-judged';
    return choice && choice.chance < SURE && font.lies ? unsettled(glyph, apart(), choice) : 'confirmed';
  }
  // The box that a font draws for a character that it lacks, such as a tab.
  if (/^\s+$/.test(glyph.claim) && glyph.mapped && !font.lies && !font.suspect && lookOf(choice.text) === '□') {
    return 'not-judged';
  }
  // A lone complaint against a letter, for being one that the font already has, says more about the face than the map.
  if (isLoneDouble(subject, font, choice.text))
    return subject.claimed ? 'not-judged' : unsettled(glyph, false, choice, false);
  if (hasBetterTwin(subject, font, choices)) return unsettled(glyph, false, choice);
  if (choice.chance >= SURE) return faultOf(glyph, choice.text, choice.chance, 'shape');
  return unsettled(glyph, apart(), choice, isOpen(subject, font) || font.lies);
}

function isLoneDouble({ glyph }: Case, { cases, lies }: FontCase, text: string): boolean {
  if (lies || !glyph.mapped || !/^[A-Za-z\d]{2}$/.test(glyph.claim + text)) return false;
  const others = cases.filter((other) => other.glyph.shape?.hash !== glyph.shape?.hash);
  const drawsWellAs = (claim: string): boolean =>
    others.some((other) => other.glyph.claim === claim && other.readings[0]?.text === claim);
  return drawsWellAs(text) && !drawsWellAs(glyph.claim);
}

/** Another outline of the same height is read as the same capital, and fits it far better: this may be Q to its O. */
function hasBetterTwin(subject: Case, { font, cases }: FontCase, choices: ReadonlyMap<SurveyedGlyph, Choice>): boolean {
  const { text } = choices.get(subject.glyph)!;
  if (font.type3 || !/^[A-Z]$/.test(text)) return false;
  const costOf = ({ readings }: Case): number => readings.find((reading) => reading.text === text)?.cost ?? Infinity;
  const topOf = ({ glyph }: Case): number => glyph.shape?.whole?.extent.top ?? 0;
  return cases.some(
    (other) =>
      (choices.get(other.glyph)?.text ?? other.glyph.claim) === text &&
      Math.abs(topOf(other) - topOf(subject)) < SAME_TOP &&
      costOf(other) + TWIN_LEAD < costOf(subject),
  );
}

function blankVerdict(glyph: SurveyedGlyph, font: FontCase): Verdict {
  const { claim, advance } = glyph;
  if (/^[ \t\n\r\p{Zs}]+$/u.test(claim)) return 'confirmed';
  if (claim === '\u00ad') return 'traceless';
  if (isUnusable(claim) || !glyph.mapped || font.lies || (font.suspect && !/\p{Cf}/u.test(claim))) {
    return advance < MIN_SPACE ? 'traceless' : faultOf(glyph, ' ', 1, 'shape');
  }
  // Joiners, and the blanks that carry part of a cluster's text in complex scripts, are meant to be unseen.
  return 'not-judged';
}

/** Neither confirmed nor read, in a font that is not to be believed. */
function isDistrusted({ glyph, status, claimed }: Case, font: FontCase): boolean {
  if (claimed) return false;
  if (!font.lies) return font.suspect && status === 'strange' && /^[!-~]$/.test(glyph.claim);
  return status !== 'foreign' || (!font.otherScript && /\p{L}/u.test(glyph.claim));
}

function unsettled(glyph: SurveyedGlyph, apart: boolean, choice?: Choice, claimIsFalse = true): GlyphFault {
  const guess = choice && choice.chance >= WORTH_GUESSING ? choice.text : '';
  const harmless = apart && !/[\p{L}\p{N}]/u.test(guess);
  const text = claimIsFalse && guess ? guess : isUnusable(glyph.claim) ? '\ufffd' : glyph.claim;
  const basis = harmless || (guess && choice!.rivals.slice(0, 2).every(isOrnament)) ? 'sign' : 'doubt';
  return { ...faultOf(glyph, text, choice?.chance ?? 0, basis), guess };
}

/** It is in no word or number. Most such glyphs are bullets, icons or pieces of a diagram. */
function standsApart(glyph: SurveyedGlyph, textOf: (glyph: SurveyedGlyph) => string): boolean {
  return glyph.words.every(({ glyphs }) => {
    const [before, after] = [glyphs[glyphs.indexOf(glyph) - 1], glyphs[glyphs.lastIndexOf(glyph) + 1]];
    const beside = [before, after].map((other) => (other ? textOf(other) : '')).join('');
    const ofItsFont = new Set(glyphs.filter((other) => other !== glyph && other.font.id === glyph.font.id));
    const inText = ofItsFont.size > 1 || [...ofItsFont].some((other) => /[\p{L}\p{N}]/u.test(textOf(other)));
    return !inText && !/\d|\p{L}{2}/u.test(beside);
  });
}

/** Its neighbours are in a script with no reference shapes, so any likeness to a Latin letter is chance. */
export const inOtherScript = (glyph: SurveyedGlyph): boolean =>
  glyph.words.some(({ glyphs }) =>
    glyphs.some(({ claim, mapped, font }) => mapped && font.id === glyph.font.id && OTHER_SCRIPT.test(claim)),
  );
