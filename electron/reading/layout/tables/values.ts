// What a cell's text is, told by its characters alone.
import { isAmount, isTickBox } from '../lines/tokens.ts';

/** A rule that is typed as dashes, as in the reports of old systems. */
export const isTypedRule = (text: string): boolean => text.length > 3 && /^(?:[-=─═] ?)+$/.test(text);

/** What fills a column of figures: an amount, or a tick in its place. */
export const isValue = (text: string): boolean => isAmount(text) || isTickBox(text);

/** A value that cannot be a title, as a year or a date can. */
export const isNonYearValue = (text: string): boolean => isValue(text) && !/^(?:19|20)\d\d\b(?![.,]\d)/.test(text);
