// Which of the reviewer's words goes to which place of another arrangement.
import { type Block, type Cell, type Table, type Word, wordsOfBlock } from '../blocks.ts';
import { type Box, boxAround, holdsCentre, mostCovered, overlapX, overlapY } from '../geometry.ts';
import { isBullet } from '../list-markers.ts';
import { listsOf } from '../word-lists.ts';
import { allWords, isPlaced } from './identity.ts';
import { areLevel, bulletBoxes } from './places.ts';
import { movingTypedCells } from './typed-cells.ts';

/** The word of the fresh reading, its slot, that each of these lies on. */
export function slotsOf(words: readonly Word[], fresh: readonly Block[]): Map<Word, Word> {
  const slots = allWords(fresh);
  const byBox = new Map(slots.toReversed().map((slot) => [slot.box.join(), slot]));
  const homes = new Map<Word, Word>();
  const extent = boxAround(slots);
  for (const word of words.filter(
    (one) => isPlaced(one) && overlapX(extent, one.box) >= 0 && overlapY(extent, one.box) >= 0,
  )) {
    const liesOn = ({ box }: Word): boolean => holdsCentre(box, word.box) || holdsCentre(word.box, box);
    // Where columns run into each other, a word lies on several.
    const slot =
      byBox.get(word.box.join()) ??
      slots.find((one) => one.text === word.text && liesOn(one)) ??
      mostCovered(slots, word.box);
    if (slot && liesOn(slot)) homes.set(word, slot);
  }
  return homes;
}

export interface Moves {
  /** For each slot, its words in order. */
  fillers: Map<Word, Word[]>;
  /** The word that each was written against, with no space between. */
  glued: Map<Word, Word>;
  /** All that leave their blocks. */
  moved: Set<Word>;
  /** By their old tables: the cells that go into the fresh table whole. */
  typedCells: Map<Table, Cell[]>;
}

/** A word that was read leads the typed words after it, and those before it if it is the first or they are written against it. */
function groupsOf(words: readonly Word[]): { leader: Word | undefined; words: Word[] }[] {
  const groups: ReturnType<typeof groupsOf> = [];
  words.forEach((word, index) => {
    const [last, previous, next] = [groups.at(-1), words[index - 1], words[index + 1]];
    const isGlued = previous && word.before === '';
    // Only the end of a line may part the pieces of a word.
    const clings = isGlued && (word.typed || previous.typed || areLevel(previous.box, word.box));
    const opens = isPlaced(word) || (next?.before === '' && isPlaced(next));
    if (!last || (last.leader && opens && !clings)) groups.push({ leader: undefined, words: [] });
    const group = groups.at(-1)!;
    group.words.push(word);
    if (isPlaced(word)) group.leader ??= word;
  });
  return groups;
}

/** A word that moves and has no slot of its own goes with the one before it, or at the start with the next. */
export function movesInto(
  fresh: readonly Block[],
  blocks: readonly Block[],
  isAlsoMoved: (box: Box) => boolean,
): Moves {
  const moves: Moves = { fillers: new Map(), glued: new Map(), moved: new Set(), typedCells: new Map() };
  const homes = slotsOf(allWords(blocks), fresh);
  const goes = (word: Word): boolean => homes.has(word) || (isPlaced(word) && isAlsoMoved(word.box));
  const bullets = bulletBoxes(fresh);
  const isNowBullet = (word: Word): boolean =>
    isPlaced(word) &&
    isBullet(word.text) &&
    homes.get(word)?.text !== word.text &&
    bullets.some((box) => holdsCentre(box, word.box));
  const hasGrid = fresh.some(({ kind }) => kind === 'table');
  let slot: Word | undefined;
  const waiting: Word[] = [];

  for (const block of blocks.filter((one) => wordsOfBlock(one).some((word) => homes.has(word) || isNowBullet(word)))) {
    const typed = block.kind === 'table' ? movingTypedCells(block, goes) : [];
    if (block.kind === 'table' && hasGrid && typed.length > 0) moves.typedCells.set(block, typed);
    for (const list of listsOf(block)) {
      const isTypedCell = typed.includes(list as Cell);
      list.words.forEach((word, at) => {
        if (at > 0 && word.before === '') moves.glued.set(word, list.words[at - 1]!);
        if (isNowBullet(word) || (isTypedCell && hasGrid)) moves.moved.add(word);
      });
      for (const { leader, words } of groupsOf(list.words.filter((word) => !moves.moved.has(word)))) {
        if (leader ? !goes(leader) : !isTypedCell) continue;
        slot = (leader && homes.get(leader)) ?? slot;
        waiting.push(...words);
        if (!slot) continue;
        for (const word of waiting) moves.moved.add(word);
        moves.fillers.set(slot, [...(moves.fillers.get(slot) ?? []), ...waiting.splice(0)]);
      }
    }
  }
  return moves;
}
