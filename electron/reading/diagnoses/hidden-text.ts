import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { HiddenCause, PageContent } from '../model/page-content.ts';
import { rawTextOf } from '../model/raw-text.ts';
import { regionsOf } from './glyph-regions.ts';

const CAUSES: Record<HiddenCause, string> = {
  invisible: 'drawn invisibly',
  'background-colour': 'in the colour of the background',
  covered: 'covered by something drawn later',
  clipped: 'clipped away',
  'hidden-layer': 'on a hidden layer',
  'off-page': 'off the page',
};

/** In characters. The raw text layer keeps the rest. */
const LONGEST_QUOTE = 4000;

export function hiddenText({ hidden }: PageContent): Diagnosis[] {
  return [...Map.groupBy(hidden, ({ cause }) => cause)].flatMap(([cause, members]): Diagnosis[] => {
    const glyphs = members.map(({ glyph }) => glyph);
    const inked = glyphs.filter((glyph) => glyph.text.trim() !== '');
    if (inked.length === 0) return [];
    const count = inked.length === 1 ? '1 character is' : `${inked.length} characters are`;
    return [
      {
        code: 'hidden-text',
        message: `${count} ${CAUSES[cause]}. Left out of the text.`,
        regions: cause === 'off-page' ? [] : regionsOf(inked),
        remedy: 'left-out',
        confidence: 0.99,
        hiddenText: rawTextOf([{ glyphs }]).trim().slice(0, LONGEST_QUOTE).toWellFormed(),
      },
    ];
  });
}
