// In the review a word has an id from its reading until it is deleted, and a list item's label is a word like any other.
import { type Block, joinWords, type ListItem, type Word, wordsOfBlock } from '../blocks.ts';
import { type Box, heightOf, holdsCentre, widthOf } from '../geometry.ts';
import { listsOf, type WordList } from '../word-lists.ts';

/** In line heights. A thinner strip beside an item's first word is only a difference in the size of type. */
const MIN_MARKER_WIDTH = 0.3;

export const newId = (): string => Math.random().toString(36).slice(2, 11);

export const allWords = (blocks: readonly Block[]): Word[] => blocks.flatMap(wordsOfBlock);

export const isPlaced = ({ typed }: Word): boolean => !typed;

export const hasWords = (block: Block): boolean => listsOf(block).some(({ words }) => words.length > 0);

/** The word with that before it in place of what it had. Undefined is one space. */
export function spaced(old: Word, before?: string): Word {
  const { before: _, ...word } = old;
  return before === undefined ? word : { ...word, before };
}

/** Where the item's bullet or label is printed: between its first word and the edge of its box, on whichever side. */
export function markerBox({ box, words }: ListItem): Box {
  const first = (words.find(isPlaced) ?? { box }).box;
  const [x0, y0, x1, y1] = first;
  const size = Math.min(widthOf(first), heightOf(first));
  const strips: Box[] = [
    [box[0], y0, x0, y1],
    [x1, y0, box[2], y1],
    [x0, box[1], x1, y0],
    [x0, y1, x1, box[3]],
  ];
  const isFree = (strip: Box): boolean =>
    Math.min(widthOf(strip), heightOf(strip)) > MIN_MARKER_WIDTH * size &&
    !words.some((word) => holdsCentre(strip, word.box));
  return strips.find(isFree) ?? [x0 - size, y0, x0, y1];
}

function withLabelAsWords(block: Block): Block {
  if (block.kind !== 'list-item' || block.marker === '-') return block;
  const { label = [{ text: block.marker, box: markerBox(block), label: true }], ...item } = block;
  const words = block.words.map((word, index) => (index === 0 ? spaced(word) : word));
  return { ...item, marker: '-', words: [...label, ...words] };
}

/** As blocks are stored and exported. An item that is only a label keeps it as its text. */
export const withMarkers = (blocks: readonly Block[]): Block[] =>
  blocks.map((block) => {
    if (block.kind !== 'list-item') return block;
    const length = block.words.findIndex(({ label, struck }) => !label || struck);
    if (length <= 0 || block.words[length]!.before === '') return block;
    const label = block.words.slice(0, length);
    return { ...block, marker: joinWords(label), label, words: block.words.slice(length) };
  });

const splitAtSpaces = (word: Word): Word[] =>
  /^\S+$/.test(word.text)
    ? [word]
    : (word.text.match(/\S+/g) ?? []).map((text, index) =>
        index === 0 ? { ...word, text } : spaced({ ...word, text }),
      );

/**
 * Blocks as the review's tools take them. A word that was read gets its id from its place, so every tab, and every
 * reading of the same text, gives it the same one. `written` says that a person or a model has had a hand in them.
 */
export function editable(stored: readonly Block[], written = false): Block[] {
  const blocks = stored.map(withLabelAsWords);
  const words = allWords(blocks);
  const taken = new Set(words.map(({ id }) => id));
  const sharers = Map.groupBy(written ? words.filter(({ id }) => id === undefined) : [], ({ box }) => box.join());
  const uses = new Map<string, number>();

  function idAt([x, y]: Box): string {
    const place = `${x.toFixed(1)},${y.toFixed(1)}`;
    for (;;) {
      const use = uses.get(place) ?? 0;
      uses.set(place, use + 1);
      const id = use === 0 ? place : `${place},${use}`;
      if (!taken.has(id)) return id;
    }
  }

  /** A word without an id that was written has the box of the word before it, or of a block around or above it. */
  function isBorrowed(word: Word, index: number): boolean {
    const place = word.box.join();
    const group = sharers.get(place);
    if (!group) return false;
    const block = blocks[index]!;
    if (group[0] !== word || place === blocks[index - 1]?.box.join()) return true;
    return (group.length > 1 || block.kind === 'table') && listsOf(block).some(({ box }) => box.join() === place);
  }

  return blocks.map((block, index) => {
    const named = <List extends WordList>(list: List): List => ({
      ...list,
      words: list.words.flatMap((word) => {
        if (word.id !== undefined) return word;
        const typed = isBorrowed(word, index) && { typed: true };
        return splitAtSpaces(word).map((part) => ({ ...part, ...typed, id: idAt(word.box) }));
      }),
    });
    return block.kind === 'table' ? { ...block, cells: block.cells.map(named) } : named(block);
  });
}
