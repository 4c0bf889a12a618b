import { type Box, centreY, holdsCentre } from '../../../shared/geometry.ts';
import { rankIn } from './sequences.ts';

/** Finds the items whose centres lie in a box, in their first order. */
export type Search<T> = (box: Box) => T[];

export function indexByCentre<T>(items: readonly T[], boxOf: (item: T) => Box): Search<T> {
  let sorted: { item: T; y: number; place: number }[] | undefined;
  let ys: number[] = [];
  return (box) => {
    if (!sorted) {
      sorted = items.map((item, place) => ({ item, y: centreY(boxOf(item)), place })).sort((a, b) => a.y - b.y);
      ys = sorted.map(({ y }) => y);
    }
    return sorted
      .slice(rankIn(ys, box[1] - 1e-6), rankIn(ys, box[3]))
      .filter(({ item }) => holdsCentre(box, boxOf(item)))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  };
}
