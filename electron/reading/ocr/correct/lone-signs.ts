// Signs that stand apart, which Tesseract misreads or drops: a currency, a dash in an empty cell, an equals sign.
import {
  type Box,
  boxAround,
  centreY,
  grown,
  heightOf,
  overlapX,
  overlapY,
  widthOf,
} from '../../../../shared/geometry.ts';
import { bestOf } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import type { Blob } from '../image/blobs.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { AMOUNT, tallIn } from './number-ink.ts';
import { RESTORED } from './confidences.ts';

/** In digit heights: how far a dollar sign's stroke stands out above and below the digits. */
const OVERSHOOT = { least: 0.05, most: 0.3 };

/** In digit heights: a dash's length, the length from which it is an em dash, its thickness, and its distance from the middle. */
const DASH = { least: 0.4, most: 2, em: 1.05, thickness: 0.22, offset: 0.25 };

/** In digit heights. Other ink that is nearer makes a dash a hyphen, a minus sign or a piece of a rule. */
const CLEARANCE = 0.9;

/** In letter heights: the length of the bars of an equals sign. And in that length: how far they are from other ink. */
const EQUALS = { least: 0.5, most: 1.5, reach: 0.6 };

export function withLoneSigns(lines: readonly ReadLine[], image: InkedImage): ReadLine[] {
  const { blobs, components, letterHeight } = image;
  const amounts = lines.flat().flatMap((word) => {
    const digit = /\d\d/.test(word.text) && AMOUNT.test(word.text) && tallIn(components.within(word.box)).at(-2);
    return digit ? [{ word, digit }] : [];
  });
  const inRow = (box: Box): typeof amounts => amounts.filter(({ digit }) => overlapY(digit, box) > 0);

  const hasDollars = lines.some((line) => line.some(({ text }) => text === '$'));
  const asDollar = (word: ReadWord): ReadWord => {
    // Its thin strokes often break.
    const pieces =
      hasDollars && /^[358S$]{1,2}$/.test(word.text) ? components.within(grown(word.box, letterHeight / 2)) : [];
    const ink = pieces.length > 0 ? { box: boxAround(pieces) } : undefined;
    if (word.text === '$$' && pieces.length === 1) return { ...word, text: '$', confidence: RESTORED };
    const next =
      ink &&
      bestOf(
        inRow(ink.box).filter(({ digit }) => digit[0] > ink.box[2]),
        ({ digit }) => -digit[0],
      );
    if (!next || widthOf(ink.box) > heightOf(next.digit)) return word;
    const overshoot = Math.min(next.digit[1] - ink.box[1], ink.box[3] - next.digit[3]) / heightOf(next.digit);
    const isDollar = overshoot >= OVERSHOOT.least && overshoot <= OVERSHOOT.most;
    return isDollar
      ? {
          ...word,
          text: '$',
          box: ink.box,
          baseline: next.word.baseline,
          confidence: Math.max(word.confidence, RESTORED),
        }
      : word;
  };

  const answers = lines.flat().filter(({ text }) => text === 'Y' || text === 'N');
  const asYes = (word: ReadWord): ReadWord =>
    word.text === '¥' && answers.some(({ box }) => overlapX(box, word.box) > 0) ? { ...word, text: 'Y' } : word;

  const read = new Set(lines.flat().flatMap(({ box }) => components.within(grown(box, 1))));
  const dashes = blobs.flatMap((blob): ReadLine[] => {
    const { box } = blob;
    const [first] = read.has(blob) || widthOf(box) < 2 * heightOf(box) ? [] : inRow(box);
    if (!first) return [];
    const height = heightOf(first.digit);
    const length = widthOf(box) / height;
    const isDash =
      length >= DASH.least &&
      length <= DASH.most &&
      heightOf(box) <= DASH.thickness * height &&
      Math.abs(centreY(box) - centreY(first.digit)) <= DASH.offset * height;
    const reach = CLEARANCE * height + widthOf(box) / 2;
    if (!isDash || components.within([box[0] - reach, first.digit[1], box[2] + reach, first.digit[3]]).length > 1)
      return [];
    return [[signAt(length >= DASH.em ? '—' : '–', box, first.word.baseline)]];
  });
  const equals = blobs.flatMap((blob): ReadLine[] => {
    const box = read.has(blob) ? undefined : equalsSignAt(blob, image);
    const neighbour =
      box &&
      bestOf(
        lines.flat().filter((word) => overlapY(word.box, box) > 0),
        (word) => overlapX(word.box, box),
      );
    return neighbour ? [[signAt('=', box, neighbour.baseline)]] : [];
  });
  return [...lines.map((line) => line.map(asDollar).map(asYes)), ...dashes, ...equals];
}

const signAt = (text: string, box: Box, baseline: number): ReadWord => ({
  text,
  box,
  baseline,
  confidence: RESTORED,
  inDictionary: false,
  characters: [],
});

/** Two like bars with nothing else near. Each is too flat for Tesseract to keep as a word. */
function equalsSignAt({ box }: Blob, { components, letterHeight }: InkedImage): Box | undefined {
  const width = widthOf(box);
  const isBar = width > EQUALS.least * letterHeight && width < EQUALS.most * letterHeight && width > 3 * heightOf(box);
  const [first, second, more] = isBar ? components.within(grown(box, EQUALS.reach * width)) : [];
  const under = first?.box === box ? second : first;
  if (!under || more || under.box[1] < box[3] || overlapX(under.box, box) < 0.8 * Math.max(width, widthOf(under.box)))
    return undefined;
  return heightOf(under.box) < width / 3 ? boxAround([{ box }, under]) : undefined;
}
