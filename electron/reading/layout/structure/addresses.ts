// Lines that were broken by their writer and not by the margin: an address, a signature, the details of a contact.
import { widthOf } from '../../../../shared/geometry.ts';
import { countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { isCaption, isMarker, isSectionNumber } from '../lines/tokens.ts';

/** In ems. Lower misses long company names; higher takes wrapped titles. */
const LONGEST_LINE = 24;
const MOST_LINES = 10;
/** In points. Larger type is a cover's. */
const LARGEST = 16;

const LINK = /@|^www\.|^https?:/;
/** A house number, a postcode or a telephone number: a figure at one end of a line of names, or a long one. */
const PLACE =
  /^\d{1,5}[a-zA-Z]?,? \p{Lu}|\p{Lu}\p{L}+\.?,? (?!(?:19|20)\d\d$)\d{1,6}[a-zA-Z]?,?$|(?<![\d.,])\d{5}(?![\d.,])|\d[A-Z]{2}$|\d{3}[-. ]\d{4}/u;

/** A wrapped sentence has lines that start in lower case or end in the middle of a phrase. */
const standsAlone = ({ text, box, size, words }: Line): boolean =>
  widthOf(box) < LONGEST_LINE * size &&
  size <= LARGEST &&
  (LINK.test(text) ||
    (/^(?:[^\p{L}]*\d|\P{L}*\p{Lu}|c\/o )/u.test(text) && !/(?:^| )\p{Ll}{1,4}$|[-‐]$/u.test(text))) &&
  countOf(words, (word) => /^\p{Ll}{3}/u.test(word.text)) <= 3;

export function isAddress(lines: readonly Line[]): boolean {
  const [first] = lines;
  if (!first || lines.length < 2 || lines.length > MOST_LINES || !lines.every(standsAlone)) return false;
  const opening = first.words[0].text;
  if (isCaption(first.text) || isMarker(opening) || (isSectionNumber(opening) && opening.includes('.'))) return false;
  return lines.slice(1).some(({ text }) => PLACE.test(text) || LINK.test(text));
}
