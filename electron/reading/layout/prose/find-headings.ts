// Which passages are headings, and what ranks each.
import { overlapX } from '../../../../shared/geometry.ts';
import type { Bookmark } from '../../model/bookmark.ts';
import type { CuedHeading } from '../../model/cued-heading.ts';
import { gather, groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { type Line, wordsOf } from '../lines/line.ts';
import { roundSize, textShare } from '../lines/style.ts';
import { isSectionNumber } from '../lines/tokens.ts';
import { DEEPEST, levelsOfHeadings } from './heading-levels.ts';
import { type HeadingContext, isHeading, MIN_LARGER } from './headings.ts';
import { isBlock, type Part, type Passage, passageOf } from './paragraphs.ts';
import { slideTitleOf } from './slides.ts';
import { headingRoleOf, MOST_HEADING_LINES, withBookmarks } from './stated-headings.ts';

/** In ems between baselines. Lower leaves a loosely set title in pieces; higher joins an empty section to the next. */
const MAX_WRAP_STEP = 1.45;

export interface OutlineContext extends HeadingContext {
  /** The sizes of the document's headings that are larger than its body, from the largest. */
  sizes: readonly number[];
  bookmarks: readonly Bookmark[];
  /** Set if the page is a slide. */
  slideHeight?: number;
}

export type Rank = Pick<CuedHeading, 'level' | 'cues'>;

/** In the parts that it returns, each heading is one passage. */
export function findHeadings(
  found: readonly Part[],
  context: OutlineContext,
): { parts: Part[]; ranks: Map<Passage, Rank> } {
  const pieces = withBookmarks(found, context.bookmarks);
  const headings = new Set(
    pieces.filter((passage, index): passage is Passage => {
      if (isBlock(passage)) return false;
      const before = pieces[index - 1];
      const previous = before && !isBlock(before) ? before : undefined;
      return passage.bookmark !== undefined || isHeading({ previous, passage, next: pieces[index + 1] }, context);
    }),
  );
  const isPiece = (part: Part): part is Passage => !isBlock(part) && headings.has(part) && !part.bookmark;
  const parts = groupWhile(
    pieces,
    (upper, lower, { length }) =>
      isPiece(upper) && isPiece(lower) && length < MOST_HEADING_LINES && wraps(upper, lower, context.body.size),
  ).map((group) => {
    if (group.length === 1) return group[0];
    const passages = group as Some<Passage>;
    const whole = passageOf(gather(passages, ({ lines }) => lines) as Some<Line>, passages[0].column);
    for (const passage of passages) headings.delete(passage);
    headings.add(whole);
    return whole;
  });
  const title = context.slideHeight ? slideTitleOf(parts, headings, context.slideHeight, context.body) : undefined;
  return { parts, ranks: ranksOf([...(title ? headings.add(title) : headings)], title, context.sizes) };
}

/** A title is often broken by hand, long before its line is full. */
function wraps(upper: Passage, lower: Passage, bodySize: number): boolean {
  const [end, start] = [lastOf(upper.lines), lower.lines[0]];
  const step = (start.baseline - end.baseline) / start.size;
  return (
    start.size >= MIN_LARGER * bodySize &&
    roundSize(end.size) === roundSize(start.size) &&
    lastOf(end.words).font === start.words[0].font &&
    lastOf(end.words).colour === start.words[0].colour &&
    headingRoleOf(upper.lines) === headingRoleOf(lower.lines) &&
    step > 0 &&
    step < MAX_WRAP_STEP &&
    overlapX(end.box, start.box) > 0 &&
    !/[.?!]$/.test(end.text) &&
    !isSectionNumber(start.words[0].text)
  );
}

function ranksOf(
  headings: readonly Passage[],
  title: Passage | undefined,
  sizes: readonly number[],
): Map<Passage, Rank> {
  const cues = headings.map((heading) => cuesOf(heading, heading === title));
  const bySize = levelsOfHeadings(
    headings.map(({ lines }) => lines[0]),
    sizes,
  );
  const stated = cues.map(({ bookmark, tag, slideTitle }) => bookmark?.length ?? (slideTitle ? 1 : tag));
  return new Map(
    headings.map((heading, index) => {
      const own = cues[index]!;
      // What the file says of one heading holds for those that are set like it, and is a bound for smaller ones.
      const bounds = cues.flatMap(({ size, bold, slideTitle }, other) => {
        const level = stated[other];
        if (level === undefined || (size < own.size && !slideTitle)) return [];
        return size === own.size && bold === own.bold && !slideTitle ? level : level + 1;
      });
      const level = stated[index] ?? Math.max(bySize[index]!, ...bounds);
      return [heading, { level: Math.min(DEEPEST, Math.max(1, level)), cues: own }];
    }),
  );
}

function cuesOf({ lines, bookmark }: Passage, slideTitle: boolean): Rank['cues'] {
  const words = wordsOf(lines);
  const role = headingRoleOf(lines);
  return {
    size: roundSize(lines[0].size),
    ...(textShare(words, (word) => word.bold) > 0.5 && { bold: true }),
    ...(textShare(words, (word) => word.italic) > 0.5 && { italic: true }),
    ...(words[0]!.origin === 'ocr' && { ocr: true }),
    ...(bookmark && { bookmark }),
    ...(role && role !== 'H' && { tag: role === 'Title' ? 0 : Number(role[1]) }),
    ...(slideTitle && { slideTitle }),
  };
}
