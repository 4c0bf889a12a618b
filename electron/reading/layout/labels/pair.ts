// A label with its value, wherever the value stands.
import type { PlacedWord } from '../../model/page-words.ts';
import type { Line } from '../lines/line.ts';
import { isAmount, isMarker, startsLowerCase } from '../lines/tokens.ts';

/** In words. Lower misses wordy labels; higher takes sentences for labels. */
const LONGEST_LABEL = 7;
/** Of the larger size. Lower takes OCR's guesses for two sizes; higher misses labels that are only a little smaller. */
const MIN_SIZE_CHANGE = 0.12;

/** Either may be empty: a field that was left blank, or a line that belongs to no label. */
export interface Pair {
  label: Line[];
  value: Line[];
}

export const endsInColon = ({ text }: Line): boolean => /[:：]$/.test(text);

/** A few words that name something. A rate or a line number may be among them, but no longer number. */
export const isLabelLike = (line: Line): boolean =>
  line.words.length <= LONGEST_LABEL &&
  line.words[0].origin !== 'form' &&
  /\p{L}/u.test(line.text) &&
  !isMarker(line.text) &&
  (endsInColon(line) || (!isAmount(line.text) && !startsLowerCase(line.text) && !/\d{3}|[,;]$/.test(line.text)));

export const isSmaller = (a: Line, b: Line): boolean => a.size < (1 - MIN_SIZE_CHANGE) * b.size;

const styleOf = ({ bold, font, colour, origin }: PlacedWord): string => `${bold} ${font} ${colour} ${origin}`;

export const areSetAlike = (a: Line, b: Line): boolean =>
  !isSmaller(a, b) && !isSmaller(b, a) && styleOf(a.words[0]) === styleOf(b.words[0]);

/** Weight or colour tells the two apart, as it never does the titles of one header. */
export const isSetAsLabel = ({ words: [label] }: Line, { words: [value] }: Line): boolean =>
  label.origin === 'glyphs' && (label.bold !== value.bold || label.colour !== value.colour);
