import type { Block } from '../../../shared/blocks.ts';
import type { QuarterTurn } from '../../../shared/geometry.ts';
import type { PageWords } from '../model/page-words.ts';
import { gather, groupBy, partition } from '../model/sequences.ts';
import { median } from '../model/statistics.ts';
import type { LayoutDecisions } from './document-layout.ts';
import { layOutUpright, type Layout } from './lay-out-upright.ts';
import { slantedBlocks } from './structure/stray-text.ts';
import { boxTurnedBack, isSlanted, mainTurn, turned, turnedBack, turnOf } from './turns.ts';

/** In words. Less text that runs another way is a label or a note in the margin, and has no headings. */
const MIN_OWN_PAGE = 40;

/** Lays out the text that runs the page's main way, and then whatever runs another way. */
export function layOut(pageWords: PageWords, page: number, decisions: LayoutDecisions): Layout {
  const [slanted, straight] = partition(pageWords.words, isSlanted);
  const main = mainTurn(straight);
  const upright = turned({ ...pageWords, words: straight }, main);
  const { sideways, ...first } = layOutUpright(upright, page, decisions);
  const others = [...groupBy(sideways, turnOf)].map(([turn, words]) => {
    const side = turned({ ...upright, words }, turn);
    const { blocks, findings } = layOutUpright(side, page, decisions);
    return layoutTurnedBack(
      { blocks: words.length < MIN_OWN_PAGE ? blocks.map(asLabel) : blocks, findings },
      turn,
      side,
    );
  });
  const [body, footers] = partition(
    first.blocks,
    (block) => block.kind !== 'furniture' || block.box[1] < upright.height / 2,
  );
  const { blocks, findings } = layoutTurnedBack(
    {
      blocks: [...body, ...gather(others, (other) => other.blocks), ...footers],
      findings: gather([first, ...others], (layout) => layout.findings),
    },
    main,
    upright,
  );
  const stamps =
    slanted.length > 0
      ? slantedBlocks(slanted, decisions.bodySize || median(pageWords.words.map((word) => word.size)))
      : [];
  return { blocks: [...blocks, ...stamps], findings };
}

const asLabel = (block: Block): Block =>
  block.kind === 'heading' ? { kind: 'paragraph', box: block.box, words: block.words } : block;

const layoutTurnedBack = ({ blocks, findings }: Layout, turn: QuarterTurn, upright: PageWords): Layout => ({
  blocks: blocks.map((block) => turnedBack(block, turn, upright)),
  findings: findings.map((found) => ({
    ...found,
    regions: found.regions.map((box) => boxTurnedBack(box, turn, upright)),
  })),
});
