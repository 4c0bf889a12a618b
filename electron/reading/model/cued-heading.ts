import type { Block, Heading } from '../../../shared/blocks.ts';
import type { HeadingCues } from '../../../shared/page.ts';

/** A heading as layout gives it. Its cues are stored beside the blocks, where no edit has to keep them right. */
export interface CuedHeading extends Heading {
  cues: HeadingCues;
}

export const isCued = (block: Block): block is CuedHeading => 'cues' in block;

export function withoutCues(block: Block): Block {
  if (!isCued(block)) return block;
  const { cues: _, ...heading } = block;
  return heading;
}
