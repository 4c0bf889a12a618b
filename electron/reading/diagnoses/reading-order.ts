import type { Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    'tangled-columns': object;
    reordered: { jumps: number; lines: number };
  }
}

export const READING_ORDER: Wordings<'tangled-columns' | 'reordered'> = {
  'tangled-columns': () => ({
    code: 'reading-order',
    message:
      "Text stands side by side with no clear gap between the columns, so it was left in the file's order. Check that order.",
    remedy: 'review',
    confidence: 0.6,
  }),
  reordered: ({ jumps, lines }) => ({
    code: 'reading-order',
    message: `${jumps} of ${lines} lines are stored out of turn. Put them in order by their places on the page.`,
    remedy: 'rebuilt',
    confidence: 0.95,
  }),
};
