import { counted, type Worded, type Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    'glued-words': { lines: number };
    'spaced-letters': { lines: number };
  }
}

const rebuilt = (code: Worded['code'], lines: number, fault: string): Worded => ({
  code,
  message: `${counted(lines, 'line has', 'lines have')} ${fault}. Rebuilt the words from the gaps.`,
  remedy: 'rebuilt',
  confidence: 0.99,
});

export const WORD_SPACING: Wordings<'glued-words' | 'spaced-letters'> = {
  'glued-words': ({ kind, lines }) => rebuilt(kind, lines, 'narrow gaps and no spaces between words'),
  'spaced-letters': ({ kind, lines }) => rebuilt(kind, lines, 'letters set as far apart as words'),
};
