// The tools that make a table, or turn one back. Each is a function of the text as it is when the reading comes.
import type { Block } from '../blocks.ts';
import { arranged } from './arrange.ts';
import { allWords, editable, isPlaced, newId } from './identity.ts';
import { asKind } from './kinds.ts';
import { insertedByPlace } from './places.ts';
import { hasTypedCells } from './typed-cells.ts';
import { type Box, holdsCentre } from '../geometry.ts';
import { mapWords } from '../word-lists.ts';

export type Arrangement = 'table' | 'preformatted';

/** Arranges the words in the region as that table. Only where there are none does it add the table's own. */
export function withTableRead(blocks: readonly Block[], region: Box, reading: readonly Block[]): Block[] {
  const fresh = editable(reading);
  const table = arranged(blocks, fresh, (box) => holdsCentre(region, box));
  return table ?? mapWords(fresh, (word) => [{ ...word, id: newId() }]).reduce(insertedByPlace, [...blocks]);
}

/** Arranges the words of the block that was `asked` about as the reading does, or by their grid if they have no places. */
export function withBlockAs(
  blocks: readonly Block[],
  asked: Block,
  kind: Arrangement,
  reading: readonly Block[],
): Block[] {
  const ids = new Set(allWords([asked]).map(({ id }) => id));
  const at = blocks.findIndex((block) => allWords([block]).some(({ id }) => ids.has(id)));
  const block = blocks[at];
  if (!block) return [...blocks];
  const byPlace = allWords([block]).some(isPlaced) && !hasTypedCells(block);
  const made = byPlace ? arranged([block], editable(reading), () => true) : undefined;
  return blocks.toSpliced(at, 1, ...(made ?? asKind(block, kind)));
}
