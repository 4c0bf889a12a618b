import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { Glyph } from '../model/page-content.ts';
import { regionsOf } from './glyph-regions.ts';

/** For glyphs that rightly claim a ligature's own code point. Layout expands them with the other presentation forms. */
export function joinedLetters(uses: readonly Glyph[]): Diagnosis[] {
  if (uses.length === 0) return [];
  const letters = [...new Set(uses.map(({ text }) => text.normalize('NFKC')))].join(', ');
  const places = uses.length === 1 ? '1 place' : `${uses.length} places`;
  return [
    {
      code: 'ligatures',
      message: `Joined letters (${letters}) come out as one character in ${places}. Expanded them.`,
      regions: regionsOf(uses),
      remedy: 'expanded',
      confidence: 1,
    },
  ];
}
