// Where words and blocks lie on the page, as the review's tools need to know it.
import type { Block } from '../blocks.ts';
import { type Box, centreY, heightOf, overlapX, overlapY } from '../geometry.ts';
import { hasWords, isPlaced, markerBox } from './identity.ts';

export const areLevel = (a: Box, b: Box): boolean => overlapY(a, b) > Math.min(heightOf(a), heightOf(b)) / 2;

export const precedes = (a: Box, b: Box): boolean => (areLevel(a, b) ? a[0] < b[0] : a[1] < b[1]);

/** A bullet is printed, but is no word of its item. */
export const bulletBoxes = (blocks: readonly Block[]): Box[] =>
  blocks.flatMap((block) =>
    block.kind === 'list-item' && !block.words[0]?.label && block.words.some(isPlaced) ? [markerBox(block)] : [],
  );

/** `after` is `before` with changed words. A block that was empty all along stays. */
export const withoutEmptied = (before: readonly Block[], after: readonly Block[]): Block[] =>
  after.filter((block, index) => block === before[index] || hasWords(block));

/** Ahead of the first block that lies below it. */
export function insertedByPlace(blocks: readonly Block[], block: Block): Block[] {
  const below = blocks.findIndex(({ box }) => overlapX(box, block.box) > 0 && box[1] > centreY(block.box));
  return blocks.toSpliced(below < 0 ? blocks.length : below, 0, block);
}
