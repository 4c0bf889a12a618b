// A bottom-k sketch: the lowest hashes of a text's runs of three words, which are a fair sample of them all.
import { tokensOf } from '../tokens.ts';

/** A resemblance then has a standard error of 0.03 at most, and none between short texts. */
const SIZE = 256;

/** Sorted, and without repeats. */
export type Sketch = Uint32Array;

export class Sketcher {
  #hashes = new Set<number>();
  #ceiling = Infinity;
  #before: number[] = [];

  /** Runs go on from the text before, so that it does not matter where pages break. */
  add(text: string): void {
    const words = [...this.#before, ...tokensOf(text).map(hashOf)];
    for (let at = 2; at < words.length; at++) {
      const hash = mixed(mixed(mixed(words[at - 2]!) ^ words[at - 1]!) ^ words[at]!);
      if (hash < this.#ceiling) this.#hashes.add(hash);
    }
    this.#before = words.slice(-2);
    if (this.#hashes.size < 2 * SIZE) return;
    const lowest = this.sketch();
    [this.#hashes, this.#ceiling] = [new Set(lowest), lowest.at(-1)!];
  }

  sketch(): Sketch {
    return Uint32Array.from(this.#hashes).sort().slice(0, SIZE);
  }
}

/** Of the runs that are in either text, the share that is in both. */
export function resemblance(a: Sketch, b: Sketch): number {
  let [inA, inB, both, either] = [0, 0, 0, 0];
  for (; either < SIZE && (inA < a.length || inB < b.length); either++) {
    const first = a[inA] ?? Infinity;
    const second = b[inB] ?? Infinity;
    if (first === second) both++;
    if (first <= second) inA++;
    if (second <= first) inB++;
  }
  return both / either;
}

/** FNV-1a. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash;
}

/** MurmurHash3's finaliser. */
function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
