import { isDoubtful, type Word } from '../../../shared/blocks.ts';
import { languageName } from '../../../shared/languages.ts';
import { chanceRight, isNumber } from './ocr-risk.ts';
import { counted, type Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    /** All the words that OCR read, but for lone punctuation, and the count of the page's words, typed ones too. */
    'doubtful-words': { words: Word[]; pageWords: number };
    'skipped-ink': { letters: number };
    'read-handwriting': {};
    'read-code': {};
    'lifted-stamp': {};
    'missing-language': { language: string };
  }
}

/** The confidence of a page that is read without its language: accents at the least are wrong. */
const WITHOUT_LANGUAGE = 0.3;

/** That neat handwriting is read without a slip. */
const HANDWRITING = 0.5;

/** That a scanned listing keeps every sign and indent. */
const LISTING = 0.3;

/** That a stamp says nothing which the page needs. */
const STAMPED = 0.5;

/** What a page loses for each letter's length of writing that gave no text. Two words flag it, and a small logo does not. */
const SKIPPED_LETTER_RISK = 0.022;

export const UNCERTAIN_OCR: Wordings<
  'doubtful-words' | 'read-handwriting' | 'read-code' | 'lifted-stamp' | 'skipped-ink' | 'missing-language'
> = {
  'doubtful-words'({ words, pageWords }) {
    const doubtful = words.filter(isDoubtful);
    const numbers = doubtful.filter(isNumber);
    const confidence = chanceRight(words, pageWords);
    if (doubtful.length === 0 && confidence > 0.95) return undefined;
    const among = numbers.length > 0 ? `, including ${counted(numbers.length, 'number', 'numbers')}` : '';
    const message =
      doubtful.length > 0
        ? `OCR is unsure of ${doubtful.length} of ${counted(words.length, 'word', 'words')}${among}.`
        : 'OCR is a little unsure of many words.';
    return { code: 'uncertain-ocr', message, remedy: 'review', confidence };
  },
  'skipped-ink': ({ regions, letters }) => ({
    code: 'uncertain-ocr',
    message: `Ink in ${counted(regions.length, 'place', 'places')} looks like writing, and OCR could not read it. It may be handwritten or too faint.`,
    remedy: 'review',
    confidence: (1 - SKIPPED_LETTER_RISK) ** letters,
  }),
  'read-handwriting': () => ({
    code: 'uncertain-ocr',
    message: 'OCR read handwriting, which it often gets wrong. Check it against the page.',
    remedy: 'review',
    confidence: HANDWRITING,
  }),
  'read-code': () => ({
    code: 'uncertain-ocr',
    message: 'OCR read program text, whose signs and indents it often loses. Check it against the page.',
    remedy: 'review',
    confidence: LISTING,
  }),
  'lifted-stamp': () => ({
    code: 'uncertain-ocr',
    message:
      'A stamp or other writing in colour lies over the text. The text under it was read, and its own words were not.',
    remedy: 'review',
    confidence: STAMPED,
  }),
  'missing-language': ({ language }) => ({
    code: 'uncertain-ocr',
    message: `The text seems to be in ${languageName(language)}, which is not installed. Add it in the settings, or run: inkcheck languages add ${language}`,
    remedy: 'review',
    confidence: WITHOUT_LANGUAGE,
    missingLanguage: language,
  }),
};
