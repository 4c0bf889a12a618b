import { boxAround, heightOf } from '../../../../shared/geometry.ts';
import type { ReadWord } from '../engine/engine.ts';
import type { Components } from '../image/components.ts';

/** In heights of a digit. Lower parts "1st" after its narrow 1; higher misses the spaces of a condensed face. */
const NARROWEST_SPACE = 0.45;

/** Tesseract runs a number into a short unit after it. The ink shows whether there is a space. */
export function partedFromUnit(word: ReadWord, components: Components): ReadWord[] {
  const [, number, unit] = /^(\d+)(\p{L}{1,3})$/u.exec(word.text) ?? [];
  if (number === undefined || unit === undefined) return [word];
  const ink = components.within(word.box).filter(({ box }) => heightOf(box) > heightOf(word.box) / 3);
  if (ink.length !== word.text.length) return [word];
  const [left, right] = [boxAround(ink.slice(0, number.length)), boxAround(ink.slice(number.length))];
  if (right[0] - left[2] < NARROWEST_SPACE * heightOf(left)) return [word];
  return [
    { ...word, text: number, box: left, characters: word.characters.slice(0, number.length) },
    { ...word, text: unit, box: right, characters: word.characters.slice(number.length) },
  ];
}
