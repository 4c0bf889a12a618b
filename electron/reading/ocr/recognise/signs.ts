// Puts what was lifted out of the image before it was read back among its words.
import { type Box, centreY, heightOf, overlapX, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { bestOf } from '../../model/statistics.ts';
import { DISPUTED } from '../correct/confidences.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { readComponents } from '../engine/read-piece.ts';
import { liftShortStrike } from '../image/rules.ts';
import type { Sign } from '../image/signs.ts';
import type { InkedImage } from '../prepare/straighten.ts';

/** A sign's shape is as telling as a clear word's. */
const SIGN_CONFIDENCE = 0.95;

/** Each sign joins the nearest line in its row. Dots that lead from no word are a dotted rule, and are left out. */
export function withSigns(read: readonly ReadLine[], signs: readonly Sign[]): ReadLine[] {
  const lines = read.map((line) => [...line]);
  for (const { text, box } of signs) {
    const inRow = read
      .flat()
      .filter((word) => overlapY(word.box, box) >= Math.min(heightOf(word.box), heightOf(box)) / 2);
    const label = bestOf(inRow, (word) => overlapX(word.box, box));
    const sign = { text, box, confidence: SIGN_CONFIDENCE };
    const word = { ...sign, baseline: label?.baseline ?? box[3], inDictionary: false, characters: [sign] };
    const line = label && lines.find((words) => words.includes(label));
    if (!line && !text.startsWith('.')) lines.push([word]);
    if (!line) continue;
    const after = line.findIndex((other) => other.box[0] > box[0]);
    line.splice(after === -1 ? line.length : after, 0, word);
  }
  return lines;
}

/** Of a word's height from its middle: where a line strikes it out, rather than underlining it. */
const MIDWAY = 0.27;

/** In letter heights: how far a strike runs on past the ink. A table's rule runs further. */
const MOST_OVERRUN = 1.5;

/** A word of the dictionary that is read this surely has no line through it, whatever its e's look like. */
const PLAIN_WORD = 0.8;

/** Marks struck words, and parts them from a replacement that was read as one word with them. */
export async function withStrikes(
  lines: readonly ReadLine[],
  image: InkedImage,
): Promise<{ lines: ReadLine[]; strikes: Box[] }> {
  const { bitmap, threshold, rules, letterHeight, components } = image;
  const crosses = (rule: Box, { box, baseline }: ReadWord): boolean =>
    overlapX(rule, box) > letterHeight / 2 &&
    Math.abs(centreY(rule) - (box[1] + baseline) / 2) <= MIDWAY * (baseline - box[1]);
  const all = lines.flat();
  const strikes = rules.flatMap(({ box: rule, horizontal }) => {
    const crossed = horizontal ? all.filter((word) => crosses(rule, word)) : [];
    const reach = MOST_OVERRUN * letterHeight;
    const fits =
      crossed.some(({ box }) => box[0] - rule[0] <= reach) && crossed.some(({ box }) => rule[2] - box[2] <= reach);
    return fits ? [rule] : [];
  });
  // A line too short to be lifted with the rules. The bars of 44 run together just so.
  const shortStrikeIn = ({ text, box, confidence, inDictionary }: ReadWord): Box | undefined => {
    const [first] = components.within(box);
    const isPlain = /^\W*44|\p{Lo}/u.test(text) || (inDictionary && confidence >= PLAIN_WORD && /\p{L}{2}/u.test(text));
    return first && !isPlain ? liftShortStrike(bitmap, first, threshold) : undefined;
  };
  const result: ReadLine[] = [];
  for (const line of lines) {
    const words: ReadLine = [];
    for (const word of line) {
      const long = strikes.find((rule) => crosses(rule, word));
      const strike = long ?? shortStrikeIn(word);
      if (!strike) words.push(word);
      else if (long && widthOf(word.box) - overlapX(long, word.box) < NARROWEST_PART * letterHeight)
        words.push({ ...word, struck: true });
      else words.push(...(await partedAt(strike, word, image)));
    }
    result.push(words);
  }
  return { lines: result, strikes };
}

/** In letter heights. Less of a word beyond its strike is a stop. */
const NARROWEST_PART = 0.7;

async function partedAt(
  strike: Box,
  word: ReadWord,
  { bitmap, letterHeight, languages }: InkedImage,
): Promise<ReadLine> {
  const [left, top, right, bottom] = word.box;
  const edges = [left, Math.max(left, strike[0]), Math.min(right, strike[2]), right];
  const words: ReadLine = [];
  for (const part of [0, 1, 2]) {
    const box: Box = [edges[part]!, top, edges[part + 1]!, bottom];
    if (widthOf(box) < NARROWEST_PART * letterHeight) continue;
    const read = await readComponents(bitmap, [{ box }], languages);
    // Erasing the line may have taken a digit's own bar with it.
    words.push(
      ...read.map((piece) => ({
        ...piece,
        baseline: word.baseline,
        struck: part === 1,
        confidence: /\d/.test(piece.text) ? DISPUTED : piece.confidence,
      })),
    );
  }
  return words.length > 0 ? words : [{ ...word, confidence: DISPUTED }];
}
