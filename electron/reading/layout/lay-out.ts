import type { Block, Furniture, Table } from '../../../shared/blocks.ts';
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import { type Box, grown } from '../../../shared/geometry.ts';
import { indexByCentre } from './box-index.ts';
import { type CellGap, headingSizesOf, type LayoutDecisions } from './document-layout.ts';
import { withDropCaps } from './lines/drop-caps.ts';
import { vocabularyOf } from './lines/hyphens.ts';
import { joinLines } from './lines/join-lines.ts';
import { joined, wordsOf } from './lines/line.ts';
import { phrasesOf } from './lines/phrases.ts';
import { orderOfFile, type Piece } from './order/piece.ts';
import { inReadingOrder } from './order/reading-order.ts';
import { readsRightToLeft } from './scripts.ts';
import { gather, groupBy, partition } from './sequences.ts';
import type { Sheet } from './sheet.ts';
import { slantedBlocks } from './stray-text.ts';
import { blocksOf } from './structure/blocks-of.ts';
import { furnitureIn, marginsOf, type Side } from './structure/furniture.ts';
import { styleOf, textShare } from './structure/style.ts';
import { findAlignedTables } from './tables/aligned-tables.ts';
import type { Grid } from './tables/cells.ts';
import { edgesOf } from './tables/edges.ts';
import { findRuledTables } from './tables/ruled-tables.ts';
import { diagnoseTables, tableOf } from './tables/table-of.ts';
import { boxTurnedBack, isSlanted, isUpright, mainTurn, turned, turnedBack, turnOf } from './turns.ts';

export interface Layout {
  blocks: Block[];
  diagnoses: Diagnosis[];
}

export function layOut(sheet: Sheet, page: number, decisions: LayoutDecisions): Layout {
  const [slanted, straight] = partition(sheet.words, isSlanted);
  const main = mainTurn(straight);
  const layouts = [...groupBy(straight, turnOf)]
    .sort(([a], [b]) => Number(b === main) - Number(a === main))
    .map(([turn, words]) => {
      const upright = turned({ ...sheet, words }, turn);
      const { blocks, diagnoses } = layOutUpright(upright, page, decisions);
      return {
        blocks: blocks.map((block) => turnedBack(block, turn, upright)),
        diagnoses: diagnoses.map((found) => ({
          ...found,
          regions: found.regions.map((box) => boxTurnedBack(box, turn, upright)),
        })),
      };
    });
  return {
    blocks: [...gather(layouts, (layout) => layout.blocks), ...slantedBlocks(slanted, styleOf(straight).size)],
    diagnoses: gather(layouts, (layout) => layout.diagnoses),
  };
}

function layOutUpright(sheet: Sheet, page: number, decisions: LayoutDecisions): Layout {
  const words = withDropCaps(sheet.words.filter(isUpright));
  const vocabulary = vocabularyOf(words);
  const edges = edgesOf(sheet);
  const orderOf = orderOfFile(words);
  const { grids, rest } = findRuledTables(words, edges, sheet.figures);
  const body = styleOf(rest.length > 40 ? rest : words);
  const phrases = phrasesOf(rest);
  const furniture = furnitureIn(marginsOf(phrases, sheet.height), decisions.repeated, body.size);
  const marginal = new Set(gather(furniture, (line) => line.phrases));

  const pieceOf = (grid: Grid): Piece => {
    const [first] = wordsOf(gather(grid.cells, (cell) => cell.phrases));
    return { box: grid.box, order: first ? orderOf(first) : 0, table: tableOf(grid, vocabulary) };
  };
  const withTables = (column: Piece[]): Piece[] => {
    const found = findAlignedTables(column, edges, sheet.figures);
    const taken = new Set(gather(found, ({ pieces }) => pieces));
    return [...column.filter((piece) => !taken.has(piece)), ...found.map(({ grid }) => pieceOf(grid))];
  };
  const pieces = phrases
    .filter((line) => !marginal.has(line))
    .map((line): Piece => ({ box: line.box, order: orderOf(line.words[0]), line }));
  const { regions, diagnoses } = inReadingOrder(
    [...pieces, ...grids.map(pieceOf)],
    { em: body.size, rightToLeft: readsRightToLeft(words) },
    withTables,
  );
  const figuresIn = indexByCentre(sheet.figures, (box) => box);
  const blocks = blocksOf(regions, {
    body,
    sizes:
      decisions.headingSizes.length > 0
        ? decisions.headingSizes
        : headingSizesOf(
            phrases.map((line) => line.size),
            body.size,
          ),
    figuresNear: (box: Box) => figuresIn(grown(box, 150)),
    vocabulary,
    typewritten: textShare(words, (word) => word.monospace) > 0.9,
  });
  if (blocks[0]?.kind === 'table' && carriesOn(blocks[0], decisions.rowBefore.get(page))) blocks[0].continued = true;

  const furnitureAt = (side: Side): Furniture[] =>
    furniture
      .filter((line) => line.side === side)
      .map(({ role, phrases: parts }) => {
        const line = joined(parts);
        return { kind: 'furniture', role, box: line.box, words: joinLines([line], vocabulary) };
      });
  return {
    blocks: [...furnitureAt('header'), ...blocks, ...furnitureAt('footer')],
    diagnoses: [...diagnoses, ...diagnoseTables(blocks.filter((block) => block.kind === 'table'))],
  };
}

function carriesOn(table: Table, rowBefore: readonly CellGap[] = []): boolean {
  const edges = table.cells.filter((cell) => cell.column > 0).map((cell) => cell.box[0]);
  return (
    2 * rowBefore.length >= table.columns &&
    rowBefore.every(([from, to]) => edges.some((x) => from - 5 <= x && x <= to + 5))
  );
}
