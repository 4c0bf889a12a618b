// The headings that each passage stands under.
import { type Block, markedText } from '../../../../shared/blocks.ts';
import type { ExportPage } from '../../export-job.ts';
import { headingsOf, type PageHeading } from './headings.ts';
import { Nesting } from './nesting.ts';
import type { Passage } from './passages.ts';
import { BOOKMARKS } from './schemes.ts';

export interface Place {
  /** Outermost first. */
  headings: string[];
  /** It is a heading, or the start of a slide. */
  opensSection: boolean;
}

export function placesOf(passages: readonly Passage[], title: string): Map<Passage, Place> {
  const pages = new Map(Array.from(new Set(passages.map(([{ page }]) => page)), (page) => [page, headingsOf(page)]));
  const all = [...pages.values()].flat();
  const headings = new Map<Block, PageHeading>(all.map((heading) => [heading.block, heading]));
  const nesting = new Nesting(all, title);
  const places = new Map<Passage, Place>();
  let path: PageHeading[] = [];
  let lastPage: ExportPage | undefined;
  for (const passage of passages) {
    const [{ block, page }] = passage;
    const opensSlide = block.kind !== 'furniture' && page !== lastPage && !!page.slide;
    if (block.kind !== 'furniture') lastPage = page;
    if (opensSlide) path = pathOfSlide(path, page, pages.get(page)!);
    const heading = headings.get(block);
    if (heading && !heading.cues?.slideTitle) path = nesting.after(path, heading);
    else if (heading) path = path.slice(0, path.indexOf(heading) + 1 || undefined);
    places.set(passage, { headings: path.map(({ text }) => text), opensSection: opensSlide || !!heading });
  }
  return places;
}

/** A slide's title heads all of it, wherever it is read. Only bookmarks put one slide under another. */
function pathOfSlide(
  before: readonly PageHeading[],
  { blocks }: ExportPage,
  own: readonly PageHeading[],
): PageHeading[] {
  const title = own.find(({ cues }) => cues?.slideTitle);
  if (title) {
    const above = before.filter((open) => BOOKMARKS.has(open) && BOOKMARKS.has(title) && BOOKMARKS.holds(open, title));
    return [...above, title];
  }
  // A title that several slides share may have been set aside as their header.
  const headers = blocks.flatMap((block) => (block.kind === 'furniture' ? markedText(block.words) : []));
  return before.slice(0, before.findIndex(({ text }) => headers.includes(text)) + 1);
}
