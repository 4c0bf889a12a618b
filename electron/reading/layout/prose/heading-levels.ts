// How deep each heading lies. The document's sizes and section numbers rank them, and titles set alike rank alike.
import { groupBy, groupWhile } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { isSectionNumber } from '../lines/tokens.ts';
import { MIN_LARGER } from './headings.ts';

/** Of the larger size. Headings closer than this are one level. */
const SAME_LEVEL = 0.06;
/** The same for OCR, whose sizes are estimates. */
const SAME_LEVEL_IN_OCR = 0.18;
/** The deepest level is left for headings in the body's size. */
const MOST_SIZES = 5;
export const DEEPEST = 6;

/** The sizes that open a level, from the largest. */
export function headingSizesOf(sizes: readonly number[], bodySize: number): number[] {
  const levels: number[] = [];
  for (const size of [...new Set(sizes)].sort((a, b) => b - a)) {
    if (size >= MIN_LARGER * bodySize && size < (1 - SAME_LEVEL) * (levels.at(-1) ?? Infinity)) levels.push(size);
  }
  // A cover has many sizes of its own, so where there are too many, the largest share the first level.
  return levels.slice(-MOST_SIZES);
}

/** 2 for `4.1`, and 0 for a title with no number. */
function depthOf({ words: [{ text }] }: Line): number {
  return isSectionNumber(text) ? text.split('.').filter(Boolean).length : 0;
}

const areSetAlike = (larger: Line, title: Line): boolean =>
  title.size >= (1 - (title.words[0].origin === 'ocr' ? SAME_LEVEL_IN_OCR : SAME_LEVEL)) * larger.size;

/** `titles` holds the first line of each of a page's headings. */
export function levelsOfHeadings(titles: readonly Line[], sizes: readonly number[]): number[] {
  const styles = groupWhile(
    titles.toSorted((a, b) => b.size - a.size),
    (_, title, [largest]) => areSetAlike(largest, title),
  );
  const levels = new Map<Line, number>();
  for (const alike of styles) {
    const rank = 1 + countOf(sizes, (size) => (1 - SAME_LEVEL) * size > alike[0].size);
    for (const face of groupBy(alike, (title) => title.words[0].font).values()) {
      // A title with no number ranks with the highest numbered one in its face.
      const highest = face.reduce((least, title) => Math.min(least, depthOf(title) || Infinity), Infinity);
      for (const title of face) levels.set(title, Math.max(rank, depthOf(title) || (highest < Infinity ? highest : 1)));
    }
  }
  return titles.map((title) => Math.min(DEEPEST, levels.get(title) ?? 1));
}
