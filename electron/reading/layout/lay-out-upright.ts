import type { Block } from '../../../shared/blocks.ts';
import { indexByCentre } from '../model/box-index.ts';
import type { Finding } from '../model/finding.ts';
import type { PlacedWord, PageWords } from '../model/page-words.ts';
import { partition } from '../model/sequences.ts';
import type { LayoutDecisions } from './document-layout.ts';
import { withDrawnBullets } from './lines/drawn-bullets.ts';
import { withDropCaps } from './lines/drop-caps.ts';
import { vocabularyOf } from './lines/hyphens.ts';
import { lineOf } from './lines/line.ts';
import { phrasesOf } from './lines/phrases.ts';
import { orderOfFile, type Piece, pieceOfLine } from './order/piece.ts';
import { inReadingOrder } from './order/reading-order.ts';
import { readsRightToLeft } from './scripts.ts';
import { blocksOf } from './structure/blocks-of.ts';
import { headingSizesOf } from './structure/heading-levels.ts';
import { findListings } from './structure/listings.ts';
import { bodyStyleOf, sizeOf, textShare } from './structure/style.ts';
import { withAlignedAreas } from './tables/aligned-tables.ts';
import { pieceOfArea } from './tables/area-pieces.ts';
import type { Area } from './tables/areas.ts';
import { markContinued, withContinuation } from './tables/continued.ts';
import { edgesOf } from './tables/edges.ts';
import { findRuledAreas } from './tables/ruled-tables.ts';
import { findingsOfTables } from './tables/table-of.ts';
import { turnedTextOf } from './tables/turned-titles.ts';
import { isUpright } from './turns.ts';

export interface Layout {
  blocks: Block[];
  findings: Finding[];
}

/** `sideways` holds the words that run another way and are in no table. */
export function layOutUpright(
  pageWords: PageWords,
  page: number,
  decisions: LayoutDecisions,
): Layout & { sideways: PlacedWord[] } {
  const [level, others] = partition(pageWords.words, isUpright);
  const words = withDropCaps(level);
  const turned = turnedTextOf(others);
  const vocabulary = vocabularyOf(words, decisions.spellings);
  const orderOf = orderOfFile(words);
  const edges = edgesOf(pageWords);
  const figuresIn = indexByCentre(pageWords.figures, (box) => box);
  const asPiece = (area: Area): Piece => pieceOfArea(area, orderOf, vocabulary);

  const { listings, rest: unlisted } = findListings(words, pageWords.rules, orderOf);
  const rowBefore = decisions.rowBefore.get(page) ?? [];
  const framed = findRuledAreas([...unlisted, ...turned.standIns], edges, figuresIn, sizeOf(words));
  const { areas, rest } = withContinuation(framed, rowBefore, edges);
  const loose = rest.filter(isUpright);
  const body = bodyStyleOf(loose, words, decisions.bodySize);
  const phrases = withDrawnBullets(phrasesOf(loose), pageWords);
  const titles = rest.filter((word) => turned.titles.has(word)).map((word) => lineOf([word]));
  const pieces = [...phrases, ...titles].map((line) => pieceOfLine(line, orderOf));
  const { regions, findings } = inReadingOrder(
    [...pieces, ...listings, ...areas.map(asPiece)],
    { em: body.size, rightToLeft: readsRightToLeft(words) },
    (column) => withAlignedAreas(column, edges, figuresIn, asPiece).filter(({ line }) => !line?.words[0].turnedBox),
  );
  const blocks = blocksOf(regions, {
    body,
    documentSize: decisions.bodySize,
    sizes:
      decisions.headingSizes.length > 0
        ? decisions.headingSizes
        : headingSizesOf(
            phrases.map((line) => line.size),
            body.size,
          ),
    figuresIn,
    vocabulary,
    // On a scan, short lines do not show their pitch.
    typewritten: textShare(words, (word) => word.monospace || word.origin === 'ocr') > 0.9,
  });
  return {
    blocks: markContinued(blocks, rowBefore),
    findings: [...findings, ...findingsOfTables(blocks.filter((block) => block.kind === 'table'))],
    sideways: turned.leftBy(blocks),
  };
}
