/** Finds where a run of `length` tokens may stand in a text. Two flat arrays, since a book has millions of runs. */
export class RunIndex {
  readonly #length: number;
  readonly #mask: number;
  /** Where each bucket begins in `#places`. */
  readonly #buckets: Int32Array;
  /** Rising within each bucket. */
  readonly #places: Int32Array;

  constructor(ids: Int32Array, length: number) {
    const runs = Math.max(0, ids.length - length + 1);
    this.#length = length;
    this.#mask = 2 ** Math.ceil(Math.log2(2 * runs + 1)) - 1;
    const hashes = new Int32Array(runs).map((_, at) => this.#bucketOf(ids, at));
    const buckets = (this.#buckets = new Int32Array(this.#mask + 2));
    for (const hash of hashes) buckets[hash]!++;
    for (let at = 1; at < buckets.length; at++) buckets[at]! += buckets[at - 1]!;
    this.#places = new Int32Array(runs);
    for (let at = runs - 1; at >= 0; at--) this.#places[--buckets[hashes[at]!]!] = at;
  }

  /** Up to `most` candidates on each side of `near`, for the run at `at` in `ids`. Some hold another run. */
  placesNear(ids: Int32Array, at: number, near: number, most: number): Int32Array {
    const bucket = this.#bucketOf(ids, at);
    const [first, end] = [this.#buckets[bucket]!, this.#buckets[bucket + 1]!];
    let [low, high] = [first, end];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#places[middle]! < near) low = middle + 1;
      else high = middle;
    }
    return this.#places.subarray(Math.max(first, low - most), Math.min(end, low + most));
  }

  #bucketOf(ids: Int32Array, at: number): number {
    let hash = 0;
    for (let offset = 0; offset < this.#length; offset++)
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + ids[at + offset]!;
    return hash & this.#mask;
  }
}
