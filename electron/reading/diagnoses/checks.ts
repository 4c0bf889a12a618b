// What the checks of the result find. Each message says what to look at.
import { counted, type Worded, type Wordings } from './wording.ts';

interface CheckFacts {
  'lost-text': { characters: number };
  'unknown-characters': object;
  'table-fragments': object;
  'table-orphans': object;
  'missed-table': object;
  'tagged-table-missed': object;
  'crowded-cells': { cells: number };
  'zipped-columns': object;
  'parted-labels': { values: number };
  'numbers-out-of-turn': object;
  'cut-sentence': object;
  'parted-lines': object;
  /** `recognised`: a figure in it was read by OCR, or has a doubtful glyph. */
  'wrong-sum': { rule: keyof typeof SUMS; recognised: boolean };
}

declare module '../model/finding.ts' {
  interface Facts extends CheckFacts {}
}

const SUMS = {
  balance: 'The running balance holds in every row but the marked one.',
  product: 'Quantity times price gives the amount in every row but the marked one.',
  total: 'The marked column misses its total by one digit.',
};

const doubt = (code: Worded['code'], message: string, confidence = 0.5): Worded => ({
  code,
  message,
  remedy: 'review',
  confidence,
});

export const CHECKS: Wordings<keyof CheckFacts> = {
  'lost-text': ({ characters }) =>
    doubt(
      'lost-text',
      `The text has ${counted(Math.abs(characters), 'character', 'characters')} ${characters > 0 ? 'fewer' : 'more'} than the page. Compare it with the image.`,
      0.1,
    ),
  'unknown-characters': ({ regions }) =>
    doubt(
      'lost-text',
      `${counted(regions.length, 'word holds', 'words hold')} a character that could not be read. Type it from the image.`,
    ),
  'table-fragments': () =>
    doubt(
      'doubtful-table',
      'Two tables with the same columns stand one on the other. Check whether they are one table, and whether a row between them is missing.',
    ),
  'table-orphans': () =>
    doubt(
      'doubtful-table',
      'Text beside this table lines up with it. Check whether it is the header, a row or the labels of the rows.',
    ),
  'missed-table': () =>
    doubt(
      'doubtful-table',
      'These lines stand in columns but were not read as a table. Check that each figure is still beside its label.',
    ),
  'tagged-table-missed': () =>
    doubt(
      'doubtful-table',
      'The file marks these amounts as cells of a table, but they were not read as one. Check their rows.',
    ),
  'crowded-cells': ({ cells }) =>
    doubt(
      'doubtful-table',
      `${counted(cells, 'cell holds', 'cells hold')} several figures. Check whether rows or columns were run together.`,
    ),
  'zipped-columns': () =>
    doubt('doubtful-layout', 'A gap runs down through this text. Check whether two columns were read across as one.'),
  'parted-labels': ({ values }) =>
    doubt(
      'doubtful-layout',
      `${counted(values, 'value is', 'values are')} beside a label on the page, and apart from it in the text. Check which belongs to which.`,
    ),
  'numbers-out-of-turn': () =>
    doubt('broken-flow', 'A numbered item comes after a higher number. Check the order of the list.'),
  'cut-sentence': () =>
    doubt(
      'broken-flow',
      'A sentence breaks off and seems to go on further down. Check the order of the marked paragraphs.',
    ),
  'parted-lines': () =>
    doubt(
      'broken-flow',
      'The marked lines follow each other on the page, but not in the text. Check what came between.',
    ),
  // Typed figures are read exactly, so the slip is more often the author's.
  'wrong-sum': ({ rule, recognised }) =>
    doubt('wrong-sum', `${SUMS[rule]} Compare those figures with the image.`, recognised ? 0.2 : 0.85),
};
