import { type Block, joinWords, wordsOfBlock } from '../../shared/blocks.ts';
import { UNSPACED_SCRIPT } from './formats/pdf/whole-words.ts';

/** In characters. Shorter words turn up in any title or address by chance. */
const SHORTEST_WORD = 3;
/** The same for a word inside another, and the longest that is looked for there. */
const INNER_WORD = { shortest: 5, longest: 30 };

/** The words that a file holds and its export does not. */
export class Secrets {
  readonly #withheld = new Set<string>();
  readonly #exported = new Set<string>();

  withhold(text: string): void {
    for (const word of wordsIn(text)) this.#withheld.add(word);
  }

  release(text: string): void {
    for (const word of wordsIn(text)) this.#exported.add(word);
  }

  get exist(): boolean {
    return this.#withheld.values().some((word) => !this.#exported.has(word));
  }

  areIn(text: string): boolean {
    return wordsIn(text).some((word) => this.#isSecret(word));
  }

  /** Also inside a word that the export lacks, as a name is in `jquimby@example.org`. */
  areInside(text: string): boolean {
    return wordsIn(text).some(
      (word) => !this.#exported.has(word) && partsOf(word).some((part) => this.#isSecret(part)),
    );
  }

  areAllExported(text: string): boolean {
    return wordsIn(text).every((word) => this.#exported.has(word));
  }

  #isSecret(word: string): boolean {
    return this.#withheld.has(word) && !this.#exported.has(word);
  }
}

/** A word that is broken over two lines is given whole, and in its pieces. */
export const textOf = (blocks: readonly Block[]): string =>
  blocks
    .map(wordsOfBlock)
    .flatMap((words) => [joinWords(words), ...words.map(({ text }) => text)])
    .join('\n');

function wordsIn(text: string): string[] {
  const runs = text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}]+/u);
  return runs.flatMap((run) => (UNSPACED_SCRIPT.test(run) ? pairsIn(run) : run.length >= SHORTEST_WORD ? run : []));
}

function* partsOf(word: string): Generator<string> {
  yield word;
  for (let length = INNER_WORD.shortest; length <= INNER_WORD.longest; length++) {
    for (let at = 0; at + length <= word.length; at++) yield word.slice(at, at + length);
  }
}

/** Where no spaces part the words, two characters stand for one. */
const pairsIn = (run: string): string[] => Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2));
