// The labels of a chart or a diagram have no one right arrangement.
import { type Box, grown, holdsCentre, overlapArea } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import type { PageWords } from '../model/page-words.ts';
import { isMoneyLike } from './figures.ts';

/** In points: how far a label stands from what it names. */
const LABEL_REACH = 12;
/** The same where boxes and wires, which are only rules, lie between a diagram's shapes. */
const WIRE_REACH = 150;
/** Fewer drawn shapes are a logo, a stamp or the rounded frames of cards. */
const FEWEST_SHAPES = 8;
/** In points: the side of the squares that a diagram's shapes are spread over. */
const PLACE = 60;
const FEWEST_PLACES = 5;

export function isInDiagram({ kind, regions }: Finding, { figures, words }: PageWords): boolean {
  if (kind === 'lost-text' || kind === 'unknown-characters') return false;
  return regions.every((region) => {
    const near = (reach: number): Box[] => figures.filter((figure) => overlapArea(figure, grown(region, reach)) > 0);
    if (near(LABEL_REACH).length >= FEWEST_SHAPES) return true;
    // Prose and amounts are worth a look whatever is drawn near them.
    if (kind === 'zipped-columns' || words.some(({ text, box }) => holdsCentre(region, box) && isMoneyLike(text)))
      return false;
    // The many paths of a logo lie in one place.
    const places = new Set(near(WIRE_REACH).map(([x, y]) => `${Math.round(x / PLACE)} ${Math.round(y / PLACE)}`));
    return places.size >= FEWEST_PLACES;
  });
}
