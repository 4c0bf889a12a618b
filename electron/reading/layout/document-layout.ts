// What layout decides once for a document, from a small summary of each page.
import type { PageWords } from '../model/page-words.ts';
import { gather, groupBy } from '../model/sequences.ts';
import { commonest, countOf, sumOf } from '../model/statistics.ts';
import { pagesOf, type Spread, spreadOf } from './furniture/facing-pages.ts';
import { marginLinesOf, marginsOf, turnsWithMargins } from './furniture/furniture.ts';
import {
  type MarginLine,
  marginLineOf,
  type RunningPlace,
  runningPlacesIn,
  SHORT_DOCUMENT,
} from './furniture/running-lines.ts';
import { decideSpellings, type Spellings, type SpellingSummary, summariseSpelling } from './lines/hyphens.ts';
import { phrasesOf } from './lines/phrases.ts';
import { headingSizesOf } from './prose/heading-levels.ts';
import { stampsIn } from './stray-text.ts';
import { roundSize, sizeOf } from './lines/style.ts';
import { type CellGap, lastRowOf } from './grids/continued.ts';
import { isSlanted, isUpright, mainTurn, turned } from '../model/turns.ts';

/** Of the pages. Lower takes the stamps on some of a batch of invoices; higher fails at a cover or a plate. */
const MIN_WATERMARKED = 0.8;

/** Of the sheets. Where so many are numbered spreads, the others need not be numbered. */
const MIN_SPREADS = 0.5;

export interface LayoutSummary {
  page: number;
  /** The size of most of its text, and how many characters it has. */
  size: number;
  characters: number;
  /** The sizes of its lines of words. */
  sizes: number[];
  margins: MarginLine[];
  /** Set if it may be two facing pages, with the margins that they would have. */
  facing?: Pick<Spread, 'numbered'> & { margins: MarginLine[] };
  /** The texts of its large slanted labels. */
  stamps: string[];
  spelling: SpellingSummary;
  /** The gaps in its last row of text, if that looks like a row of a table. */
  lastRow: CellGap[];
}

export interface LayoutDecisions {
  /** 0 if no page has text. */
  bodySize: number;
  /** From the largest. */
  headingSizes: number[];
  /** By page: where its running headers, footers and page numbers stand. */
  running: Map<number, RunningPlace[]>;
  /** What a page that is read by OCR compares its margins with. */
  sampledMargins: MarginLine[];
  /** Its sheets are mostly facing pages. */
  hasSpreads: boolean;
  watermarks: Set<string>;
  spellings: Spellings;
  /** By page: the last row of the page before, where that may end in a table. */
  rowBefore: Map<number, CellGap[]>;
}

export function summariseLayout(pageWords: PageWords, page: number): LayoutSummary {
  const main = mainTurn(pageWords.words);
  const upright = turned(pageWords, main);
  const { words } = upright;
  const phrases = phrasesOf(words.filter(isUpright));
  const size = sizeOf(words);
  const rows = turnsWithMargins(main).map((turn) => ({
    turn,
    rows: marginsOf(turn === main ? upright : pageWords).rows,
  }));
  const footers = new Set(
    gather(rows[0]?.rows ?? [], (row) =>
      row.side === 'footer' && row.stance !== 'tied' && (row.folio || row.phrases.length < 3) ? row.line.words : [],
    ),
  );
  const spread = spreadOf(upright);
  return {
    page,
    size,
    characters: sumOf(words, (word) => word.text.length),
    sizes: [...new Set(phrases.filter(({ text }) => /\p{L}{3}/u.test(text)).map((phrase) => roundSize(phrase.size)))],
    margins: gather(rows, ({ turn, rows: found }) => found.map((row) => marginLineOf(row, page, turn))),
    facing: spread && {
      numbered: spread.numbered,
      margins: gather(pagesOf(upright, spread), (own) => marginLinesOf(own, page, main)),
    },
    stamps: stampsIn(words.filter(isSlanted), size),
    spelling: summariseSpelling(words),
    lastRow: lastRowOf(phrases.filter((phrase) => !footers.has(phrase.words[0]))),
  };
}

export function decideLayout(summaries: LayoutSummary[], sampledMargins: MarginLine[] = []): LayoutDecisions {
  const pages = summaries.filter((summary) => summary.characters > 0).sort((a, b) => a.page - b.page);
  const bodySize =
    commonest(
      pages,
      (summary) => summary.size,
      (summary) => summary.characters,
    ) ?? 0;
  const hasSpreads = areMostlySpreads(pages, sampledMargins);
  return {
    bodySize,
    headingSizes: headingSizesOf(recurringSizes(pages), bodySize),
    running: runningPlacesIn(
      pages.map(({ facing, margins }) => (facing && (facing.numbered || hasSpreads) ? facing.margins : margins)),
    ),
    sampledMargins,
    hasSpreads,
    watermarks: watermarksIn(pages),
    spellings: decideSpellings(pages.map((summary) => summary.spelling)),
    rowBefore: new Map(
      pages.filter(({ lastRow }) => lastRow.length > 0).map(({ page, lastRow }) => [page + 1, lastRow]),
    ),
  };
}

function areMostlySpreads(typed: readonly LayoutSummary[], sampled: readonly MarginLine[]): boolean {
  const scans = [...groupBy(sampled, ({ page }) => page).values()];
  const spreads =
    countOf(typed, ({ facing }) => facing?.numbered ?? false) + countOf(scans, ([{ leaf }]) => leaf !== undefined);
  return spreads > 0 && spreads >= MIN_SPREADS * (typed.length + scans.length);
}

/** A size that a long document uses on one page only belongs to a cover or a figure, and makes no level. */
function recurringSizes(pages: readonly LayoutSummary[]): number[] {
  const sizes = gather(pages, (summary) => summary.sizes);
  if (pages.length <= SHORT_DOCUMENT) return sizes;
  return [...groupBy(sizes, (size) => size)].filter(([, uses]) => uses.length > 1).map(([size]) => size);
}

function watermarksIn(pages: readonly LayoutSummary[]): Set<string> {
  const uses = groupBy(
    gather(pages, ({ stamps }) => [...new Set(stamps)]),
    (text) => text,
  );
  return new Set(
    [...uses].filter(([, { length }]) => length >= Math.max(2, MIN_WATERMARKED * pages.length)).map(([text]) => text),
  );
}
