import type { Block } from '../../../shared/blocks.ts';
import type { QuarterTurn } from '../../../shared/geometry.ts';
import type { LayoutDecisions } from './document-layout.ts';
import { layOutUpright, type Layout } from './lay-out-upright.ts';
import { gather, groupBy, partition } from '../model/sequences.ts';
import type { Sheet } from '../model/page-words.ts';
import { median } from '../model/statistics.ts';
import { slantedBlocks } from './structure/stray-text.ts';
import { boxTurnedBack, isSlanted, mainTurn, turned, turnedBack, turnOf } from './turns.ts';

/** In words. Less text that runs another way is a label or a note in the margin, and has no headings. */
const MIN_OWN_PAGE = 40;

/** Lays out the text that runs the page's main way, and then whatever runs another way. */
export function layOut(sheet: Sheet, page: number, decisions: LayoutDecisions): Layout {
  const [slanted, straight] = partition(sheet.words, isSlanted);
  const main = mainTurn(straight);
  const upright = turned({ ...sheet, words: straight }, main);
  const { sideways, ...first } = layOutUpright(upright, page, decisions);
  const others = [...groupBy(sideways, turnOf)].map(([turn, words]) => {
    const side = turned({ ...upright, words }, turn);
    const { blocks, diagnoses } = layOutUpright(side, page, decisions);
    return layoutTurnedBack(
      { blocks: words.length < MIN_OWN_PAGE ? blocks.map(asLabel) : blocks, diagnoses },
      turn,
      side,
    );
  });
  const [body, footers] = partition(
    first.blocks,
    (block) => block.kind !== 'furniture' || block.box[1] < upright.height / 2,
  );
  const { blocks, diagnoses } = layoutTurnedBack(
    {
      blocks: [...body, ...gather(others, (other) => other.blocks), ...footers],
      diagnoses: gather([first, ...others], (layout) => layout.diagnoses),
    },
    main,
    upright,
  );
  const stamps =
    slanted.length > 0
      ? slantedBlocks(slanted, decisions.bodySize || median(sheet.words.map((word) => word.size)))
      : [];
  return { blocks: [...blocks, ...stamps], diagnoses };
}

const asLabel = (block: Block): Block =>
  block.kind === 'heading' ? { kind: 'paragraph', box: block.box, words: block.words } : block;

const layoutTurnedBack = ({ blocks, diagnoses }: Layout, turn: QuarterTurn, upright: Sheet): Layout => ({
  blocks: blocks.map((block) => turnedBack(block, turn, upright)),
  diagnoses: diagnoses.map((found) => ({
    ...found,
    regions: found.regions.map((box) => boxTurnedBack(box, turn, upright)),
  })),
});
