// What a step of the history did to the words, by their ids. With it, undo and redo change those words and no others,
// whatever another tab or a new reading has done to the page since.
import type { Block, Word } from '../blocks.ts';
import { paragraphAt } from '../corrections.ts';
import { boxAround } from '../geometry.ts';
import { listsOf, mapLists, type WordList } from '../word-lists.ts';
import { allWords, spaced } from './identity.ts';
import { withoutEmptied } from './places.ts';

type Id = string | undefined;

interface Entry {
  word: Word;
  /** The word that it is written against, with no space between. */
  gluedTo: Id;
}

export type WordsById = Map<Id, Entry>;

export function wordsById(blocks: readonly Block[]): WordsById {
  const entries: WordsById = new Map();
  for (const { words } of blocks.flatMap(listsOf))
    words.forEach((word, at) =>
      entries.set(word.id, { word, gluedTo: word.before === '' ? words[at - 1]?.id : undefined }),
    );
  return entries;
}

const areAlike = (a: Word, b: Word): boolean => a.text === b.text && !a.struck === !b.struck;

/** The words of `now`, with the changes from `from` to `to`. A word that someone has changed since stays as it is now. */
export function withChanges(now: WordsById, from: WordsById, to: WordsById): WordsById {
  const result: WordsById = new Map();
  for (const [id, entry] of now) {
    const [was, wanted] = [from.get(id), to.get(id)];
    const isUntouched = was && areAlike(was.word, entry.word);
    if (isUntouched && !wanted) continue;
    result.set(id, {
      word: isUntouched && !areAlike(was.word, wanted!.word) ? wanted!.word : entry.word,
      gluedTo: was && wanted && was.gluedTo === entry.gluedTo ? wanted.gluedTo : entry.gluedTo,
    });
  }
  for (const [id, entry] of to) if (!from.has(id) && !now.has(id)) result.set(id, entry);
  return result;
}

/** The blocks with exactly those words. One that they lack goes beside its neighbour in the first source that has it. */
export function withExactly(
  blocks: readonly Block[],
  wanted: WordsById,
  sources: readonly (readonly Block[])[],
): Block[] {
  const present = new Set<Id>();
  const pruned = mapLists(blocks, ({ words }) =>
    words.filter(({ id }) => wanted.has(id) && !present.has(id) && present.add(id)),
  );
  let result = withoutEmptied(blocks, pruned);
  for (const source of sources) {
    const isMissing = ({ id }: Word): boolean => wanted.has(id) && !present.has(id);
    for (const block of source) {
      for (const list of listsOf(block)) {
        if (!list.words.some(isMissing)) continue;
        const words = list.words.filter((word) => present.has(word.id) || isMissing(word));
        result = words.every(isMissing)
          ? withList(result, source, block, { ...list, words })
          : besideNeighbours(result, words, isMissing);
        for (const { id } of words) present.add(id);
      }
    }
  }
  return mapLists(result, ({ words }) =>
    words.map((word, at) => {
      const { word: right, gluedTo } = wanted.get(word.id)!;
      const isGlued = gluedTo !== undefined && gluedTo === words[at - 1]?.id;
      if (areAlike(word, right) && (at === 0 || isGlued === (word.before === ''))) return word;
      return spaced(right, isGlued ? '' : word.before || undefined);
    }),
  );
}

function besideNeighbours(
  blocks: readonly Block[],
  words: readonly Word[],
  isMissing: (word: Word) => boolean,
): Block[] {
  const opening = words.findIndex((word) => !isMissing(word));
  const followers = new Map<Id, Word[]>();
  let run: Word[] = [];
  for (const word of words.slice(opening)) {
    if (isMissing(word)) run.push(spaced(word));
    else followers.set(word.id, (run = []));
  }
  const leaders = words.slice(0, opening).map((word) => spaced(word));
  return mapLists(blocks, (list) =>
    list.words.flatMap((word) => [
      ...(word.id === words[opening]!.id ? leaders : []),
      word,
      ...(followers.get(word.id) ?? []),
    ]),
  );
}

/** A cell's words go to the same slot of their table, if that is still there. Other words are a block of their own. */
function withList(blocks: readonly Block[], source: readonly Block[], block: Block, list: WordList): Block[] {
  const holderOf = (some: readonly Block[]): number => {
    const ids = new Set(allWords(some).map(({ id }) => id));
    return blocks.findLastIndex((one) => allWords([one]).some(({ id }) => ids.has(id)));
  };
  const table = blocks[holderOf([block])];
  if ('row' in list && table?.kind === 'table') {
    const cell = table.cells.findLast(({ row, column }) => row <= list.row && column <= list.column);
    return mapLists(blocks, (one) => (one === cell ? [...one.words, ...list.words] : one.words));
  }
  const own = 'row' in list ? paragraphAt(boxAround(list.words), list.words) : list;
  return blocks.toSpliced(holderOf(source.slice(0, source.indexOf(block) + 1)) + 1, 0, own);
}
