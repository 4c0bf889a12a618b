import { counted, type Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    'doubtful-grid': object;
    'unplaced-figures': object;
    'empty-cells': { cells: number };
  }
}

export const TABLES: Wordings<'doubtful-grid' | 'unplaced-figures' | 'empty-cells'> = {
  'doubtful-grid': () => ({
    code: 'doubtful-table',
    message: 'Some figures in this table do not line up with its columns. Check that each is in the right cell.',
    remedy: 'review',
    confidence: 0.6,
  }),
  'unplaced-figures': () => ({
    code: 'doubtful-table',
    message:
      'These figures line up but make no clear table, so their lines were kept as they lie. Check which column each is in.',
    remedy: 'review',
    confidence: 0.6,
  }),
  'empty-cells': ({ cells }) => ({
    code: 'table-gaps',
    message: `${counted(cells, 'empty cell has', 'empty cells have')} been kept in place.`,
    remedy: 'rebuilt',
    confidence: 1,
  }),
};
