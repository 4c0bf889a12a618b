// The two readings, aligned by place.
import { boxAround, heightOf, overlapArea, overlapX, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre } from '../../model/box-index.ts';
import { bestOf } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import type { SecondReading } from './second-reading.ts';

/** What each engine read on the same ink, from left to right. One side may be empty. */
export interface Pair {
  first: ReadLine;
  second: ReadLine;
  /** The detector found text there. */
  isFound: boolean;
  /** The second engine was asked. */
  isAsked: boolean;
}

/** Of the narrower and the lower of two words: how much they share if they are on the same ink. */
const SHARED = { width: 0.4, height: 0.5 };

const areLevel = ({ box: a }: ReadWord, { box: b }: ReadWord): boolean =>
  overlapY(a, b) > SHARED.height * Math.min(heightOf(a), heightOf(b));

const shareInk = (a: ReadWord, b: ReadWord): boolean =>
  areLevel(a, b) && overlapX(a.box, b.box) > SHARED.width * Math.min(widthOf(a.box), widthOf(b.box));

const fromTheLeft = (words: Iterable<ReadWord>): ReadLine => [...words].sort((a, b) => a.box[0] - b.box[0]);

/** Each word of either reading is in one pair. */
export function pairsOf(words: readonly ReadWord[], { lines, asked, found }: SecondReading): Pair[] {
  const seconds = lines.flatMap((line) => line.words);
  const inBand = indexByCentre(seconds, ({ box }) => box);
  const pairOf = new Map<ReadWord, Pair>();
  for (const { words: own, isFound } of lines)
    for (const word of own) pairOf.set(word, { first: [], second: [word], isFound, isAsked: true });
  for (const word of words) {
    const [, top, , bottom] = word.box;
    const near = inBand([-Infinity, 2 * top - bottom, Infinity, 2 * bottom - top]).filter((other) =>
      shareInk(word, other),
    );
    // A misreading that reaches over two rows goes with one of them.
    const main = bestOf(near, ({ box }) => overlapArea(box, word.box));
    const joined = [...new Set(near.filter((other) => areLevel(other, main!)).map((other) => pairOf.get(other)!))];
    const pair: Pair = {
      first: fromTheLeft([word, ...joined.flatMap(({ first }) => first)]),
      second: fromTheLeft(joined.flatMap(({ second }) => second)),
      isFound: found.has(word) || joined.some(({ isFound }) => isFound),
      isAsked: asked.has(word) || joined.length > 0,
    };
    for (const member of [...pair.first, ...pair.second]) pairOf.set(member, pair);
  }
  return [...new Set(pairOf.values())];
}

export const boxOfPair = ({ first, second }: Pair): ReadWord['box'] => boxAround([...first, ...second]);
