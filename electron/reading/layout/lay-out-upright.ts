import type { Block } from '../../../shared/blocks.ts';
import { indexByCentre } from '../model/box-index.ts';
import type { Finding } from '../model/finding.ts';
import type { PlacedWord, PageWords } from '../model/page-words.ts';
import { gather, partition } from '../model/sequences.ts';
import { headingSizesOf, type LayoutDecisions } from './document-layout.ts';
import { withDrawnBullets } from './lines/drawn-bullets.ts';
import { withDropCaps } from './lines/drop-caps.ts';
import { vocabularyOf } from './lines/hyphens.ts';
import { phrasesOf } from './lines/phrases.ts';
import { orderOfFile, type Piece, pieceOfLine } from './order/piece.ts';
import { inReadingOrder } from './order/reading-order.ts';
import { readsRightToLeft } from './scripts.ts';
import { blocksOf } from './structure/blocks-of.ts';
import { furnitureBlocks, furnitureIn, marginsOf } from './structure/furniture.ts';
import { standInsFor } from './structure/stray-text.ts';
import { bodyStyleOf, textShare } from './structure/style.ts';
import { withAlignedTables } from './tables/aligned-tables.ts';
import type { Grid } from './tables/cells.ts';
import { markContinued } from './tables/continued.ts';
import { edgesOf } from './tables/edges.ts';
import { findRuledTables } from './tables/ruled-tables.ts';
import { findingsOfTables, pieceOfGrid } from './tables/table-of.ts';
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
  const [level, turned] = partition(pageWords.words, isUpright);
  const words = withDropCaps(level);
  const standIns = standInsFor(turned);
  const vocabulary = vocabularyOf(words);
  const orderOf = orderOfFile(words);
  const edges = edgesOf(pageWords);
  const figuresIn = indexByCentre(pageWords.figures, (box) => box);
  const asPiece = (grid: Grid): Piece => pieceOfGrid(grid, orderOf, vocabulary);

  const { grids, rest } = findRuledTables([...words, ...standIns.keys()], edges, figuresIn);
  const [loose, looseStandIns] = partition(rest, isUpright);
  const body = bodyStyleOf(loose, words, decisions.bodySize);
  const phrases = withDrawnBullets(phrasesOf(loose), pageWords);
  const furniture = furnitureIn(
    marginsOf(phrases, pageWords.height),
    decisions.repeated,
    Math.max(body.size, decisions.bodySize),
  );
  const marginal = new Set(gather(furniture, (line) => line.phrases));
  const pieces = phrases.filter((line) => !marginal.has(line)).map((line) => pieceOfLine(line, orderOf));
  const { regions, findings } = inReadingOrder(
    [...pieces, ...grids.map(asPiece)],
    { em: body.size, rightToLeft: readsRightToLeft(words) },
    (column) => withAlignedTables(column, edges, figuresIn, asPiece),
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
    typewritten: textShare(words, (word) => word.monospace) > 0.9,
  });
  return {
    blocks: [
      ...furnitureBlocks(furniture, 'header', vocabulary),
      ...markContinued(blocks, decisions.rowBefore.get(page)),
      ...furnitureBlocks(furniture, 'footer', vocabulary),
    ],
    findings: [...findings, ...findingsOfTables(blocks.filter((block) => block.kind === 'table'))],
    sideways: gather(looseStandIns, (standIn) => standIns.get(standIn) ?? []),
  };
}
