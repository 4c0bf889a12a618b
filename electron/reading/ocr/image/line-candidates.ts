// Text is components of like height that follow each other closely. That holds for ink in a picture and for drawn outlines.
import { type Box, boxAround, heightOf, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { median, sumOf } from '../../model/statistics.ts';

interface Boxed {
  readonly box: Box;
}

export interface LineCandidate<Item extends Boxed = Boxed> {
  /** From left to right. */
  components: Item[];
  box: Box;
  /** The median height of its components. */
  height: number;
}

/** In letter heights. Lower breaks lines at wide spaces; higher joins columns and scattered specks. */
const WIDEST_GAP = 1.3;

/** The taller of two neighbours over the shorter: a bracket beside an x. */
const MOST_HEIGHT_RATIO = 2.4;

/** The share of the shorter neighbour that must lie level with the other: a p beside a d. */
const LEAST_OVERLAP = 0.55;

/** Joins components into horizontal line candidates. Every component is in exactly one. */
export function findLineCandidates<Item extends Boxed>(components: readonly Item[]): LineCandidate<Item>[] {
  const candidates: Item[][] = [];
  let open: Item[][] = [];
  let seen = 0;
  for (const component of components.toSorted((a, b) => a.box[0] - b.box[0])) {
    const { box } = component;
    let best: Item[] | undefined;
    let bestGap = Infinity;
    for (const candidate of open) {
      const last = candidate[candidate.length - 1]!.box;
      if (last[3] < box[1] || last[1] > box[3]) continue;
      const gap = Math.abs(box[0] - last[2]);
      if (gap < bestGap && follows(last, box)) [best, bestGap] = [candidate, gap];
    }
    if (!best) open.push((candidates[candidates.length] = best = []));
    best.push(component);
    if (++seen % 64 === 0) open = open.filter((candidate) => inReach(candidate.at(-1)!.box, box[0]));
  }
  return candidates.map((candidate) => ({
    components: candidate,
    box: boxAround(candidate),
    height: median(candidate.map(({ box }) => heightOf(box))),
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
export const transposed = ({ box }: Boxed): Boxed => ({ box: [box[1], box[0], box[3], box[2]] });

/** In components, or letter heights where letters touch. Shorter ones arise by chance in photos and drawings. */
const SHORTEST_LINE = { components: 4, heights: 6 };

/** Whether a candidate is long enough to be taken for text without reading it. */
export const isLine = ({ components, box, height }: LineCandidate): boolean =>
  components.length >= SHORTEST_LINE.components ||
  (components.length > 1 && widthOf(box) >= SHORTEST_LINE.heights * height);

/** Their length, in letter heights. */
export const lettersIn = (lines: readonly LineCandidate[]): number =>
  sumOf(lines, ({ box, height }) => widthOf(box) / height);
