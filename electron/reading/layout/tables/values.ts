// What a cell's text is, told by its characters alone.
import { isAmount, isTickBox } from '../lines/tokens.ts';

/** What fills a column of figures: an amount, or a tick in its place. */
export const isValue = (text: string): boolean => isAmount(text) || isTickBox(text);

/** A value that cannot be a title, as a year or a date can. */
export const isFigure = (text: string): boolean => isValue(text) && !/^(?:19|20)\d\d\b(?![.,]\d)/.test(text);
