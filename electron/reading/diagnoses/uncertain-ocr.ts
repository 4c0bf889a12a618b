import { DOUBTFUL_WORD, type Word } from '../../../shared/blocks.ts';
import { languageName } from '../../../shared/languages.ts';
import { counted, type Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    /** All the words that OCR read, but for lone punctuation, and the count of the page's words, typed ones too. */
    'doubtful-words': { words: Word[]; pageWords: number };
    'skipped-ink': { letters: number };
    'read-handwriting': {};
    'read-code': {};
    'missing-language': { language: string };
  }
}

/** The expected share of wrong words at which a page is as likely unusable as not. It is flagged from 0.63 of this. */
const EVEN_ODDS_SHARE = 0.035;

/** In words, added to a page's own, so that one doubtful word does not flag a short page. */
const SHORT_PAGE_ALLOWANCE = 20;

/** That the page is right in spite of one doubtful number. A lone 1, 0 or 5 is as often a letter (I, O, S) or a speck. */
const IN_SPITE_OF = { number: 0.65, loneDigit: 0.88 };

/** The confidence of a page that is read without its language: accents at the least are wrong. */
const WITHOUT_LANGUAGE = 0.3;

/** That neat handwriting is read without a slip. */
const HANDWRITING = 0.5;

/** That a scanned listing keeps every sign and indent. */
const LISTING = 0.3;

/** What a page loses for each letter's length of writing that gave no text. Two words flag it, and a small logo does not. */
const SKIPPED_LETTER_RISK = 0.022;

/** Fitted on generated scans: a word read at 0.95 is hardly ever wrong, at 0.6 once in 8, and at 0.4 once in 4. */
const chanceWrong = ({ confidence = 1 }: Word): number => 0.7 * Math.max(0, 0.96 - confidence) ** 1.6;

/** Mostly digits, unlike a name such as H2O or a web address. */
const isNumber = ({ text }: Word): boolean => text.replace(/\D/g, '').length >= text.replace(/\P{L}/gu, '').length;

const inSpiteOf = ({ text }: Word): number => IN_SPITE_OF[/^\W*[015]\W*$/.test(text) ? 'loneDigit' : 'number'];

export const UNCERTAIN_OCR: Wordings<
  'doubtful-words' | 'read-handwriting' | 'read-code' | 'skipped-ink' | 'missing-language'
> = {
  'doubtful-words'({ words, pageWords }) {
    const doubtful = words.filter(({ confidence = 1 }) => confidence < DOUBTFUL_WORD);
    const share = words.reduce((total, word) => total + chanceWrong(word), 0) / (pageWords + SHORT_PAGE_ALLOWANCE);
    const numbers = doubtful.filter(isNumber);
    const confidence = numbers.reduce(
      (chance, word) => chance * inSpiteOf(word),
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
  'missing-language': ({ language }) => ({
    code: 'uncertain-ocr',
    message: `The text seems to be in ${languageName(language)}, which is not installed. Add it in the settings, or run: inkcheck languages add ${language}`,
    remedy: 'review',
    confidence: WITHOUT_LANGUAGE,
    missingLanguage: language,
  }),
};
