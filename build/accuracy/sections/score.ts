// Whether a chunk's headings agree with the bookmark in force at its first text.
import type { Chunk } from '../../../electron/export/formats/chunks.ts';
import { tokensOf } from '../../../electron/export/tokens.ts';
import { centreY, holdsCentre } from '../../../shared/geometry.ts';
import type { PageRecord } from '../../../shared/page-record.ts';

export interface Bookmark {
  text: string;
  page: number;
  /** In points from the top of the page, if it points to a height. */
  top?: number;
  parent?: Bookmark;
}

export interface Verdict {
  chunk: Pick<Chunk, 'headings' | 'boxes'>;
  bookmark: Bookmark;
  /** The bookmark is among its headings, and none that has ended is. */
  section: boolean;
  /** So are all the bookmarks above it, in order. */
  path: boolean;
}

type Page = Pick<PageRecord, 'page' | 'blocks'>;
/** A page, and a block of it in reading order. */
type Place = [page: number, block: number];

/** Dice's coefficient over words. Lower confuses sibling sections; higher misses a title that was shortened. */
const MIN_LIKENESS = 0.75;

/** Either side may leave out the numbering. */
const wordsOf = (text: string): string[] =>
  tokensOf(text.replace(/^(?:(?:slide|chapter|section|part) )?[\d.]+[\s:.-]+(?=\p{L})/iu, ''));

function areAlike(a: string, b: string): boolean {
  const [ours, theirs] = [wordsOf(a), wordsOf(b)];
  const shared = ours.filter((word) => theirs.includes(word)).length;
  return ours.join('') === theirs.join('') || 2 * shared >= MIN_LIKENESS * (ours.length + theirs.length);
}

/** The block that says it, whatever its kind, or else the first that it points above. */
function placeOf({ text, page, top = 0 }: Bookmark, pages: readonly Page[]): Place {
  const blocks = pages.find((each) => each.page === page)?.blocks ?? [];
  const [said] = blocks
    .filter((block) => areAlike(block.text, text))
    .sort((a, b) => Math.abs(a.box[1] - top) - Math.abs(b.box[1] - top));
  const index = said ? blocks.indexOf(said) : blocks.findIndex(({ box }) => centreY(box) > top);
  return [page, index < 0 ? blocks.length : index];
}

function startOf({ boxes }: Verdict['chunk'], pages: readonly Page[]): Place | undefined {
  for (const { page, box } of boxes) {
    const blocks = pages.find((each) => each.page === page)?.blocks ?? [];
    const index = blocks.findIndex((block) => holdsCentre(block.box, box));
    if (index >= 0 && blocks[index]!.kind !== 'heading') return [page, index];
  }
  return undefined;
}

const compare = (a: Place, b: Place): number => a[0] - b[0] || a[1] - b[1];

const lineOf = (bookmark?: Bookmark): Bookmark[] => (bookmark ? [...lineOf(bookmark.parent), bookmark] : []);

/** Chunks before the first bookmark are not judged. */
export function judge(
  chunks: readonly Verdict['chunk'][],
  pages: readonly Page[],
  bookmarks: readonly Bookmark[],
): Verdict[] {
  const placed = bookmarks
    .map((bookmark) => ({ bookmark, place: placeOf(bookmark, pages) }))
    .sort((a, b) => compare(a.place, b.place));
  return chunks.flatMap((chunk) => {
    const start = startOf(chunk, pages);
    const passed = placed.filter(({ place }) => start && compare(place, start) <= 0).map(({ bookmark }) => bookmark);
    const line = lineOf(passed.at(-1));
    if (line.length === 0) return [];
    const among = (own: readonly Bookmark[], heading: string): boolean =>
      own.some(({ text }) => areAlike(text, heading));
    // The document's title may stand over everything.
    const ended = passed.slice(passed[0]!.page === 1 ? 1 : 0);
    const isStale = chunk.headings.some((heading) => among(ended, heading) && !among(line, heading));
    const at = line.map(({ text }) => chunk.headings.findLastIndex((heading) => areAlike(text, heading)));
    const section = at.at(-1)! >= 0 && !isStale;
    const path = section && at.every((index, depth) => index >= (at[depth - 1] ?? 0));
    return { chunk, bookmark: line.at(-1)!, section, path };
  });
}
