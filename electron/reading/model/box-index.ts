import { type Box, centreX, centreY, holdsPoint } from '../../../shared/geometry.ts';
import { range, rankIn } from './sequences.ts';

/** Finds the items whose centres lie in a box, in their first order. */
export type Search<T> = (box: Box) => T[];

export function indexByCentre<T>(items: readonly T[], boxOf: (item: T) => Box): Search<T> {
  let xs: number[] = [];
  let ys: number[] = [];
  let places: number[] | undefined;
  return (box) => {
    if (!places) {
      const centres = items.map((item) => centreY(boxOf(item)));
      places = range(items.length).sort((a, b) => centres[a]! - centres[b]!);
      ys = places.map((place) => centres[place]!);
      xs = places.map((place) => centreX(boxOf(items[place] as T)));
    }
    const found: number[] = [];
    let ascending = true;
    for (let at = rankIn(ys, box[1] - 1e-6), end = rankIn(ys, box[3]), last = -1; at < end; at++) {
      if (!holdsPoint(box, xs[at]!, ys[at]!)) continue;
      ascending &&= places[at]! > last;
      found.push((last = places[at]!));
    }
    return (ascending ? found : found.sort((a, b) => a - b)).map((place) => items[place] as T);
  };
}
