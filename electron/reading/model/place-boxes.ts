// Brings boxes from the frame that layout worked in, such as a straightened scan, to the page as shown.
import type { Block, Word } from '../../../shared/blocks.ts';
import type { Box } from '../../../shared/geometry.ts';
import { withoutCues } from './cued-heading.ts';
import type { Finding } from './finding.ts';

export type BoxMap = (box: Box) => Box;

const tenths = (value: number): number => Math.round(value * 10) / 10 || 0;

function placed(box: Box, toPage: BoxMap | undefined): Box {
  const shown = toPage ? toPage(box) : box;
  return [tenths(shown[0]), tenths(shown[1]), tenths(shown[2]), tenths(shown[3])];
}

/** Also drops what only layout needed from each word. */
function placeBlocks(blocks: readonly Block[], toPage?: BoxMap): Block[] {
  const placeWord = ({ text, box, before, confidence, struck, alternative }: Word): Word => {
    const word: Word = { text: text.toWellFormed(), box: placed(box, toPage) };
    if (before !== undefined) word.before = before;
    if (confidence !== undefined) word.confidence = Math.round(confidence * 100) / 100;
    if (struck) word.struck = true;
    if (alternative !== undefined) word.alternative = alternative.toWellFormed();
    return word;
  };
  const place = <Holder extends { box: Box; words: Word[] }>(holder: Holder): Holder => ({
    ...holder,
    box: placed(holder.box, toPage),
    words: holder.words.map(placeWord),
  });
  return blocks
    .map(withoutCues)
    .map((block) =>
      block.kind === 'table'
        ? { ...block, box: placed(block.box, toPage), cells: block.cells.map(place) }
        : place(block),
    );
}

/** What the stages made of a page. Blocks and findings share one frame. */
export interface Arrangement {
  blocks: Block[];
  findings: Finding[];
}

export const placeOnPage = ({ blocks, findings }: Arrangement, toPage?: BoxMap): Arrangement => ({
  blocks: placeBlocks(blocks, toPage),
  findings: findings.map((finding) => ({
    ...finding,
    regions: finding.regions.map((box) => placed(box, toPage)),
    rivals: finding.rivals?.map((rival) => ({ ...rival, blocks: placeBlocks(rival.blocks, toPage) })),
  })),
});
