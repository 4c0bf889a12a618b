// What the checks of the result find. Each message says what to look at.
import { counted, type Worded, type Wordings } from './wording.ts';

interface CheckFacts {
  'lost-text': { characters: number };
  'unknown-characters': object;
  'zipped-columns': object;
  'numbers-out-of-turn': object;
  'stranded-labels': object;
  'cut-sentence': object;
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
  'zipped-columns': () =>
    doubt('doubtful-layout', 'A gap runs down through this text. Check whether two columns were read across as one.'),
  'numbers-out-of-turn': () =>
    doubt('broken-flow', 'A numbered item comes after a higher number. Check the order of the list.'),
  'stranded-labels': () => doubt('broken-flow', 'A number or letter is parted from its item. Check the marked labels.'),
  'cut-sentence': () =>
    doubt(
      'broken-flow',
      'A sentence breaks off and seems to go on further down. Check the order of the marked paragraphs.',
    ),
  // Typed figures are read exactly, so the slip is more often the author's.
  'wrong-sum': ({ rule, recognised }) =>
    doubt('wrong-sum', `${SUMS[rule]} Compare those numbers with the image.`, recognised ? 0.2 : 0.85),
};
