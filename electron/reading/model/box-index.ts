import {
  type Box,
  boxAround,
  centreX,
  centreY,
  greater,
  holdsPoint,
  lesser,
  overlapX,
  overlapY,
} from '../../../shared/geometry.ts';
import { range, rankIn } from './sequences.ts';

/** Finds the items whose centres lie in a box, in their first order. A test spares sorting those that fail it. */
export type Search<T> = (box: Box, test?: (item: T) => boolean) => T[];

export function indexByCentre<T>(items: readonly T[], boxOf: (item: T) => Box): Search<T> {
  let xs: number[] = [];
  let ys: number[] = [];
  let places: number[] | undefined;
  return (box, test) => {
    if (!places) {
      const centres = items.map((item) => centreY(boxOf(item)));
      places = range(items.length).sort((a, b) => centres[a]! - centres[b]!);
      ys = places.map((place) => centres[place]!);
      xs = places.map((place) => centreX(boxOf(items[place] as T)));
    }
    const found: number[] = [];
    let ascending = true;
    for (let at = rankIn(ys, box[1] - 1e-6), end = rankIn(ys, box[3]), last = -1; at < end; at++) {
      if (!holdsPoint(box, xs[at]!, ys[at]!) || test?.(items[places[at]!] as T) === false) continue;
      ascending &&= places[at]! > last;
      found.push((last = places[at]!));
    }
    return (ascending ? found : found.sort((a, b) => a - b)).map((place) => items[place] as T);
  };
}

/** Finds the items that overlap or touch a box, in no order. One that spans cells may come several times. */
export type Meeting<T> = (box: Box) => IteratorObject<T>;

/** Along each side of the area that the items cover. More make long rules costly to enter; fewer make cells crowded. */
const CELLS = 48;

/** For long items such as rules, whose centres say little about what they meet. */
export function indexByExtent<T extends { box: Box }>(items: readonly T[]): Meeting<T> {
  const area = boxAround(items);
  const cellAt = (value: number, axis: 0 | 1): number =>
    lesser(CELLS - 1, greater(0, Math.floor((CELLS * (value - area[axis])) / (area[axis + 2]! - area[axis])) || 0));
  const cellsOf = (box: Box): number[] => {
    const cells: number[] = [];
    for (let row = cellAt(box[1], 1), bottom = cellAt(box[3], 1); row <= bottom; row++)
      for (let column = cellAt(box[0], 0), right = cellAt(box[2], 0); column <= right; column++)
        cells.push(row * CELLS + column);
    return cells;
  };
  let piles: T[][] | undefined;
  return function* (box) {
    if (!piles) {
      piles = range(CELLS * CELLS).map(() => []);
      for (const item of items) for (const cell of cellsOf(item.box)) piles[cell]!.push(item);
    }
    for (const cell of cellsOf(box))
      for (const item of piles[cell]!) if (overlapX(item.box, box) >= 0 && overlapY(item.box, box) >= 0) yield item;
  };
}
