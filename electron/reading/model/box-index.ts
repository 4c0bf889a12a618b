import { type Box, centreY, holdsCentre } from '../../../shared/geometry.ts';
import { range, rankBy } from './sequences.ts';

/** Finds the items whose centres lie in a box, in their first order. */
export type Search<T> = (box: Box) => T[];

export function indexByCentre<T>(items: readonly T[], boxOf: (item: T) => Box): Search<T> {
  let ys: number[] = [];
  let places: number[] | undefined;
  const yOf = (place: number): number => ys[place] as number;
  return (box) => {
    if (!places) {
      ys = items.map((item) => centreY(boxOf(item)));
      places = range(items.length).sort((a, b) => yOf(a) - yOf(b));
    }
    return places
      .slice(rankBy(places, yOf, box[1] - 1e-6), rankBy(places, yOf, box[3]))
      .filter((place) => holdsCentre(box, boxOf(items[place] as T)))
      .sort((a, b) => a - b)
      .map((place) => items[place] as T);
  };
}
