// Kinds of word that layout treats specially, told by their characters alone.
import { isBullet, isLabel } from '../../../../shared/list-markers.ts';

export { isBullet, isLabel };

const CAPTION =
  /^(?:fig(?:ure|ura)?|tab(?:le|leau|elle|la|ela)?|chart|graph|diagram|exhibit|plate|abb(?:ildung)?|図|表|图|그림|표|рис(?:унок)?|таблица)\.?\s*(?:[A-Z]{0,3}[-.–]?\d|[IVX]+\b|:)/i;

/** A box, tick or cross. It says something about its label, so it is never turned into a plain bullet. */
export const isTickBox = (text: string): boolean => text.length === 1 && '☐☑☒✓✔✗✘'.includes(text);

export const isDash = (text: string): boolean => /^[-–—−]+$/.test(text);

export const isMarker = (text: string): boolean => isBullet(text) || isLabel(text);

/** Each starts with a bare number, as the lines of a form do, and the second has the next. */
export function countsOn(upper: string, lower: string): boolean {
  const numberOf = (text: string): number => Number(/^\d{1,3}(?= \p{Lu})/u.exec(text)?.[0]);
  return numberOf(lower) === numberOf(upper) + 1;
}

/** Such as `4`, `2.1.` or `IV.`. */
export const isSectionNumber = (text: string): boolean =>
  /^(?:\d{1,2}(?:\.\d{1,2})*\.?|[A-Z](?:\.\d{1,2})+\.?|[IVX]+\.)$/.test(text);

/** Such as `4.1` or `12.3.2.`. */
export const isClauseNumber = (text: string): boolean => /^\d{1,2}(?:\.\d{1,2}){1,4}\.?$/.test(text);

/** A number with its signs and at most a short unit, or what tables print for a missing one. */
export const isAmount = (text: string): boolean =>
  // Most words are turned away by the first test, which is much the quicker.
  !/^[a-mo-zA-MO-Z]/.test(text) &&
  /^(?:[^\p{L}\d]*\d[^\p{L}]*(?:\p{L}{1,2}\P{L}?)?|[-–—−†‡#*]+|n[./]?a\.?|\.\.)$/iu.test(text);

/** A label of a few words and an amount of money, with nothing after it. */
export const isSum = (text: string): boolean =>
  /^\p{Lu}\p{L}\S*(?: \S+){0,3} [-−(]?\p{Sc}?\d[\d.,]*[.,]\d\d\)?(?: ?\p{Sc})?$/u.test(text);

export const isLeader = (text: string): boolean => /^[.·…_]+$/.test(text);

export const isCaption = (text: string): boolean => CAPTION.test(text);

export const startsLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);

export const endsSentence = (text: string): boolean => /[.!?:。！？：؟।۔][)"'”’\]]*\d{0,3}$/.test(text.slice(-8));

/** What fills a column of figures: an amount, or a tick in its place. */
export const isValue = (text: string): boolean => isAmount(text) || isTickBox(text);

/** A value that cannot be a title, as a year can. */
export const isNonYearValue = (text: string): boolean => isValue(text) && !/^(?:19|20)\d\d\b(?![.,]\d)/.test(text);

export const endsInColon = (text: string): boolean => /[:：]$/.test(text);

/** A rule that is typed as dashes. */
export const isTypedRule = (text: string): boolean => /^[-=─═]{6,}$/.test(text);
