// Text is marks of like height that follow each other closely. That holds for ink in a picture and for drawn outlines.
import { type Box, boxAround, heightOf, overlapY, widthOf } from '../../../shared/geometry.ts';
import { median } from '../model/statistics.ts';

interface Mark {
  readonly box: Box;
}

export interface Chain<Item extends Mark = Mark> {
  /** From left to right. */
  marks: Item[];
  box: Box;
  /** The median height of its marks. */
  height: number;
}

/** In letter heights. Lower breaks lines at wide spaces; higher joins columns and scattered specks. */
const WIDEST_GAP = 1.3;

/** The taller of two neighbours over the shorter: a bracket beside an x. */
const MOST_HEIGHT_RATIO = 2.4;

/** The share of the shorter neighbour that must lie level with the other: a p beside a d. */
const LEAST_OVERLAP = 0.55;

/** Joins marks into horizontal chains. Every mark is in exactly one. */
export function findChains<Item extends Mark>(marks: readonly Item[]): Chain<Item>[] {
  const chains: Item[][] = [];
  let open: Item[][] = [];
  let seen = 0;
  for (const mark of marks.toSorted((a, b) => a.box[0] - b.box[0])) {
    const { box } = mark;
    let best: Item[] | undefined;
    let bestGap = Infinity;
    for (const chain of open) {
      const last = chain[chain.length - 1]!.box;
      if (last[3] < box[1] || last[1] > box[3]) continue;
      const gap = Math.abs(box[0] - last[2]);
      if (gap < bestGap && follows(last, box)) [best, bestGap] = [chain, gap];
    }
    if (!best) open.push((chains[chains.length] = best = []));
    best.push(mark);
    if (++seen % 64 === 0) open = open.filter((chain) => inReach(chain.at(-1)!.box, box[0]));
  }
  return chains.map((chain) => ({
    marks: chain,
    box: boxAround(chain),
    height: median(chain.map(({ box }) => heightOf(box))),
  }));
}

const inReach = (last: Box, x: number): boolean => x - last[2] <= WIDEST_GAP * MOST_HEIGHT_RATIO * heightOf(last);

function follows(last: Box, next: Box): boolean {
  const [short, tall] = [Math.min(heightOf(last), heightOf(next)), Math.max(heightOf(last), heightOf(next))];
  return (
    tall <= MOST_HEIGHT_RATIO * short &&
    overlapY(last, next) >= LEAST_OVERLAP * short &&
    next[0] - last[2] <= WIDEST_GAP * tall
  );
}

/** Mirrored in the diagonal, so that vertical lines of text chain like horizontal ones. */
export const transposed = ({ box }: Mark): Mark => ({ box: [box[1], box[0], box[3], box[2]] });

/** In marks, or letter heights where letters touch. Shorter chains arise by chance in photos and drawings. */
const SHORTEST_LINE = 4;

/** Whether a chain is long enough to be taken for text without reading it. */
export const isLine = ({ marks, box, height }: Chain): boolean =>
  marks.length >= SHORTEST_LINE || (marks.length > 1 && widthOf(box) >= 1.5 * SHORTEST_LINE * height);
