// The chance that what OCR read on a page is right, from the chances of its words.
import type { Word } from '../../../shared/blocks.ts';
import { isLabel } from '../../../shared/list-markers.ts';
import { sumOf } from '../model/statistics.ts';
import FITTED from './ocr-risk.json' with { type: 'json' };

export interface OcrRisks {
  /** A word's doubt counts by this power, since many slight doubts are mostly the same one. */
  power: number;
  /** The risk of a number, a lone digit or a name that is surely wrong. */
  number: number;
  loneDigit: number;
  name: number;
  /** The doubt for each word at which a page is as likely unusable as not. */
  evenOdds: number;
}

/** In words, added to a page's own, so that one doubtful word does not flag a short page. */
const SHORT_PAGE_ALLOWANCE = 20;

/** Tesseract gives no more than this where it saw no other reading. */
const CERTAIN = 0.96;

type Read = Pick<Word, 'text' | 'confidence' | 'alternative'>;

/** Mostly digits, unlike a name such as H2O or a web address. */
export const isNumber = ({ text }: Read): boolean =>
  text.replace(/\D/g, '').length >= text.replace(/\P{L}/gu, '').length;

export const isName = ({ text }: Read): boolean => /^\W?\p{Lu}\p{Ll}{3}/u.test(text);

/** A clause is cited by its label or its Roman numeral, so that counts as a number does. */
const isOrdinal = (text: string): boolean => isLabel(text) || /^[IVX]{2,}[.,:]?$/.test(text);

/** A lone digit is as often a letter or a speck, so it has a risk of its own. */
function kindOf(word: Read): 'number' | 'loneDigit' | 'name' | undefined {
  if (isNumber(word)) return /^\W*\d\W*$/.test(word.text) ? 'loneDigit' : 'number';
  if (isOrdinal(word.text) || isOrdinal(word.alternative ?? '')) return 'number';
  return isName(word) ? 'name' : undefined;
}

/** `pageWords` counts the typed words too. */
export function chanceRight(words: readonly Read[], pageWords: number, risks: OcrRisks = FITTED): number {
  const doubtOf = ({ confidence = 1 }: Read): number => Math.max(0, 1 - confidence / CERTAIN) ** risks.power;
  const risk = sumOf(words, (word) => {
    const kind = doubtOf(word) > 0 && kindOf(word);
    return kind ? risks[kind] * doubtOf(word) : 0;
  });
  const share = sumOf(words, doubtOf) / (pageWords + SHORT_PAGE_ALLOWANCE);
  return Math.exp(-risk) / (1 + (share / risks.evenOdds) ** 3);
}
