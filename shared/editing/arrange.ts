// Arranges the reviewer's words as another reading arranges its own. No word is added, lost or respelt, though one that
// is broken over two lines has its hyphen as printed, and loses it in a cell or a paragraph.
import { type Block, type Cell, type Table, type Word, wordsOfBlock } from '../blocks.ts';
import { type Box, holdsCentre, overlapArea } from '../geometry.ts';
import { isBullet } from '../list-markers.ts';
import { mapLists, mapWords } from '../word-lists.ts';
import { allWords, hasWords, isPlaced, newId, spaced } from './identity.ts';
import { movesInto, slotsOf } from './moves.ts';
import { areLevel, bulletBoxes, withoutEmptied } from './places.ts';
import { withoutEmptiedLines } from './regrid.ts';
import { withTypedCells } from './typed-cells.ts';

/** The blocks that hold any of the words that `fresh` arranges. */
export function blocksUnder(blocks: readonly Block[], fresh: readonly Block[]): Block[] {
  const homes = slotsOf(allWords(blocks), fresh);
  return blocks.filter((block) => wordsOfBlock(block).some((word) => homes.has(word)));
}

/** A word that a fresh table lacks still belongs in the cell that it lies in. */
function withSlotsFor(words: readonly Word[], fresh: readonly Block[]): Block[] {
  const homes = slotsOf(words, fresh);
  const cells = fresh.flatMap((block) => (block.kind === 'table' ? block.cells : []));
  const strays = Map.groupBy(
    words.filter((word) => isPlaced(word) && !homes.has(word)),
    (word) => cells.find(({ box }) => holdsCentre(box, word.box)),
  );
  return mapLists(fresh, (list) => [...list.words, ...(strays.get(list as Cell) ?? []).map((word) => spaced(word))]);
}

/**
 * Moves the words that `fresh` has too, and those that `isAlsoMoved` says. Typed words go with the word before them.
 * Nothing if no word of the blocks is among those of `fresh`.
 */
export function arranged(
  blocks: readonly Block[],
  reading: readonly Block[],
  isAlsoMoved: (box: Box) => boolean = () => false,
): Block[] | undefined {
  const fresh = withSlotsFor(
    allWords(blocks).filter(({ box }) => isAlsoMoved(box)),
    reading,
  );
  const { fillers, glued, moved, typedCells } = movesInto(fresh, blocks, isAlsoMoved);
  if (fillers.size === 0) return undefined;

  const bullets = bulletBoxes(blocks);
  const rearranged = fresh.map((block) => {
    const keepsBullets = block.kind === 'table' || block.kind === 'preformatted';
    const isBulletOfItem = ({ text, box }: Word): boolean =>
      keepsBullets && isBullet(text) && bullets.some((bullet) => holdsCentre(bullet, box));
    const [filled] = mapLists([block], (list) =>
      inSlots(
        list.words,
        (slot) => fillers.get(slot) ?? (isBulletOfItem(slot) ? [{ ...slot, id: newId() }] : []),
        glued,
      ),
    );
    return block.kind === 'table' ? withoutEmptiedLines(block, filled as Table) : filled!;
  });
  const grid = fresh.findIndex(({ kind }) => kind === 'table');
  for (const [old, cells] of typedCells) rearranged[grid] = withTypedCells(rearranged[grid] as Table, old, cells);

  const rest = (some: readonly Block[]): Block[] => {
    const left = mapWords(some, (word) => (moved.has(word) ? [] : [word])).map((block, index) =>
      block.kind === 'table' && block !== some[index] ? withoutEmptiedLines(some[index] as Table, block) : block,
    );
    return withoutEmptied(some, left);
  };
  const first = blocks.findIndex((block) => wordsOfBlock(block).some((word) => moved.has(word)));
  const at = moved.has(wordsOfBlock(blocks[first]!)[0]!) ? first : first + 1;
  return [...rest(blocks.slice(0, at)), ...rearranged.filter(hasWords), ...rest(blocks.slice(at))];
}

const withoutHyphen = (text: string): string => text.replace(/(?<=.)-$/, '');

/** The words of one block or cell, spaced as its slots are. `glued` gives the word that each was written against. */
function inSlots(slots: readonly Word[], fillersOf: (slot: Word) => Word[], glued: ReadonlyMap<Word, Word>): Word[] {
  const entries = slots.flatMap((slot, at) => fillersOf(slot).map((word) => ({ word, slot, at })));
  const runsOn = entries.map(({ word, slot, at }, index) => {
    const previous = entries[index - 1];
    if (!previous) return false;
    const wasGlued = glued.get(word) === previous.word;
    if (previous.at === at) return wasGlued;
    if (slot.before !== '') return wasGlued && slot.before === undefined && !previous.slot.text.endsWith('-');
    const isBroken = isPlaced(word) && isPlaced(previous.word) && !areLevel(previous.word.box, word.box);
    return wasGlued || (isBroken && previous.at === at - 1);
  });
  const firstHalves = new Set(glued.values());
  return entries.map(({ word, slot, at }, index) => {
    const [isHalf, wasHalf] = [runsOn[index + 1] ?? false, firstHalves.has(word)];
    const text = isHalf !== wasHalf && withoutHyphen(word.text) === withoutHyphen(slot.text) ? slot.text : word.text;
    const box = isPlaced(word) && overlapArea(word.box, slot.box) > 0 ? word.box : slot.box;
    const label = slot.label && isPlaced(word) && { label: true };
    const gap = entries[index - 1]?.at === at ? undefined : slot.before || undefined;
    return spaced({ ...word, text, box, ...label }, runsOn[index] ? '' : gap);
  });
}
