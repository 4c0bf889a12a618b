import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { Glyph } from '../model/page-content.ts';
import { regionsOf } from './glyph-regions.ts';

export function doubledText(doubles: readonly Glyph[]): Diagnosis[] {
  const inked = doubles.filter((glyph) => glyph.text !== ' ');
  if (inked.length === 0) return [];
  const count = inked.length === 1 ? '1 character is' : `${inked.length} characters are`;
  return [
    {
      code: 'doubled-text',
      message: `${count} drawn again in the same place. Kept one copy.`,
      regions: regionsOf(inked),
      remedy: 'left-out',
      confidence: 0.995,
    },
  ];
}
