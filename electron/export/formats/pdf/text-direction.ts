// Boxes do not say which way text runs. But a word of several letters is longer than it is high, and the next follows it.
import type { Word } from '../../../../shared/blocks.ts';
import { centreX, centreY, heightOf, overlapX, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { IDENTITY, type Matrix } from '../../../../shared/matrix.ts';

export const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;

const UPWARDS: Matrix = [0, -1, 1, 0, 0, 0];
const DOWNWARDS: Matrix = [0, 1, -1, 0, 0, 0];
const UPSIDE_DOWN: Matrix = [-1, 0, 0, -1, 0, 0];

/** Height over width. Lower turns "fill" on its side; higher misses short sideways words. */
const MIN_SIDEWAYS_SHAPE = 1.5;

export const undone = ([a, b, c, d]: Matrix): Matrix => [a, c, b, d, 0, 0];

/** From a frame in which these runs of words stand upright to the page as shown. */
export function turnOf(runs: readonly Word[][]): Matrix {
  const telling = runs.flat().filter(({ text }) => text.length > 3);
  const tall = telling.filter(({ box }) => heightOf(box) > MIN_SIDEWAYS_SHAPE * widthOf(box));
  let [down, right] = [0, 0];
  for (const words of runs) {
    words.forEach(({ box }, index) => {
      const next = words[index + 1]?.box;
      if (next && overlapX(box, next) > widthOf(box) / 2) down += Math.sign(centreY(next) - centreY(box));
      if (next && overlapY(box, next) > heightOf(box) / 2) right += Math.sign(centreX(next) - centreX(box));
    });
  }
  if (tall.length * 2 > telling.length) return down > 0 ? DOWNWARDS : UPWARDS;
  return right < 0 && !runs.flat().some(({ text }) => RIGHT_TO_LEFT.test(text)) ? UPSIDE_DOWN : IDENTITY;
}
