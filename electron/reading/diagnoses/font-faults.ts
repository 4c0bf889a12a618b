import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { Finding } from '../fonts/verdicts/verdict.ts';
import type { Glyph, GlyphForm } from '../model/page-content.ts';
import { regionsOf } from './glyph-regions.ts';

export interface FoundGlyph {
  form: GlyphForm;
  finding: Finding;
  /** On this page. */
  uses: Glyph[];
}

/** A font that was wrong about one glyph may be wrong about another in a way that no shape shows. */
const REPAIRED_FONT = 0.995;
/** The most that a page can score with a glyph in doubt. Both flag it, and a digit sorts first in the queue. */
const DOUBT = { digit: 0.4, letter: 0.7 };
/** For all of a page's unknown signs together. They are mostly ornaments, so they do not flag it alone. */
const UNKNOWN_SIGNS = 0.9;
/** More than this make the message too long to read. */
const MOST_EXAMPLES = 3;

const OUTCOMES: Readonly<Record<Finding['basis'], string>> = {
  shape: 'Repaired from the shapes.',
  convention: 'Repaired from the standard meaning of the code.',
  ocr: 'Repaired by OCR of a few lines.',
  reviewer: 'Repaired as a reviewer said.',
  doubt: 'The shapes do not settle it: check the marked places.',
  sign: 'It stands apart from the words, so it may be an ornament.',
};

/** One diagnosis for each font, fault and outcome. */
export function fontFaults(found: readonly FoundGlyph[]): Diagnosis[] {
  const keyOf = ({ form, finding }: FoundGlyph): string => `${form.font.id} ${finding.fault} ${finding.basis}`;
  const groups = [...Map.groupBy(found, keyOf).values()];
  const signGroups = groups.filter((group) => group[0]!.finding.basis === 'sign').length;
  const repairedGroups = groups.length - signGroups;
  return groups.map((group) => {
    const { form, finding } = group[0]!;
    const { basis } = finding;
    const share = basis === 'sign' ? UNKNOWN_SIGNS ** (1 / signGroups) : REPAIRED_FONT ** (1 / repairedGroups);
    return {
      code: finding.fault,
      message: `Font ${form.font.name} draws ${examplesOf(group)}. ${OUTCOMES[basis]}`,
      regions: regionsOf(group.flatMap(({ uses }) => uses).sort((a, b) => a.order - b.order)),
      remedy: basis === 'doubt' || basis === 'sign' ? 'review' : basis === 'ocr' ? 'ocr' : 'shapes',
      confidence: group.reduce((product, each) => product * chanceOf(each), share),
    };
  });
}

function chanceOf({ form, finding: { basis, chance, guess } }: FoundGlyph): number {
  if (basis === 'sign') return 1;
  if (basis !== 'doubt') return chance;
  const most = /\d/.test(guess || form.claim) ? DOUBT.digit : DOUBT.letter;
  return (most * (1 + chance)) / 2;
}

function examplesOf(group: readonly FoundGlyph[]): string {
  const ranked = group.toSorted((a, b) => b.uses.length - a.uses.length);
  const examples = ranked.slice(0, MOST_EXAMPLES).map(({ form, finding, uses }) => {
    const unsure = finding.basis === 'doubt' || finding.basis === 'sign';
    const drawn = unsure
      ? finding.guess
        ? `what may be ${named(finding.guess)}`
        : 'an unknown shape'
      : named(finding.text);
    return `${drawn} where it claims ${named(form.claim)} (${uses.length} ${uses.length === 1 ? 'place' : 'places'})`;
  });
  const rest = ranked.length - examples.length;
  return examples.join(', ') + (rest > 0 ? `, and is wrong about ${rest} more ${rest === 1 ? 'glyph' : 'glyphs'}` : '');
}

/** A text as a message can show it. */
function named(text: string): string {
  if (text === '') return 'nothing';
  if (text === ' ') return 'a space';
  if (/^[\p{L}\p{N}]+$/u.test(text)) return text;
  if (!/[\p{C}\p{Z}\p{M}\ufffd]/u.test(text)) return `“${text}”`;
  return Array.from(text, (part) => `U+${part.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`).join(' ');
}
