// Two columns that were read across as one paragraph: a gap runs down through it, or the file draws its halves apart.
import { type Box, boxAround } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import type { PageWords } from '../model/page-words.ts';
import { gather, groupWhile } from '../model/sequences.ts';
import { countOf } from '../model/statistics.ts';
import type { Check, SeenLine, Segment } from './checked-page.ts';
import { isWordy } from './figures.ts';

/** In ems. The edges of a column's lines differ less. Justified prose has wide gaps, but they fall anywhere. */
const SAME_EDGE = 0.25;
/** Of a segment's characters. */
const MIN_LETTERS = 0.75;
/** In lines of one paragraph. Fewer can be halved by a formula or a link that is drawn later. */
const FEWEST_HALVED = 3;
/** In glyphs drawn between two neighbouring words: more than a change of font puts there. */
const FAR_APART = 40;

export const zipped: Check = ({ lines, source }) => {
  const orderOf = ordersIn(source);
  return groupWhile(lines, (a, b) => a.block === b.block)
    .filter((passage) => hasGutter(passage) || isHalved(passage, orderOf))
    .map((passage): Finding => ({ kind: 'zipped-columns', regions: [boxAround(passage)] }));
};

function hasGutter(passage: readonly SeenLine[]): boolean {
  const split = passage.filter(({ segments }) => segments.length > 1);
  return split.slice(1).some((line, index) => shareAGutter(split[index]!, line));
}

/** Two lines of text on each side. Read across, a term with its meaning or a title with its page is still right. */
function shareAGutter(upper: SeenLine, lower: SeenLine): boolean {
  return splitsOf(upper).some(([above, right]) =>
    splitsOf(lower).some(([below, next]) => {
      const terms = above.words.length === 1 && below.words.length === 1 && !/^[(\p{Ll}]/u.test(below.text);
      const justified =
        right.words.length + next.words.length === 2 && Math.abs(right.box[2] - next.box[2]) < SAME_EDGE * upper.em;
      return !terms && !justified && Math.abs(right.box[0] - next.box[0]) < SAME_EDGE * upper.em;
    }),
  );
}

/** Pairs of neighbouring segments, both mostly letters, which leaders and formulae are not. */
function splitsOf({ segments }: SeenLine): [Segment, Segment][] {
  const isText = ({ text }: Segment): boolean =>
    isWordy(text) && text.replace(/[^\p{L}\d ]/gu, '').length > MIN_LETTERS * text.length;
  // Each choice of a form is whole by itself.
  if (segments.every(({ text }) => /[☐☒]/.test(text))) return [];
  // In a justified line every gap is wide.
  if (segments.length > 2 && segments.every(({ words }) => words.length === 1)) return [];
  return segments
    .slice(1)
    .flatMap((right, index): [Segment, Segment][] =>
      isText(right) && isText(segments[index]!) ? [[segments[index]!, right]] : [],
    );
}

/** When the file draws the word in a box. */
function ordersIn({ words }: PageWords): (box: Box) => number {
  const keyOf = (box: Box): number => Math.round(4 * box[0]) * 2 ** 16 + Math.round(4 * box[1]);
  const orders = new Map<number, number>();
  for (const { box, order, origin } of words)
    if (origin === 'glyphs') orders.set(keyOf(box), order);
    else orders.delete(keyOf(box));
  return (box) => orders.get(keyOf(box)) ?? NaN;
}

/** Line after line changes at one place to text that the file draws much later. */
function isHalved(passage: readonly SeenLine[], orderOf: (box: Box) => number): boolean {
  if (passage.length < FEWEST_HALVED) return false;
  const seams = gather(passage, ({ segments, em }) => {
    const words = gather(segments, (segment) => segment.words);
    const orders = words.map(({ box }) => orderOf(box));
    const jumps = words.filter(
      (_, at) => at > 0 && Math.abs(orders[at]! - orders[at - 1]!) > FAR_APART + words[at - 1]!.text.length,
    );
    return jumps.length === 1 && words.indexOf(jumps[0]!) > 1 ? [jumps[0]!.box[0] / em] : [];
  });
  return seams.some((x) => countOf(seams, (other) => Math.abs(other - x) < SAME_EDGE / 2) >= FEWEST_HALVED);
}
