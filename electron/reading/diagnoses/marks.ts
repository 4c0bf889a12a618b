import { counted, type Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    'drawn-ticks': object;
    'struck-text': object;
  }
}

export const MARKS: Wordings<'drawn-ticks' | 'struck-text'> = {
  'drawn-ticks': ({ regions }) => ({
    code: 'marks',
    message: `${counted(regions.length, 'tick or tick box is', 'ticks or tick boxes are')} drawn, not typed. Put into the text as ☐, ☒, ✓ or ✗.`,
    remedy: 'shapes',
    confidence: 0.98,
  }),
  'struck-text': ({ regions }) => ({
    code: 'marks',
    message: `${counted(regions.length, 'word is', 'words are')} struck out, and marked so in the text.`,
    remedy: 'shapes',
    confidence: 0.99,
  }),
};
