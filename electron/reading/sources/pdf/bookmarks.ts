// The file's outline. It is only evidence, so a fault here never fails a page.
import { transformBox } from '../../../../shared/matrix.ts';
import type { Bookmark } from '../../model/bookmark.ts';
import type { Catalog, CorePage, Destination, OutlineItem } from './core/internals.ts';
import { frameOf } from './page-frame.ts';

/** In characters. A longer one is a paragraph in a heading's style. */
const LONGEST = 300;
/** On one page. More are an index of parts or symbols, and each is sought in all the page's text. */
const MOST_ON_PAGE = 100;
/** In levels. Word has nine. */
const DEEPEST = 12;
/** Where each kind of destination has its top (ISO 32000-1, table 151). */
const TOP_AT: Record<string, number | undefined> = { XYZ: 3, FitH: 2, FitBH: 2, FitR: 5 };

type Entry = Omit<Bookmark, 'top'> & { destination: Destination };

const outlines = new WeakMap<Catalog, Map<string, Entry[]>>();

export function bookmarksOf(page: CorePage): Bookmark[] {
  const { catalog } = page.pdfManager.pdfDocument;
  const byPage = outlines.get(catalog) ?? entriesOf(catalog);
  outlines.set(catalog, byPage);
  // Some programs give the page's index in the place of its reference.
  const entries = [page.ref, page.pageIndex].flatMap((key) => byPage.get(String(key)) ?? []);
  return (entries.length > MOST_ON_PAGE ? [] : entries).map(({ text, place, destination }) => {
    const y = destination[TOP_AT[destination[1].name] ?? -1];
    if (typeof y !== 'number' || page.rotate % 180 !== 0) return { text, place };
    return { text, place, top: transformBox(frameOf(page).toShown, [0, y, 0, y])[1] };
  });
}

function entriesOf(catalog: Catalog): Map<string, Entry[]> {
  const entries: Entry[] = [];
  const add = (items: readonly OutlineItem[], above: readonly number[]): void => {
    for (const [index, { title: text, dest, items: children }] of items.entries()) {
      const place = [...above, index];
      const destination = typeof dest === 'string' ? catalog.getDestination(dest) : dest;
      if (destination && text.length <= LONGEST) entries.push({ text, place, destination });
      if (place.length < DEEPEST) add(children, place);
    }
  };
  try {
    add(catalog.documentOutline ?? [], []);
  } catch {
    return new Map();
  }
  return Map.groupBy(entries, ({ destination }) => String(destination[0]));
}
