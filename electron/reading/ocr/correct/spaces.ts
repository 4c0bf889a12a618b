// Spaces that Tesseract adds or leaves out.
import { boxAround, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import type { Blob } from '../image/blobs.ts';
import type { Components } from '../image/components.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { SHORTEST_DIGIT } from './number-ink.ts';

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

const joined = (words: ReadLine, text: string): ReadWord => ({
  ...words[0]!,
  text,
  box: boxAround(words),
  confidence: Math.min(...words.map(({ confidence }) => confidence)),
  characters: words.flatMap(({ characters }) => characters),
});

/** In heights of a digit: the gap that holds a stop. A typewriter's is as wide as a list's, with the stop in its middle. */
const STOP_GAP = { widest: 0.62, typewritten: 1.6, offCentre: 0.25 };

/** Tesseract often takes the stop in a number for a space, or adds one after it. The ink puts the stop back. */
export function joinedAtStops(line: ReadLine, { components }: InkedImage): ReadLine {
  const continues = (left: ReadWord, right: ReadWord): boolean => {
    if (!/\d[.,]?$/.test(left.text) || !/^[.,]?\d/.test(right.text)) return false;
    // A day and its year, which tight type sets no further apart than thousands.
    if (/^\d\d?,$/.test(left.text) && /^(?:19|20)\d\d\W*$/.test(right.text)) return false;
    const ink = components.within(boxAround([left, right]));
    const height = Math.max(...ink.map(({ box }) => heightOf(box)));
    const digits = ink.filter(({ box }) => heightOf(box) > SHORTEST_DIGIT * height);
    const after = digits.findIndex(({ box }) => box[0] + box[2] > 2 * right.box[0]);
    const [last, next] = [digits[after - 1]?.box, digits[after]?.box];
    const isStop = ({ box }: Blob): boolean =>
      last !== undefined &&
      next !== undefined &&
      box[0] > last[0] &&
      box[2] < next[2] &&
      widthOf(box) < height / 2 &&
      box[1] > last[3] - height / 3;
    const stop = ink.find(isStop)?.box;
    if (!last || !next || !stop) return false;
    const [gap, offCentre] = [next[0] - last[2], next[0] - stop[2] - (stop[0] - last[2])];
    return (
      gap <= STOP_GAP.widest * height ||
      (gap <= STOP_GAP.typewritten * height && offCentre < STOP_GAP.offCentre * height)
    );
  };
  return groupWhile(line, continues).map((words) =>
    words.length === 1 ? words[0] : joined(words, words.map(({ text }) => text).join('')),
  );
}

/** In pieces. Fewer short capitals in a row are initials. */
const FEWEST_SPACED_LETTERS = 4;

/** A title in spaced capitals falls apart into letters. */
export function joinedIfSpacedOut(line: ReadLine, isWord: (text: string) => boolean): ReadLine {
  const isPiece = ({ text }: ReadWord): boolean => /^[\p{Lu}1l|]{1,2}$/u.test(text);
  const runs = groupWhile(line, (a, b) => isPiece(a) && isPiece(b) && b.box[0] - a.box[2] < heightOf(a.box));
  return runs.flatMap((run) => {
    const text = run.map((word) => word.text.replace(/[1l|]/g, 'I')).join('');
    return run.length >= FEWEST_SPACED_LETTERS && isWord(text.toLowerCase()) ? [joined(run, text)] : run;
  });
}

/** Tesseract may put the two halves of a typewritten amount in different lines. This brings them together. */
export function withHalvesInLine(lines: readonly ReadLine[]): ReadLine[] {
  const result = lines.filter((line) => line.length > 0).map((line) => [...line]);
  for (const line of result) {
    const first = line[0];
    if (!first || !/^[.,]?\d/.test(first.text)) continue;
    const precedes = ({ text, box, baseline }: ReadWord): boolean =>
      /\d[.,]?$/.test(text) &&
      Math.abs(baseline - first.baseline) < heightOf(box) / 3 &&
      box[2] <= first.box[0] &&
      first.box[0] - box[2] <= STOP_GAP.typewritten * heightOf(box);
    const host = result.find((other) => other !== line && other.some(precedes));
    host?.splice(host.findIndex(precedes) + 1, 0, ...line.splice(0));
  }
  return result.filter((line) => line.length > 0);
}

/** A word's box often takes in the first letter of the next. */
export function endedBeforeNext(word: ReadWord, index: number, line: ReadLine): ReadWord {
  const [left, top, right, bottom] = word.box;
  const next = line[index + 1]?.box;
  const overlaps = next && next[0] > (left + right) / 2 && next[0] < right;
  return overlaps ? { ...word, box: [left, top, next[0], bottom] } : word;
}
