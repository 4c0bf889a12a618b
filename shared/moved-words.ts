// Text that is cut and pasted arrives as newly typed words. This finds where on the page they came from.
import { type Block, type Word, wordsOfBlock } from './blocks.ts';
import { mapWords, wordKey } from './word-lists.ts';

/** Gives each typed word the box of the same word as it was read, if that word is no longer in its place. */
export function withMovedBoxes(blocks: readonly Block[], read: readonly Block[]): Block[] {
  const original = read.flatMap(wordsOfBlock);
  // Twice, because a word that takes its own box back can show that the word lying on that box was moved too.
  return moveOnce(moveOnce(blocks, original), original);
}

function moveOnce(blocks: readonly Block[], original: readonly Word[]): Block[] {
  const words = blocks.flatMap(wordsOfBlock);
  const [present, known] = [new Set(words.map(wordKey)), new Set(original.map(wordKey))];
  const lost = original.filter((word) => !present.has(wordKey(word)));
  const lostBoxes = new Set(lost.map(({ box }) => box.join()));
  const holders = Map.groupBy(words, ({ box }) => box.join());
  const starts = Map.groupBy(lost.keys(), (at) => lost[at]!.text);
  const taken = new Set<number>();
  const homes = new Map<Word, Word>();

  const runLength = (from: number, at: number): number => {
    let length = 0;
    const matches = (word: Word | undefined): boolean =>
      word !== undefined && !known.has(wordKey(word)) && word.text === lost[at + length]?.text;
    while (!taken.has(at + length) && matches(words[from + length])) length++;
    return length;
  };
  for (let from = 0; from < words.length; from++) {
    const runs = (starts.get(words[from]!.text) ?? []).map((at) => ({ at, length: runLength(from, at) }));
    const { at, length } = runs.reduce((a, b) => (b.length > a.length ? b : a), { at: 0, length: 0 });
    const place = words[from]!.box.join();
    // One word typed over another is a correction in place, whatever it now spells.
    const respelt = length === 1 && lostBoxes.has(place) && holders.get(place)!.length === 1;
    if (length === 0 || respelt) continue;
    for (let step = 0; step < length; step++) {
      homes.set(words[from + step]!, lost[at + step]!);
      taken.add(at + step);
    }
    from += length - 1;
  }
  return mapWords(blocks, (word) => {
    const home = homes.get(word);
    return [home ? { ...home, before: word.before } : word];
  });
}
