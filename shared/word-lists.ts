// The words of a page lie in lists: one for each block of text, and one for each cell.
import type { Block, Cell, TextBlock, Word } from './blocks.ts';
import { realigned } from './printed/alignment.ts';

export type WordList = TextBlock | Cell;

export const listsOf = (block: Block): WordList[] => (block.kind === 'table' ? block.cells : [block]);

/** What does not change stays the same object. Text as printed keeps its columns. */
export function mapLists(blocks: readonly Block[], change: (list: WordList) => Word[]): Block[] {
  const changed = <List extends WordList>(list: List): List => {
    const words = change(list);
    if (sameItems(words, list.words)) return list;
    return { ...list, words: 'kind' in list && list.kind === 'preformatted' ? realigned(list, words) : words };
  };
  return blocks.map((block) => {
    if (block.kind !== 'table') return changed(block);
    const cells = block.cells.map(changed);
    return sameItems(cells, block.cells) ? block : { ...block, cells };
  });
}

export const mapWords = (blocks: readonly Block[], change: (word: Word) => Word[]): Block[] =>
  mapLists(blocks, ({ words }) => words.flatMap(change));

const sameItems = <Item>(a: readonly Item[], b: readonly Item[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);
