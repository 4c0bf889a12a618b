import type { Box } from './geometry.ts';

/** Every fault that Inkcheck names, in words for someone who has never heard of a character map. */
export const DIAGNOSES = {
  'unmapped-glyphs': {
    title: 'Letters without text',
    explanation: 'A font draws letters but does not say which ones they are, so copying gives nonsense.',
  },
  'wrong-characters': {
    title: 'Wrong characters',
    explanation: 'A font draws one character and reports another, so the copied text looks fine and is wrong.',
  },
  ligatures: {
    title: 'Joined letters',
    explanation:
      'Letters drawn as one shape, such as fi or ffl, come out as one odd character, a wrong one or nothing.',
  },
  'implausible-text': {
    title: 'Text in no language',
    explanation: 'The text does not read as any language, and the shapes of its letters cannot settle it.',
  },
  'glued-words': { title: 'Words run together', explanation: 'The file leaves out the spaces between words.' },
  'spaced-letters': { title: 'Words fall apart', explanation: 'The file puts spaces inside words.' },
  'doubled-text': {
    title: 'Text drawn twice',
    explanation: 'The same text is drawn twice, slightly apart, to look bold or shadowed.',
  },
  'hidden-text': {
    title: 'Hidden text',
    explanation: 'The file holds text that a reader cannot see: invisible, covered or off the page.',
  },
  'reading-order': {
    title: 'Reading order',
    explanation: 'The text is stored in another order than it is read in, as when two columns are zipped together.',
  },
  'table-gaps': {
    title: 'Table with gaps',
    explanation: 'A table has empty cells. Closing them up would move values into the wrong column.',
  },
  scanned: {
    title: 'Scanned page',
    explanation: 'The page is a picture of text, so it has to be read by character recognition (OCR).',
  },
  'outlined-text': {
    title: 'Text drawn as shapes',
    explanation:
      'The letters are drawings with no text behind them, so they have to be read by character recognition (OCR).',
  },
  'text-in-image': {
    title: 'Text in a picture',
    explanation: 'A picture on the page is mostly text, such as a pasted table.',
  },
  'stale-ocr': {
    title: 'Faulty old OCR',
    explanation: 'The scan came with recognised text that does not match the picture.',
  },
  'uncertain-ocr': {
    title: 'Uncertain recognition',
    explanation: 'Character recognition is unsure of some words, or the page is in a language that is not installed.',
  },
  blank: { title: 'Blank page', explanation: 'There is nothing on the page.' },
  unreadable: {
    title: 'Could not be read',
    explanation: 'The page, or a font or picture on it, failed to load or passed a limit.',
  },
} as const satisfies Record<string, { title: string; explanation: string }>;

export type DiagnosisCode = keyof typeof DIAGNOSES;

export const DIAGNOSIS_CODES = Object.keys(DIAGNOSES) as [DiagnosisCode, ...DiagnosisCode[]];

/** What was done about a fault. `none`: nothing was needed. `review`: nothing could be done, so a person should look. */
export const REMEDIES = ['none', 'expanded', 'shapes', 'ocr', 'rebuilt', 'left-out', 'review'] as const;
export type Remedy = (typeof REMEDIES)[number];

export interface Diagnosis {
  code: DiagnosisCode;
  /** What was measured and what was done, in a sentence or two. */
  message: string;
  regions: Box[];
  remedy: Remedy;
  /** From 0 to 1: the chance that this fault leaves the text right, after its remedy. */
  confidence: number;
  /** The words that were left out, for `hidden-text`. */
  hiddenText?: string;
  /** The Tesseract code of a language that the page seems to need. */
  missingLanguage?: string;
}
