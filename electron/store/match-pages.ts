// Finds a page again in a changed file, by its words and failing that by its place.
import { crc32 } from 'node:zlib';

/** Shares of a page's marks that another page has. Below `LIKELY` it is another page; a stamp leaves more than `SURE`. */
const LIKELY = 0.5;
const SURE = 0.9;
/** A mark on more pages than this tells none of them apart, and following it would take quadratic time. */
const COMMON_PAGES = 50;
/** About eight words. Fewer could be the same in an unrelated file by chance. */
const LEAST_TELLING_MARKS = 15;

export interface MarkedPage {
  page: number;
  /** Hashes of its words and of each pair of neighbours. */
  marks: number[];
}

export function marksOf(text: string): number[] {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [
    ...new Set(words.flatMap((word, at) => (at > 0 ? [crc32(word), crc32(`${words[at - 1]} ${word}`)] : crc32(word)))),
  ];
}

/** What is known of the two files: one `replaced` the other, it only has the `same-path`, or it has `another-path`. */
export type Kinship = 'replaced' | 'same-path' | 'another-path';

export interface Search {
  kinship: Kinship;
  /** How many more pages the new file has. */
  growth: number;
  /** Take every page that it may be, rather than the likeliest. */
  cautious: boolean;
}

export function pageMatcher(candidates: readonly MarkedPage[]): (former: MarkedPage, search: Search) => number[] {
  const pagesWith = new Map<number, number[]>();
  for (const { page, marks } of candidates) {
    for (const mark of marks)
      pagesWith
        .set(mark, pagesWith.get(mark) ?? [])
        .get(mark)!
        .push(page);
  }
  return ({ page, marks }, { kinship, growth, cautious }) => {
    const telling = marks.map((mark) => pagesWith.get(mark) ?? []).filter(({ length }) => length <= COMMON_PAGES);
    const shared = new Map<number, number>();
    for (const other of telling.flat()) shared.set(other, (shared.get(other) ?? 0) + 1);
    const most = shared.values().reduce((a, b) => Math.max(a, b), 0);
    const share = most / (telling.length || 1);
    const nearestFirst = (pages: number[]): number[] => pages.sort((a, b) => Math.abs(a - page) - Math.abs(b - page));
    const best = nearestFirst([...shared.keys()].filter((other) => shared.get(other) === most));
    const byWords = share < LIKELY ? [] : growth === 0 && best[0] === page ? [page] : best;
    if (kinship === 'another-path') return share >= SURE && telling.length >= LEAST_TELLING_MARKS ? byWords : [];

    const [first, last] = [page + Math.min(0, growth), page + Math.max(0, growth)];
    const trustsPlace = share < SURE && (kinship === 'replaced' || telling.length === 0);
    const byPlace = trustsPlace
      ? candidates.flatMap((one) => (one.page >= first && one.page <= last ? one.page : []))
      : [];
    const found = [...new Set([...byWords, ...nearestFirst(byPlace)])];
    return cautious ? found : found.slice(0, 1);
  };
}
