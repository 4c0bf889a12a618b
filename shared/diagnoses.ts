import type { Block } from './blocks.ts';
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
  'as-printed': {
    title: 'Given as printed',
    explanation:
      'Text stands in columns, and nothing proves which cells belong together, so it keeps its printed lines and spacing.',
  },
  'doubtful-table': {
    title: 'Table in doubt',
    explanation: 'A table may have lost a row, a header or a column, or numbers may stand in the wrong cells.',
  },
  'doubtful-layout': {
    title: 'Arrangement in doubt',
    explanation: 'Text that stands side by side may have been run together, or a label parted from its value.',
  },
  'broken-flow': {
    title: 'Text out of turn',
    explanation: 'A sentence or a numbered list breaks off and goes on elsewhere.',
  },
  'wrong-sum': {
    title: 'Figures that do not add up',
    explanation: 'A total or a running balance fails in one place, which often means a misread digit or a lost row.',
  },
  'lost-text': {
    title: 'Text lost or repeated',
    explanation: 'Something that the page shows is missing from the text, or is in it twice.',
  },
  marks: {
    title: 'Ticks and struck text',
    explanation: 'Ticks, boxes or lines through words are drawn on the page, and a plain copy would lose them.',
  },
  figure: { title: 'Picture', explanation: 'The page has a photo, logo or chart, which is not part of the text.' },
  attachment: {
    title: 'Attached file',
    explanation: 'The PDF carries other files inside it. They are listed as files of their own.',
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

/** These describe a page, and name nothing that was wrong with its text. */
const NO_FAULTS: readonly DiagnosisCode[] = ['as-printed', 'figure', 'attachment', 'blank'];

export const isFault = (code: DiagnosisCode): boolean => !NO_FAULTS.includes(code);

/** Something of the page is not in its text, however sure Inkcheck is of the rest. */
export const leavesUnread = (code: DiagnosisCode): boolean => ['figure', 'unreadable'].includes(code);

/** What was done about a fault. `none`: nothing was needed. `review`: nothing could be done, so a person should look. */
export const REMEDIES = ['none', 'expanded', 'shapes', 'ocr', 'rebuilt', 'left-out', 'review'] as const;
export type Remedy = (typeof REMEDIES)[number];

/** The changes to a page that a reviewer can take back one by one. */
export const REPAIRS = ['fonts', 'hidden-text', 'doubled-text', 'word-spacing', 'marks', 'ocr', 'illegible'] as const;
export type Repair = (typeof REPAIRS)[number];

/** Another arrangement of the words in a doubtful region. */
export interface Rival {
  label: string;
  blocks: Block[];
}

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
  /** What to take back, if the remedy was wrong. */
  repair?: Repair;
  rivals?: Rival[];
}
