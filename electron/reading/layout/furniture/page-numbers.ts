// What a row in the margin says: a page number, a value, or only a title.
import type { Some } from '../../model/sequences.ts';
import type { Line } from '../lines/line.ts';
import { endsSentence } from '../lines/tokens.ts';

/** In ems. Lower takes a footnote's number for the page's; higher misses titles that sit close to theirs. */
const MIN_NUMBER_GAP = 1.5;
/** The same in bold, where the number may be a section's. */
const MIN_BOLD_NUMBER_GAP = 4;
/** A row with more is a row of cells. */
const MOST_PHRASES = 3;

const PAGE_WORD = String.raw`(?:page|pg?\.|seite|p[aá]gina|p[aá]g\.|sid[ae]|strona|стр\.|страница)`;
const NUMBER = String.raw`(?:(?:[A-Z]|\d{1,2})-(?=\d{1,3}(?!\d)))?(\d{1,5}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))`;
const OF_ALL = String.raw`(?: ?(?:of|/|von|de|sur|di|van|av|af|z|из) ?\d{1,4})`;
const ALONE = new RegExp(String.raw`^(?:${PAGE_WORD}:? ?)?[-–—|[(]? ?${NUMBER}${OF_ALL}? ?[-–—|\])]?$`, 'i');
const NAMED = new RegExp(String.raw`(?<!\p{L})${PAGE_WORD}:? ?(\d{1,4})${OF_ALL}?(?!\d)`, 'iu');
const PARTED = /^(\d{1,4}) [|•·–—] | [|•·–—] (\d{1,4})$/;
const NUMBER_SIGN = String.raw`(?:(?<![\p{L}\d])(?:n[or°º]|number|nummer|num[eé]ro)\.?:?|[#№]|\p{L}:)`;
const LABELLED = new RegExp(String.raw`${NUMBER_SIGN} ?[\p{Lu}\-/]*\d`, 'iu');
const ENDS_IN_LABEL = new RegExp(String.raw`${NUMBER_SIGN} ?[\p{Lu}\-/]*$`, 'iu');
const MONEY = /\p{Sc} ?\d|\d ?\p{Sc}|\d[.,']\d{3}[.,]\d\d(?!\d)/u;

export const isPageNumber = (text: string): boolean => ALONE.test(text);

/** Such as `Page 3 of 7`, which can be nothing else. */
export const namesPage = (text: string): boolean => NAMED.test(text);

/** Whether a number after this text is the value of a label, as in `Invoice no. 417`. */
export const endsInLabel = (text: string): boolean => ENDS_IN_LABEL.test(text) && !namesPage(`${text.slice(-10)}1`);

/** Such as `Invoice no. 417` or `Date: 3 May`. */
export const holdsLabelledValue = (text: string): boolean => LABELLED.test(text.replace(NAMED, ''));

/** A sum of money, or a figure that stands alone and is no year. */
export const isMoneyOrLoneNumber = (phrase: string): boolean =>
  MONEY.test(phrase) || /^(?!(?:19|20)\d\d$)[-−(]?\d+(?:[ ,.']\d{3})*(?:[.,]\d\d?)?\)?$/.test(phrase);

function valueOf(numeral: string): number {
  if (/\d/.test(numeral)) return Number(numeral);
  const digits = Array.from(numeral.toLowerCase(), (letter) => (letter === 'x' ? 10 : letter === 'v' ? 5 : 1));
  return digits.reduce((sum, digit, index) => sum + (digit < (digits[index + 1] ?? 0) ? -digit : digit), 0);
}

export interface Folio {
  value: number;
  /** The row's other phrases. */
  rest: string[];
}

/** The number that is set as a page number would be. Only other pages can show that it is one. */
export function folioOf(row: Some<Line>): Folio | undefined {
  const texts = row.map((phrase) => phrase.text);
  if (row.length > MOST_PHRASES) return undefined;
  for (const [index, phrase] of row.entries()) {
    const alone = namesPage(phrase.text) || standsApart(row, index) ? ALONE.exec(phrase.text) : null;
    const found = alone ?? (endsSentence(phrase.text) ? null : (NAMED.exec(phrase.text) ?? PARTED.exec(phrase.text)));
    const numeral = found?.[1] ?? found?.[2];
    if (found && numeral)
      return { value: valueOf(numeral), rest: texts.with(index, phrase.text.replace(found[0], '')) };
  }
  const parted = PARTED.exec(texts.join(' '));
  return parted ? { value: Number(parted[1] ?? parted[2]), rest: [texts.join(' ').replace(PARTED, '')] } : undefined;
}

function standsApart(row: Some<Line>, index: number): boolean {
  const [left, number, right] = [row[index - 1], row[index] as Line, row[index + 1]];
  const isClear = (title: Line | undefined): boolean =>
    title === undefined ||
    (/\p{L}/u.test(title.text) &&
      Math.max(title.box[0] - number.box[2], number.box[0] - title.box[2]) >
        (title.words[0].bold ? MIN_BOLD_NUMBER_GAP : MIN_NUMBER_GAP) * title.size);
  const opensNote = left === undefined && row.length === 2 && endsSentence(right?.text ?? '');
  return isClear(left) && isClear(right) && !opensNote && !endsInLabel(left?.text ?? '');
}
