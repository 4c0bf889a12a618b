// The driver of layout: find the regions, prove each aligned one or give it as printed, and name the prose.
import type { Block, Preformatted } from '../../../shared/blocks.ts';
import { indexByCentre } from '../model/box-index.ts';
import type { Finding } from '../model/finding.ts';
import type { PageWords, PlacedWord } from '../model/page-words.ts';
import { gather, partition } from '../model/sequences.ts';
import type { LayoutDecisions } from './document-layout.ts';
import { leafOf, pagesOf, type Spread } from './furniture/facing-pages.ts';
import { findingsOfLayout } from './findings.ts';
import { phrasesByLine } from './grids/cell-phrases.ts';
import { type CellGap, markContinued } from './grids/continued.ts';
import { provedGrid } from './grids/prove.ts';
import { blocksOfGrid } from './grids/table-of.ts';
import { withDropCaps } from './lines/drop-caps.ts';
import { type Vocabulary, vocabularyOf } from './lines/hyphens.ts';
import { type Line, wordsOf } from './lines/line.ts';
import { bodyStyleOf, textShare } from './lines/style.ts';
import { asPrinted } from './printed/as-printed.ts';
import { blocksOf } from './prose/blocks-of.ts';
import { codeBlockOf } from './prose/code.ts';
import { headingSizesOf } from './prose/heading-levels.ts';
import type { Aligned, Region } from './regions/region.ts';
import { regionsOf } from './regions/regions.ts';
import { turnedTextOf } from './turned-titles.ts';
import { isUpright } from '../model/turns.ts';

export interface Layout {
  blocks: Block[];
  findings: Finding[];
}

/** `sideways` holds the words that run another way and are in no aligned region. */
export function layOutUpright(
  pageWords: PageWords,
  page: number,
  decisions: LayoutDecisions,
  spread?: Spread,
): Layout & { sideways: PlacedWord[] } {
  const [level, others] = partition(pageWords.words, isUpright);
  const words = withDropCaps(level);
  const turned = turnedTextOf(others);
  const vocabulary = vocabularyOf(words, decisions.spellings);
  const regions = gather(pagesOf({ ...pageWords, words }, spread), (own) =>
    regionsOf(
      own,
      turned.standIns.filter(({ box }) => !spread || leafOf(box, spread) === own.leaf),
      turned.titles,
    ),
  );
  const rowBefore = decisions.rowBefore.get(page) ?? [];
  const parts = gather(regions, (region, at) => partsOf(region, at === 0 ? rowBefore : [], vocabulary));
  const prose = gather(regions, (region) => (region.kind === 'prose' ? region.lines : []));
  const body = bodyStyleOf(wordsOf(prose), words, decisions.bodySize);
  const sizes = prose.map(({ size }) => size);
  const blocks = blocksOf(parts, {
    body,
    documentSize: decisions.bodySize,
    sizes: decisions.headingSizes.length > 0 ? decisions.headingSizes : headingSizesOf(sizes, body.size),
    bookmarks: pageWords.bookmarks ?? [],
    slideHeight: pageWords.slide ? pageWords.height : undefined,
    figuresIn: indexByCentre(pageWords.figures, (box) => box),
    vocabulary,
    // On a scan, short lines do not show their pitch.
    typewritten: textShare(words, (word) => word.monospace || word.origin === 'ocr') > 0.9,
  });
  return {
    blocks: markContinued(blocks, rowBefore, body.size),
    findings: findingsOfLayout(regions, blocks),
    sideways: turned.leftBy(blocks),
  };
}

function partsOf(region: Region, rowBefore: readonly CellGap[], vocabulary: Vocabulary): (Line[] | Block)[] {
  if (region.kind === 'prose') return [region.lines];
  if (region.kind === 'listing') return [codeBlockOf(region.lines)];
  const attempt = provedGrid(region, rowBefore);
  if ('grid' in attempt) return blocksOfGrid(attempt, vocabulary);
  return [{ ...printedOf(region), unproved: attempt.doubt }];
}

export const printedOf = (region: Aligned): Preformatted =>
  asPrinted(
    phrasesByLine(region, 'printed').flat(),
    region.edges.across.map(({ at }) => at),
  );
