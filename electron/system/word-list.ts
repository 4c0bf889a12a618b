// The English word list. It is sorted, so it is searched where it lies, and read only when a page first asks.
import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';

const LINE_FEED = 10;

let list: Buffer | undefined;

/** `word` is in lower case. The list has inflected forms, and no names, compounds or one-letter words. */
export function isEnglishWord(word: string): boolean {
  list ??= readFileSync(wordListPath);
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const start = middle === 0 ? 0 : list.lastIndexOf(LINE_FEED, middle - 1) + 1;
    const next = list.indexOf(LINE_FEED, start);
    const end = next < 0 ? list.length : next;
    const entry = list.toString('latin1', start, end);
    if (entry === word) return true;
    if (entry < word) low = end + 1;
    else high = start;
  }
  return false;
}
