// Tesseract reads 2.91 as 291 with no sign of doubt. The ink still shows the stop.
import { type Box, heightOf, widthOf } from '../../../../shared/geometry.ts';
import type { Blob } from '../image/blobs.ts';

/** In digit heights: the size of a stop or a comma. */
const STOP = { least: 0.1, most: 0.5 };

/** In digit heights. A comma hangs at least this far below the digits. */
const COMMA_TAIL = 0.15;

const AMOUNT = /^[^\p{L}\d]*\d+(?:[.,]\d+)*\p{L}{0,2}[^\p{L}\d]*$/u;

interface Stop {
  text: '.' | ',';
  /** How many tall marks stand before it. */
  after: number;
  /** It has no trace of a tail. */
  round: boolean;
}

function stopsIn(ink: readonly Blob[]): { stops: Stop[]; tall: number } {
  const tallest = Math.max(...ink.map(({ box }) => heightOf(box)));
  const digits = ink.map(({ box }) => box).filter((box) => heightOf(box) > 0.6 * tallest);
  const isSized = (box: Box): boolean =>
    Math.min(widthOf(box), heightOf(box)) >= STOP.least * tallest &&
    heightOf(box) <= STOP.most * tallest &&
    widthOf(box) < 1.6 * heightOf(box);
  const stops = ink.flatMap(({ box }): Stop[] => {
    const after = digits.filter((digit) => digit[0] < box[0]).length;
    const [left, right] = [digits[after - 1], digits[after]];
    if (!left || !right || !isSized(box) || box[0] < left[2] - 1 || box[2] > right[0] + 1) return [];
    const foot = Math.min(left[3], right[3]);
    const isComma = box[3] - foot >= COMMA_TAIL * tallest && heightOf(box) > 1.25 * widthOf(box);
    if (Math.abs(box[1] - foot) > 0.3 * tallest) return [];
    return [{ text: isComma ? ',' : '.', after, round: box[3] - foot < (COMMA_TAIL * tallest) / 2 }];
  });
  return { stops, tall: digits.length };
}

/** Whether the ink of an amount has more stops between its digits than the text, or a point where the text has a comma. */
export function lacksStop(text: string, ink: readonly Blob[]): boolean {
  if (!AMOUNT.test(text)) return false;
  const { stops } = stopsIn(ink);
  const read = text.match(/[.,](?=.*[\p{L}\d)\]%])/gu) ?? [];
  return (
    stops.length > read.length ||
    (stops.length === read.length && stops.some((stop, i) => stop.round && read[i] === ','))
  );
}

/** The text with the stops of its ink, if each of its characters is one mark, so that their places are certain. */
export function withStops(text: string, ink: readonly Blob[]): string | undefined {
  const { stops, tall } = stopsIn(ink);
  const characters = text.split('').filter((character) => !/[.,]/.test(character));
  if (characters.length !== tall || !/^[\w$£€()]+$/.test(characters.join(''))) return undefined;
  const body = characters.map((character, i) => (stops.find(({ after }) => after === i)?.text ?? '') + character);
  return body.join('') + (/[.,]$/.exec(text)?.[0] ?? '');
}
