// A scan has no words until it is finished, and pages are finished in any order. So a few margins are read first.
import type { Box } from '../../../../shared/geometry.ts';
import type { PageWords, PlacedWord } from '../../model/page-words.ts';
import type { BoxMap } from '../../model/place-boxes.ts';
import { spreadSample } from '../../model/statistics.ts';
import { isWide, pagesOf, spreadOf } from './facing-pages.ts';
import { MARGIN, marginRowsOf, WIDE_MARGIN } from './margins.ts';
import { type MarginLine, marginLineOf } from './running-lines.ts';

/** Lower costs more OCR; higher misses the headers of short chapters. */
const PAGES_PER_SAMPLE = 8;
/** Two are needed, so that each has another to be compared with. */
const FEWEST_SAMPLES = 2;
/** They are read on one thread, before any page is finished. */
const MOST_SAMPLES = 8;

export interface ScannedPage {
  page: number;
  width: number;
  height: number;
}

export type RegionReader = (page: number, box: Box) => Promise<{ pageWords: PageWords; toPage?: BoxMap }>;

/** `scans` are in page order. A margin that cannot be read shows nothing, and its page names the cause when it is finished. */
export async function sampleMargins(scans: readonly ScannedPage[], read: RegionReader): Promise<MarginLine[]> {
  if (scans.length < FEWEST_SAMPLES) return [];
  const count = Math.min(MOST_SAMPLES, Math.max(FEWEST_SAMPLES, Math.ceil(scans.length / PAGES_PER_SAMPLE)));
  // A first page seldom has the running header. The next is always read, since a line stays until it has repeated.
  const [second, ...later] = scans.slice(scans.length > count ? 1 : 0);
  const lines: MarginLine[] = [];
  for (const scan of [second!, ...spreadSample(later, count - 1)]) lines.push(...(await readMargins(scan, read)));
  // Copies from a book start anywhere in it.
  const isBook = second !== scans[0] && lines.some(({ leaf }) => leaf !== undefined);
  return isBook ? [...(await readMargins(scans[0]!, read)), ...lines] : lines;
}

async function readMargins({ page, width, height }: ScannedPage, read: RegionReader): Promise<MarginLine[]> {
  const words: PlacedWord[] = [];
  const margin = isWide({ width, height }) ? WIDE_MARGIN : MARGIN;
  for (const top of [0, (1 - margin) * height]) {
    const strip = await read(page, [0, top, width, top + margin * height]).catch(() => undefined);
    for (const word of strip?.pageWords.words ?? [])
      words.push({ ...word, box: strip?.toPage?.(word.box) ?? word.box });
  }
  const sheet = { width, height, words, rules: [], fills: [], figures: [] };
  const spread = spreadOf(sheet);
  const pages = spread?.numbered ? pagesOf(sheet, spread) : [sheet];
  return pages.flatMap(marginRowsOf).map((row) => marginLineOf(row, page, 0));
}
