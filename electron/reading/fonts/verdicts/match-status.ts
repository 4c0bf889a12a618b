// How each claim stands against its glyph's shape, before any context.
import { isUnusable, lookOf, scriptOf } from '../language/look-alikes.ts';
import type { SurveyedFont, SurveyedGlyph } from '../survey.ts';
import { type Face, faceOf } from './face.ts';
import { hasReference, type ShapeReading, readingsOf, shapeCost } from './readings.ts';

export type MatchStatus =
  /** The shape is like the claim, and perhaps like other characters too. */
  | 'fits'
  /** The claim fits badly, and another character well. */
  | 'contradicted'
  /** The claim fits badly, and so does everything else: an ornate face, or an unknown sign. */
  | 'strange'
  /** The claim is a character with no reference shape. */
  | 'foreign'
  /** The claim is no character. */
  | 'unusable'
  | 'blank'
  | 'no-outline';

export interface Case {
  glyph: SurveyedGlyph;
  status: MatchStatus;
  readings: ShapeReading[];
  /** The reading that the claim stands for, if the shape allows it. */
  claimed: ShapeReading | undefined;
  /** Some character fits the shape well. */
  legible: boolean;
}

export interface FontCase extends SurveyedFont {
  face: Face;
  cases: Case[];
  /** So many of its claims are false that the rest count for little. */
  lies: boolean;
  /** One of its letters or digits claims to be another, or two glyphs have changed places, so its map may have more faults. */
  suspect: boolean;
  /** Much of it is in a script that has no reference shapes. */
  otherScript: boolean;
}

/** A shape distance. Lower misses lies in unusual faces; higher reads ornaments as letters. */
const GOOD_FIT = 0.9;
/** A shape distance. Further than this is where unrelated scripts lie. */
export const NO_FIT = 1.9;
/** In nats. A good fit also sits about where its character does. */
const MAX_MISPLACEMENT = 9;
/** In nats, over the nearest shape. Lower contradicts true claims in unusual faces; higher confirms 3 for 8. */
const MAX_SHAPE_LEAD = 6;
/** Of a font's inked glyphs. Lower distrusts a font for its odd signs; higher trusts a map that is half scrambled. */
const LYING_SHARE = 0.25;

/** How italic and Bulgarian faces draw some Cyrillic letters. */
const CURSIVE: Readonly<Record<string, string>> = { в: 'ßβ6', д: 'g∂δ', и: 'u', к: 'k', п: 'n', т: 'm' };

const MIRRORED = '()[]{}<>«»‹›≤≥';

/** `rightToLeft`: the document has such text, in which a bracket is rightly drawn as its mirror image. */
export function examine(surveyed: SurveyedFont, rightToLeft: boolean): FontCase {
  const face = faceOf(surveyed);
  const cases = surveyed.glyphs.map((glyph) => caseOf(glyph, face, rightToLeft));
  const inked = cases.filter(({ readings }) => readings.length > 0);
  const lies = inked.filter(isFalse).length;
  const suspect = inked.some(
    ({ status, glyph: { claim }, readings }) =>
      status === 'contradicted' &&
      (/^[\p{L}\d]{2}$/u.test(claim + readings[0]!.text) || inked.some((other) => isDisplacedBy(other, readings[0]!))),
  );
  const unknown = inked.filter(({ status, legible }) => status === 'foreign' && !legible).length;
  const otherScript = unknown > LYING_SHARE * inked.length;
  return { ...surveyed, face, cases, suspect, otherScript, lies: lies > 0 && lies >= LYING_SHARE * inked.length };
}

/** It claims what another glyph plainly draws, and does not look like it: the two have changed places. */
const isDisplacedBy = ({ glyph, status }: Case, { text }: ShapeReading): boolean =>
  glyph.claim === text && (status === 'strange' || status === 'contradicted');

const isFalse = (subject: Case): boolean =>
  subject.status === 'contradicted' || subject.status === 'unusable' || beliesForeignClaim(subject);

/** Letters and digits that no other script or sign resembles. */
const UNMISTAKABLE = /^[abdeghkmnpqrsyzABDGKMNPQRSZ2-8]$/;

/** These have no reference shape, and look like ligatures that have. */
const RARE_LIGATURES = /^(f{1,2}[bfhijklrtuyìíîïıľł]|t{1,2}[fijtyzìíîï]|[cs][hkp]|T[lk]|ſ.+)$/;

/** A claim with no reference shape can still be seen to be false, where the glyph is plainly something else. */
export function beliesForeignClaim({ glyph: { claim }, status, legible, readings }: Case): boolean {
  if (status !== 'foreign' || !legible) return false;
  const { text } = readings[0]!;
  if ([...claim.normalize('NFKC')].length > 1) {
    return text.length > 1 && /^\p{L}{2,3}$/u.test(claim) && !RARE_LIGATURES.test(claim);
  }
  // Latin, Greek and Cyrillic have rare letters that differ from a common one by a hook.
  return text.length > 1 || (UNMISTAKABLE.test(text) && !scriptOf(claim) && !hasReference(lookOf(claim)));
}

export const isOrnament = (text: string): boolean => /^[•›\u25a0-\u27bf]$/.test(text);

function caseOf(glyph: SurveyedGlyph, face: Face, rightToLeft: boolean): Case {
  const { shape, claim } = glyph;
  if (!shape?.whole) {
    return { glyph, status: shape ? 'blank' : 'no-outline', readings: [], claimed: undefined, legible: false };
  }
  const readings = readingsOf(shape, face);
  const look = lookOf(claim);
  const mirrored = rightToLeft && look.length === 1 ? MIRRORED[MIRRORED.indexOf(look) ^ 1] : undefined;
  // Any ornament may serve as a bullet.
  const anySign = look === '•';
  const cursive = (face.scripts.cyrillic > 0 && CURSIVE[claim]) || '';
  const claimed = readings.find(
    ({ text }) => lookOf(text) === look || text === mirrored || cursive.includes(text) || (anySign && isOrnament(text)),
  );
  const legible = readings.some(({ distance, misplacement }) => distance < GOOD_FIT && misplacement < MAX_MISPLACEMENT);
  const status = (): MatchStatus => {
    if (isUnusable(claim) || claim.trim() === '') return 'unusable';
    const nearest = Math.min(...readings.map(({ distance }) => distance));
    const near = claimed && shapeCost(claimed.distance) - shapeCost(nearest) < MAX_SHAPE_LEAD;
    if (near && claimed.distance < NO_FIT) return 'fits';
    if (!hasReference(claim)) return glyph.mapped ? 'foreign' : 'unusable';
    return legible ? 'contradicted' : 'strange';
  };
  return { glyph, status: status(), readings, claimed, legible };
}
