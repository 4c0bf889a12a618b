// A line that wraps is stored right before its next. Where the text parts the two, something was read in between.
import { wordsOfBlock } from '../../../shared/blocks.ts';
import { type Box, centreX, union } from '../../../shared/geometry.ts';
import type { PlacedWord } from '../model/page-words.ts';
import { gather, groupWhile, lastOf, type Some } from '../model/sequences.ts';
import type { Check } from './checked-page.ts';

/** In ems. A wider gap in a line is between cells. */
const WIDEST_SPACE = 1.25;
/** In ems between baselines. Lower misses loosely set paragraphs; higher takes the next row for the next line. */
const MAX_STEP = 1.6;
/** In ems: the indent of a first line, or the hang of a list's item. */
const MAX_INDENT = 2.5;
/** In words of both lines. Fewer are two labels or units, one under the other. */
const FEWEST_WORDS = 4;

type Stretch = Some<PlacedWord>;

export const wrappedLines: Check = ({ blocks, source }) => {
  const stretches = groupWhile(
    source.words.filter(({ origin, angle }) => origin === 'glyphs' && angle === 0),
    (a, b) =>
      Math.abs(a.baseline - b.baseline) < a.size / 2 &&
      b.box[0] > a.box[0] &&
      b.box[0] - a.box[2] < WIDEST_SPACE * a.size,
  );
  const breaks = stretches.slice(1).flatMap((lower, index) => {
    const upper = stretches[index]!;
    return wraps(upper, lower) ? [{ end: lastOf(upper).box, start: lower[0].box }] : [];
  });
  if (breaks.length === 0) return [];
  const text = gather(blocks, (block) =>
    block.kind === 'furniture' || block.kind === 'code' ? [] : wordsOfBlock(block),
  );
  const places = new Map(text.map(({ box }, place) => [box, place]));
  const regions = breaks.flatMap(({ end, start }): Box[] => {
    const [from, to] = [places.get(end), places.get(start)];
    return from === undefined || to === undefined || to === from + 1 ? [] : [union(end, start)];
  });
  return regions.length > 0 ? [{ kind: 'parted-lines', regions }] : [];
};

function wraps(upper: Stretch, lower: Stretch): boolean {
  const [first, end, start] = [upper[0], lastOf(upper), lower[0]];
  const step = (start.baseline - end.baseline) / end.size;
  if (step < 0.8 || step > MAX_STEP || start.size !== end.size || upper.length + lower.length < FEWEST_WORDS)
    return false;
  const offCentre = centreX(union(first.box, end.box)) - centreX(union(start.box, lastOf(lower).box));
  return (
    (Math.abs(start.box[0] - first.box[0]) < MAX_INDENT * end.size || Math.abs(offCentre) < end.size) &&
    /\p{LC}{2}[-,]?$/u.test(end.text) &&
    /^\p{Ll}{2}/u.test(start.text)
  );
}
