// A phrase that is typed over another starts in the first word's place. This finds places for the rest of it.
import type { Block, Word } from '../blocks.ts';
import { diffWords } from '../differences.ts';
import { listsOf, mapLists } from '../word-lists.ts';
import { allWords } from './identity.ts';

/** For each word that is still there, the deleted ones that were read right after it. */
function vacanciesIn(blocks: readonly Block[], read: readonly Block[]): Map<string | undefined, Word[]> {
  const present = new Set(allWords(blocks).map(({ id }) => id));
  const vacancies = new Map<string | undefined, Word[]>();
  for (const { words } of read.flatMap(listsOf)) {
    let open: Word[] = [];
    for (const word of words) {
      if (present.has(word.id)) vacancies.set(word.id, (open = []));
      else if (!word.typed) open.push(word);
    }
  }
  return vacancies;
}

/** A word that was typed again is back in its place. Each other one borrows the box of what it replaces, or follows. */
function settled(host: Word, typed: readonly Word[], vacant: readonly Word[]): Word[] {
  const result: Word[] = [];
  let [next, near, replaced] = [0, host.box, [] as readonly Word[]];
  for (const { kind, words } of diffWords(
    vacant.map(({ text }) => text),
    typed.map(({ text }) => text),
  )) {
    const olds = kind === 'added' ? replaced : vacant.slice(next, (next += words.length));
    replaced = kind === 'removed' ? olds : [];
    for (const at of kind === 'removed' ? [] : words.keys()) {
      const { typed: _, ...word } = typed[result.length]!;
      near = olds[Math.floor((at * olds.length) / words.length)]?.box ?? near;
      result.push({ ...word, box: near, ...(kind === 'added' && { typed: true }) });
    }
  }
  return result;
}

/** `read` is the text that was edited. Text as printed is left alone, since its words are set out by their boxes. */
export function inVacatedPlaces(blocks: readonly Block[], read: readonly Block[]): Block[] {
  const vacancies = vacanciesIn(blocks, read);
  return mapLists(blocks, (list) => {
    if ('kind' in list && list.kind === 'preformatted') return list.words;
    const runs: Word[][] = [];
    for (const word of list.words) {
      if (word.typed && runs.length > 0) runs.at(-1)!.push(word);
      else runs.push([word]);
    }
    return runs.flatMap(([host, ...typed]) => [
      host!,
      ...(host!.typed || typed.length === 0 ? typed : settled(host!, typed, vacancies.get(host!.id) ?? [])),
    ]);
  });
}
