import { DOUBTFUL_WORD, type Word } from '../../../shared/blocks.ts';
import { languageName } from '../../../shared/languages.ts';
import { counted, type Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    /** All the words that OCR read, but for lone punctuation, and the count of the page's words, typed ones too. */
    'doubtful-words': { words: Word[]; pageWords: number };
    'skipped-ink': { letters: number };
    'missing-language': { language: string };
  }
}

/** The expected share of wrong words at which a page is as likely unusable as not. It is flagged from 0.63 of this. */
const EVEN_ODDS_SHARE = 0.05;

/** What a page loses for a number that is certainly wrong. One number read at a confidence under a half flags it. */
const NUMBER_WEIGHT = 0.5;

/** The confidence of a page that is read without its language: accents at the least are wrong. */
const WITHOUT_LANGUAGE = 0.3;

/** What a page loses for each letter's length of writing that gave no text. Two words flag it, and a small logo does not. */
const SKIPPED_LETTER_RISK = 0.022;

/** Tesseract gives right words about 0.95, and is still right half the time at 0.3. */
const chanceWrong = ({ confidence = 1 }: Word): number => Math.min(0.9, 1.4 * Math.max(0, 0.96 - confidence) ** 1.6);

/** Mostly digits, unlike a name such as H2O or a web address. */
const isNumber = ({ text }: Word): boolean => text.replace(/\D/g, '').length >= text.replace(/\P{L}/gu, '').length;

/** A doubtful 1, 0 or 5 on its own is as often a letter (I, O, S) or a speck as a number. */
const weightOf = ({ text }: Word): number => (/^\W*[015]{1,2}\W*$/.test(text) ? NUMBER_WEIGHT / 3 : NUMBER_WEIGHT);

export const UNCERTAIN_OCR: Wordings<'doubtful-words' | 'skipped-ink' | 'missing-language'> = {
  'doubtful-words'({ words, pageWords }) {
    const doubtful = words.filter(({ confidence = 1 }) => confidence < DOUBTFUL_WORD);
    const share = words.reduce((total, word) => total + chanceWrong(word), 0) / pageWords;
    const numbers = doubtful.filter(isNumber);
    const confidence = numbers.reduce(
      (chance, word) => chance * (1 - weightOf(word) * chanceWrong(word)),
      1 / (1 + (share / EVEN_ODDS_SHARE) ** 3),
    );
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
  'missing-language': ({ language }) => ({
    code: 'uncertain-ocr',
    message: `The text seems to be in ${languageName(language)}, which is not installed. Add it in the settings, or run: inkcheck languages add ${language}`,
    remedy: 'review',
    confidence: WITHOUT_LANGUAGE,
    missingLanguage: language,
  }),
};
