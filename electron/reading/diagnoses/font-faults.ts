import { type GlyphFault, isSettled } from '../model/glyph-fault.ts';
import { counted, type Worded, type Wordings } from './wording.ts';

interface FaultyGlyph extends GlyphFault {
  claim: string;
  /** On this page. */
  uses: number;
}

declare module '../model/finding.ts' {
  interface Facts {
    /** The glyphs share their font, fault and basis. `alike` counts the page's findings that share the risk. */
    'font-fault': { font: string; glyphs: FaultyGlyph[]; alike: number };
    /** Glyphs that rightly claim a ligature's own code point. */
    ligatures: { letters: string[]; places: number };
  }
}

/** A font that was wrong about one glyph may be wrong about another in a way that no shape shows. */
const REPAIRED_FONT = 0.995;
/** The most that a page can score with a glyph in doubt. Both flag it, and a digit sorts first in the queue. */
const DOUBT = { digit: 0.4, letter: 0.7 };
/** For all of a page's unknown signs together. They are mostly ornaments, so they do not flag it alone. */
const UNKNOWN_SIGNS = 0.9;
/** More than this make the message too long to read. */
const MOST_EXAMPLES = 3;
/** In characters, for the same reason. */
const LONGEST_NAMED = 8;

const OUTCOMES: Readonly<Record<GlyphFault['basis'], string>> = {
  shape: 'Repaired from the shapes.',
  tables: 'Repaired from the font’s own tables.',
  convention: 'Repaired from the standard meaning of the code.',
  ocr: 'Repaired by OCR of a few lines.',
  reviewer: 'Repaired as a reviewer said.',
  doubt: 'The shapes do not settle it: check the marked places.',
  sign: 'It stands apart from the words, so it may be an ornament.',
};

export const FONT_FAULTS: Wordings<'font-fault' | 'ligatures'> = {
  'font-fault'({ font, glyphs, alike }) {
    const { basis, code } = glyphs[0]!;
    const share = (basis === 'sign' ? UNKNOWN_SIGNS : REPAIRED_FONT) ** (1 / alike);
    return {
      code,
      message: `Font ${font} draws ${examplesOf(glyphs)}. ${OUTCOMES[basis]}`,
      remedy: remedyOf(glyphs),
      confidence: glyphs.reduce((product, each) => product * chanceOf(each), share),
    };
  },
  ligatures: ({ letters, places }) => ({
    code: 'ligatures',
    message: `Joined letters (${letters.join(', ')}) come out as one character in ${counted(places, 'place', 'places')}. Expanded them.`,
    remedy: 'expanded',
    confidence: 1,
  }),
};

/** Naming a bullet or a space changes no word. */
const ONLY_ORNAMENT = /^[ •·›➢➤➔❖★☆■▪▫▲▼►◄◆◇●○◦⎛-⎯⏐]*$/;

function remedyOf(glyphs: readonly FaultyGlyph[]): Worded['remedy'] {
  if (!isSettled(glyphs[0]!)) return 'review';
  if (glyphs.every(({ text }) => ONLY_ORNAMENT.test(text))) return 'expanded';
  return glyphs[0]!.basis === 'ocr' ? 'ocr' : 'shapes';
}

function chanceOf({ claim, basis, chance, guess }: FaultyGlyph): number {
  if (basis === 'sign') return 1;
  if (basis !== 'doubt') return chance;
  const most = /\d/.test(guess || claim) ? DOUBT.digit : DOUBT.letter;
  return (most * (1 + chance)) / 2;
}

function examplesOf(group: readonly FaultyGlyph[]): string {
  const ranked = group.toSorted((a, b) => b.uses - a.uses);
  const examples = ranked.slice(0, MOST_EXAMPLES).map((glyph) => {
    const { claim, guess, text, uses } = glyph;
    const drawn = !isSettled(glyph) ? (guess ? `what may be ${named(guess)}` : 'an unknown shape') : named(text);
    return `${drawn} where it claims ${named(claim)} (${counted(uses, 'place', 'places')})`;
  });
  const rest = ranked.length - examples.length;
  return (
    examples.join(', ') +
    (rest > 0 ? `, and is wrong about ${rest} more ${rest === 1 ? 'character' : 'characters'}` : '')
  );
}

/** A text as a message can show it. */
function named(text: string): string {
  if (text === '') return 'nothing';
  if (text === ' ') return 'a space';
  if (text.length > LONGEST_NAMED) return 'a whole phrase';
  if (/^[\p{L}\p{N}]+$/u.test(text)) return text;
  if (/[\p{C}\ufffd]/u.test(text)) return 'an unreadable code';
  if (/^\p{Z}+$/u.test(text)) return 'a special space';
  // A mark needs something to sit on.
  return `“${text.replace(/^\p{M}/u, '◌$&')}”`;
}
