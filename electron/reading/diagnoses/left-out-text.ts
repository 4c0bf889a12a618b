import type { HiddenCause } from '../model/page-content.ts';
import { counted, type Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    'hidden-text': { cause: HiddenCause; characters: number; text: string };
    'doubled-text': { characters: number };
    'cut-figures': object;
  }
}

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

export const LEFT_OUT_TEXT: Wordings<'hidden-text' | 'doubled-text' | 'cut-figures'> = {
  'hidden-text': ({ cause, characters, text }) => ({
    code: 'hidden-text',
    message: `${counted(characters, 'character is', 'characters are')} ${CAUSES[cause]}. Left out of the text.`,
    remedy: 'left-out',
    confidence: 0.99,
    hiddenText: text.slice(0, LONGEST_QUOTE).toWellFormed(),
  }),
  'cut-figures': ({ regions }) => ({
    code: 'lost-text',
    message: `${counted(regions.length, 'number is', 'numbers are')} cut off by the edge of a cell or of the page, and may have more digits. Check the marked places.`,
    remedy: 'review',
    confidence: 0.6,
  }),
  'doubled-text': ({ characters }) => ({
    code: 'doubled-text',
    message: `${counted(characters, 'character is', 'characters are')} drawn again in the same place. Kept one copy.`,
    remedy: 'left-out',
    confidence: 0.995,
  }),
};
