import { areaOf, type Box, centreY, heightOf, widthOf } from '../../../shared/geometry.ts';
import type { FormValue, PageContent } from '../model/page-content.ts';
import type { PlacedWord, PageWords } from '../model/page-words.ts';
import { median } from '../model/statistics.ts';
import { normalise } from './words/normalise.ts';

/** Of the page's area. Lower takes large charts for backgrounds; higher takes backgrounds for figures. */
const MIN_BACKGROUND = 0.7;
/** In points: the type of a form's values on a page with no other text. */
const DEFAULT_SIZE = 10;
/** In ems: a guess, since a field gives only its box and its text. */
const LETTER_WIDTH = 0.5;

export function pageWordsOf(content: PageContent, words: PlacedWord[]): PageWords {
  const { width, height, rules, fills, formValues } = content;
  const figures = [...content.pictures, ...content.drawings]
    .map(({ box }) => box)
    .filter((box) => areaOf(box) < MIN_BACKGROUND * width * height);
  return { width, height, rules, fills, figures, words: formValues.length > 0 ? withValues(words, formValues) : words };
}

function withValues(words: PlacedWord[], values: readonly FormValue[]): PlacedWord[] {
  const size = median(words.map((word) => word.size)) || DEFAULT_SIZE;
  const firstOrder = words.reduce((highest, word) => Math.max(highest, word.order), 0) + 1;
  const added = values.flatMap((value) => wordsOfValue(value, size));
  return [...words, ...added.map((word, index) => ({ ...word, order: firstOrder + index }))];
}

/** Sets the value on one line, squeezed into its field if need be, so that it stays whole and beside its label. */
function wordsOfValue({ box, text }: FormValue, size: number): PlacedWord[] {
  const line = normalise(text).trim();
  const step = Math.min(LETTER_WIDTH * size, widthOf(box) / line.length);
  const top = heightOf(box) > 3 * size ? box[1] : centreY(box) - size / 2;
  return Array.from(line.matchAll(/\S+/g), ({ 0: word, index }) => {
    const place: Box = [box[0] + index * step, top, box[0] + (index + word.length) * step, top + size];
    const style = { size, angle: 0, bold: false, italic: false, monospace: false, font: '', colour: 0 };
    return { text: word, box: place, baseline: top + 0.8 * size, ...style, order: 0, origin: 'form' };
  });
}
