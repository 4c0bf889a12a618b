import { type Box, grown, holdsBox } from '../../../../shared/geometry.ts';
import type { PageWords, PlacedWord } from '../../model/page-words.ts';

/** In points: how far a border or a pen's tick reaches past the shape. */
const MARGIN = 3;

/** Adds words, and takes away the shapes that they stand for, so that layout finds no table or bullet in those. */
export function withWordsForShapes(page: PageWords, words: readonly PlacedWord[], shapes: readonly Box[]): PageWords {
  const areas = shapes.map((box) => grown(box, MARGIN));
  const stays = (box: Box): boolean => !areas.some((area) => holdsBox(area, box));
  return {
    ...page,
    words: [...page.words, ...words].sort((a, b) => a.order - b.order),
    rules: page.rules.filter(({ box }) => stays(box)),
    fills: page.fills.filter(({ box }) => stays(box)),
    figures: page.figures.filter(stays),
  };
}
