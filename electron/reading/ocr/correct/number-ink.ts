// What the ink of a number shows without being read. Tesseract takes 2.91 for 291, and −5 for 5, with no sign of doubt.
import { type Box, centreY, heightOf, union, widthOf } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import { countOf, median } from '../../model/statistics.ts';
import type { ReadWord } from '../engine/engine.ts';
import type { Blob } from '../image/blobs.ts';
import type { Components } from '../image/components.ts';

/** In digit heights: the size of a stop or a comma, and how far its top lies from the baseline. */
const STOP = { least: 0.1, most: 0.55, drop: 0.3 };

/** In digit heights below the digits. A comma hangs at least so far, and a point at most. Between, the ink does not say. */
const TAIL = { comma: 0.14, point: 0.06 };

/** Height over width: at least for a comma, at most for a point, and at least for either. */
const SHAPE = { comma: 1.25, point: 1.4, flattest: 0.6 };

/** In digit heights: a minus sign's least length, its thickness, its distance from the digits' middle and from the digits. */
const MINUS = { length: 0.28, thickness: 0.24, offset: 0.25, gap: 0.5, longest: 1.2, slenderness: 1.8 };

/** In heights of the tallest component. Old-style figures reach this, and stops do not. */
export const SHORTEST_DIGIT = 0.6;

/** In the same heights. The halves of a worn 0 are no wider together, and two 1s are. */
const WIDEST_BROKEN_DIGIT = 0.8;

/** A number with its sign, currency, brackets or short unit. */
export const AMOUNT = /^[^\p{L}\d]*\d+(?:[.,]\d+)*\p{L}{0,2}[^\p{L}\d]*$/u;

const TALL_CHARACTER = /[\p{L}\d\p{Sc}()[\]]/gu;
const INNER_STOP = /[.,](?=.*[\p{L}\d)\]%])/gu;

interface Stop {
  /** Absent if the ink could be either. */
  text?: '.' | ',';
  /** How many tall components stand before it. */
  after: number;
  /** It lies under neither neighbour, as the end of a broken digit does. */
  clear: boolean;
}

/** The boxes of the digits and of other tall characters, with the pieces of a broken one joined. */
export function tallIn(ink: readonly Blob[]): Box[] {
  const tallest = Math.max(...ink.map(({ box }) => heightOf(box)));
  const tall = ink.map(({ box }) => box).filter((box) => heightOf(box) > SHORTEST_DIGIT * tallest);
  const isPiece = (last: Box, box: Box, [first]: [Box, ...Box[]]): boolean =>
    box[0] < last[2] - widthOf(box) / 2 || box[2] - first[0] <= WIDEST_BROKEN_DIGIT * tallest;
  return groupWhile(tall, isPiece).map((pieces) => pieces.reduce(union));
}

function stopsIn(ink: readonly Blob[]): Stop[] {
  const digits = tallIn(ink);
  const [height, foot] = [median(digits.map(heightOf)), median(digits.map((box) => box[3]))];
  return ink.flatMap(({ box }): Stop[] => {
    const after = digits.filter((digit) => digit[0] + digit[2] < box[0] + box[2]).length;
    const [left, right] = [digits[after - 1], digits[after]];
    const sized =
      Math.min(widthOf(box), heightOf(box)) >= STOP.least * height &&
      heightOf(box) <= STOP.most * height &&
      heightOf(box) > SHAPE.flattest * widthOf(box);
    if (!left || !right || !sized || Math.abs(box[1] - foot) > STOP.drop * height) return [];
    if (box[2] <= left[2] || box[0] >= right[0]) return [];
    const tail = (box[3] - Math.min(foot, left[3], right[3])) / height;
    const stop = { after, clear: box[0] >= left[2] - 1 && box[2] <= right[0] + 1 };
    if (tail >= TAIL.comma && heightOf(box) > SHAPE.comma * widthOf(box)) return [{ ...stop, text: ',' }];
    return [tail <= TAIL.point && heightOf(box) < SHAPE.point * widthOf(box) ? { ...stop, text: '.' } : stop];
  });
}

/** The reading with the stops that its ink shows. Undefined if the ink has digits or stops that cannot be placed in it. */
export function heldToInk(text: string, ink: readonly Blob[]): string | undefined {
  if (!AMOUNT.test(text)) return text;
  const tall = tallIn(ink).length;
  const characters = [...text.matchAll(TALL_CHARACTER)];
  if (/^[\d.,]+$/.test(text) && tall > characters.length) return undefined;
  const seen = stopsIn(ink);
  const read = [...text.matchAll(INNER_STOP)];
  if (seen.length === read.length) {
    const texts = seen.map((stop) => stop.text);
    return text.replace(INNER_STOP, (stop) => texts.shift() ?? stop);
  }
  if (countOf(seen, ({ clear }) => clear) <= read.length) return text;
  // Only where each character is one component are the places certain. A per cent sign adds one, at the end.
  if (tall !== characters.length + (text.includes('%') ? 1 : 0)) return undefined;
  const lost = seen.filter(
    ({ after, clear }) =>
      clear && /^\d\d$/.test(text.slice(characters[after - 1]!.index, (characters[after]?.index ?? 0) + 1)),
  );
  return lost.reduceRight((held, stop) => {
    const at = characters[stop.after]!.index;
    return held.slice(0, at) + (stop.text ?? '.') + held.slice(at);
  }, text);
}

export function withStopsOfInk(word: ReadWord, components: Components): ReadWord {
  const ink = components.within(word.box);
  return { ...word, text: (ink.length > 0 && heldToInk(word.text, ink)) || word.text };
}

/** The dash that stands close before the first of `digits`, at half its height. */
export function minusBefore(digits: readonly Box[], near: readonly Blob[]): Blob | undefined {
  const [first] = digits;
  if (!first) return undefined;
  const height = median(digits.map(heightOf));
  return near.findLast(
    ({ box }) =>
      box[0] < first[0] &&
      first[0] - box[2] <= MINUS.gap * height &&
      widthOf(box) >= Math.max(MINUS.length * height, MINUS.slenderness * heightOf(box)) &&
      widthOf(box) <= MINUS.longest * height &&
      heightOf(box) <= MINUS.thickness * height &&
      Math.abs(centreY(box) - centreY(first)) <= MINUS.offset * height,
  );
}
