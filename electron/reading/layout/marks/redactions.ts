// A black bar in a line stands for the words that it hides. Without it the sentence would read on as if whole, and bars
// in successive lines would pass for a gutter.
import { BAR } from '../../../../shared/blocks.ts';
import { type Box, centreY, heightOf, holdsCentre, overlapX, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre } from '../../model/box-index.ts';
import type { PageWords, PlacedWord } from '../../model/page-words.ts';
import { withWordsForShapes } from './words-for-shapes.ts';

/** In ems of the words beside it. A flatter bar is a rule, and a taller one is a picture or covers several lines. */
const LOWEST = 0.6;
const TALLEST = 1.8;
/** In ems. A bar further from the words is a bar of a chart, or a cell's shading. */
const MAX_GAP = 0.8;
/** Of its height. A shorter bar is a bullet. */
const MIN_LENGTH = 1.5;

/** `bars` are opaque and black, and `covered` is where text is hidden under something. */
export function withRedactions(page: PageWords, bars: readonly Box[], covered: readonly Box[]): PageWords {
  const long = bars.filter((box) => widthOf(box) >= MIN_LENGTH * heightOf(box));
  if (long.length === 0) return page;
  const wordsIn = indexByCentre(page.words, ({ box }) => box);
  const coveredIn = indexByCentre(covered, (box) => box);
  const added: PlacedWord[] = [];
  const used = new Set<Box>();
  for (const bar of long) {
    if (wordsIn(bar).length > 0) continue;
    const beside = wordsIn([0, bar[1], page.width, bar[3]]).filter(
      ({ box, size, angle }) =>
        angle === 0 &&
        overlapX(box, bar) > -MAX_GAP * size &&
        heightOf(bar) >= LOWEST * size &&
        heightOf(bar) <= TALLEST * size &&
        // Beside a word that stands on black, a bar is the next cell of a dark band.
        !long.some((other) => holdsCentre(other, box)),
    );
    const before = beside.findLast(({ box }) => box[0] < bar[0]);
    const after = beside.find(({ box }) => box[2] > bar[2]);
    const word = before ?? after;
    if (!word || !((before && after) || coveredIn(bar).length > 0)) continue;
    used.add(bar);
    const gap = word.size / 4;
    const box: Box = [
      before ? Math.max(bar[0], before.box[2] + gap) : bar[0],
      word.box[1],
      after ? Math.min(bar[2], after.box[0] - gap) : bar[2],
      word.box[3],
    ];
    if (added.some((other) => overlapX(other.box, box) > 0 && Math.abs(centreY(other.box) - centreY(box)) < gap))
      continue;
    added.push({
      ...word,
      text: BAR,
      box,
      order: word.order + (before ? 0.5 : -0.5),
      confidence: undefined,
      before: undefined,
    });
  }
  return added.length === 0 ? page : withWordsForShapes(page, added, [...used]);
}
