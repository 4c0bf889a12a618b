// What layout decides once for a document, from a small summary of each page.
import type { PageWords } from '../model/page-words.ts';
import { gather, groupBy } from '../model/sequences.ts';
import { commonest, sumOf } from '../model/statistics.ts';
import { phrasesOf } from './lines/phrases.ts';
import { furnitureIn, keyOf, marginsOf } from './structure/furniture.ts';
import { MIN_LARGER } from './structure/headings.ts';
import { roundSize, sizeOf } from './structure/style.ts';
import { type CellGap, lastRowOf } from './tables/continued.ts';
import { isUpright, mainTurn, turned } from './turns.ts';

/** In pages. A running line comes back on the next page, or on the next but one in a book. */
const REPEAT_REACH = 2;
/** Of the larger size. Headings closer than this are one level. */
const SAME_LEVEL = 0.06;
/** The deepest level is left for headings in the body's size. */
const MOST_SIZES = 5;
/** In pages. Too few to expect anything to come three times. */
const SHORT_DOCUMENT = 4;

export interface LayoutSummary {
  page: number;
  /** The size of most of its text, and how many characters it has. */
  size: number;
  characters: number;
  /** The sizes of its lines of words. */
  sizes: number[];
  /** The keys of the lines in its top and bottom margins. */
  marginal: string[];
  /** The gaps in its last row of text, if that looks like a row of a table. */
  lastRow: CellGap[];
}

export interface LayoutDecisions {
  /** 0 if no page has text. */
  bodySize: number;
  /** From the largest. */
  headingSizes: number[];
  /** The keys of running headers and footers. */
  repeated: Set<string>;
  /** By page: the last row of the page before, where that may end in a table. */
  rowBefore: Map<number, CellGap[]>;
}

export function summariseLayout(pageWords: PageWords, page: number): LayoutSummary {
  const { words, height } = turned(pageWords, mainTurn(pageWords.words));
  const phrases = phrasesOf(words.filter(isUpright));
  const size = sizeOf(words);
  const margins = marginsOf(phrases, height);
  const marginal = gather(margins, ({ side, rows }) =>
    rows
      .flat()
      .slice(0, 12)
      .map((phrase) => keyOf(side, phrase)),
  );
  const furniture = new Set(
    gather(furnitureIn(margins, new Set(marginal), size), (line) => (line.phrases.length < 3 ? line.phrases : [])),
  );
  return {
    page,
    size,
    characters: sumOf(words, (word) => word.text.length),
    sizes: [...new Set(phrases.filter(({ text }) => /\p{L}{3}/u.test(text)).map((phrase) => roundSize(phrase.size)))],
    marginal,
    lastRow: lastRowOf(phrases.filter((phrase) => !furniture.has(phrase))),
  };
}

export function decideLayout(summaries: LayoutSummary[]): LayoutDecisions {
  const pages = summaries.filter((summary) => summary.characters > 0).sort((a, b) => a.page - b.page);
  const bodySize =
    commonest(
      pages,
      (summary) => summary.size,
      (summary) => summary.characters,
    ) ?? 0;
  return {
    bodySize,
    headingSizes: headingSizesOf(recurringSizes(pages), bodySize),
    repeated: repeatedIn(pages),
    rowBefore: new Map(
      pages.filter(({ lastRow }) => lastRow.length > 0).map(({ page, lastRow }) => [page + 1, lastRow]),
    ),
  };
}

export function headingSizesOf(sizes: readonly number[], bodySize: number): number[] {
  const levels: number[] = [];
  for (const size of [...new Set(sizes)].sort((a, b) => b - a)) {
    if (size >= MIN_LARGER * bodySize && size < (1 - SAME_LEVEL) * (levels.at(-1) ?? Infinity)) levels.push(size);
  }
  // A cover has many sizes of its own, so where there are too many, the largest share the first level.
  return levels.slice(-MOST_SIZES);
}

/** A size that a long document uses on one page only belongs to a cover or a figure, and makes no level. */
function recurringSizes(pages: readonly LayoutSummary[]): number[] {
  const sizes = gather(pages, (summary) => summary.sizes);
  if (pages.length <= SHORT_DOCUMENT) return sizes;
  return [...groupBy(sizes, (size) => size)].filter(([, uses]) => uses.length > 1).map(([size]) => size);
}

function repeatedIn(pages: readonly LayoutSummary[]): Set<string> {
  const lastSeen = new Map<string, number>();
  const repeats = new Map<string, number>();
  for (const { page, marginal } of pages) {
    for (const key of new Set(marginal)) {
      if (page - (lastSeen.get(key) ?? -Infinity) <= REPEAT_REACH) repeats.set(key, (repeats.get(key) ?? 0) + 1);
      lastSeen.set(key, page);
    }
  }
  // In a longer document, two neighbouring pages can start alike by chance.
  const needed = pages.length > SHORT_DOCUMENT ? 2 : 1;
  return new Set([...repeats].filter(([, count]) => count >= needed).map(([key]) => key));
}
