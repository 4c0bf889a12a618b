// What a font's unmistakable glyphs say about the rest. It goes by shapes alone, since the claims may all be false.
import { median } from '../../model/statistics.ts';
import { type Alphabet, alphabetOf } from '../language/scripts.ts';
import type { Extent } from '../shapes/contours.ts';
import { shapeClasses } from '../shapes/reference.ts';
import { type FaceHeights, STANDARD_FACE } from '../shapes/standard-face.ts';
import type { SurveyedFont } from '../survey.ts';

export interface Face extends FaceHeights {
  /** The height of b, d, h and k, if it was measured and is clearly over that of the capitals. */
  ascender: number | undefined;
  /** Widens the spread of every placement: 1 where both heights were measured. */
  looseness: number;
  /** It has true small letters, and no capitals of their height, so height tells c from C. */
  plainCases: boolean;
  /** How many letters it has that belong to one script only. */
  scripts: Record<Alphabet, number>;
}

/** A shape distance. Lower finds no heights in an odd face; higher takes them from signs. */
const CLEAR_FIT = 0.8;
/** In ems. Superscripts and hanging signs are further from the baseline. */
const ON_BASELINE = 0.05;
/** Of the height of small letters. Small capitals are lower, true ones higher. */
const MIN_CAPITAL = 1.17;

/** The same, of the tallest letter, in a font with no small ones. */
const MIN_CAPITAL_SHARE = 0.87;
/** By how many of the two heights were measured. Type 3 fonts get one step more, as they mix faces. */
const LOOSENESS = { both: 1, one: 1.3, neither: 1.8, type3: 1.3 };
/** In ems. With less, l and I are the same height. */
const MIN_ASCENT = 0.02;

const ASCENDING = /^[bdhk]$/;
const FLAT_CAPITAL = /^[ABDEFHLNRY]$/;
const SMALL = /^[aemnrαεσωπ]$/;
const CAPITAL = /^[ABDEFGHLNRYБДЦЩΔΣΩ]$/;
const TALL = /^[bdhk2-8]$/;
const ONE_SCRIPT = /^[bdfghqstvDFGJLNQRSVWZджилцшщъыэюяБДЖИЛЦШЩЫЭЮЯαβγδεζηθλμξςσψωΔΘΞΣΨΩ]$/;

export function faceOf({ font, glyphs }: SurveyedFont): Face {
  const clear: (Extent & { text: string })[] = [];
  for (const { shape } of glyphs) {
    const best = shape?.whole?.matches[0];
    if (best && best.distance < CLEAR_FIT)
      clear.push({ ...shape.whole!.extent, text: shapeClasses()[best.shape]!.text });
  }
  const tops = (letters: RegExp): number[] =>
    clear.filter(({ text, bottom }) => letters.test(text) && Math.abs(bottom) < ON_BASELINE).map(({ top }) => top);
  // A height that no letter shows is 0.
  const small = median(tops(SMALL));
  const capitals = tops(CAPITAL);
  const tall = tops(TALL);
  const least = small ? MIN_CAPITAL * small : MIN_CAPITAL_SHARE * Math.max(0, ...capitals, ...tall);
  const capital = median(capitals.filter((top) => top > least)) || median(tall.filter((top) => top > least));
  const [ascender, flatCapital] = [median(tops(ASCENDING)), median(tops(FLAT_CAPITAL))];
  const ascends = ascender && flatCapital && flatCapital > least && ascender > flatCapital + MIN_ASCENT && !font.type3;
  const scripts = { Latin: 0, Greek: 0, Cyrillic: 0 };
  for (const { text } of clear) if (ONE_SCRIPT.test(text)) scripts[alphabetOf(text)!]++;
  const ratio = STANDARD_FACE.small / STANDARD_FACE.capital;
  return {
    small: small || ratio * (capital || STANDARD_FACE.capital),
    capital: capital || (small || STANDARD_FACE.small) / ratio,
    ascender: ascends ? ascender : undefined,
    looseness:
      LOOSENESS[small && capital ? 'both' : small || capital ? 'one' : 'neither'] * (font.type3 ? LOOSENESS.type3 : 1),
    plainCases: small !== 0 && !font.type3 && capitals.every((top) => top > least),
    scripts,
  };
}
