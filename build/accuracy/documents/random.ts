import { hash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Draws that depend only on a name, so that one seed always rebuilds one document. */
export class Random {
  readonly #generator: ReturnType<typeof mersenne>;

  constructor(name: string) {
    this.#generator = mersenne(hash('sha256', name, 'buffer').readInt32BE());
  }

  between(low: number, high: number): number {
    return Number((low + (high - low) * uniformFloat64(this.#generator)).toFixed(2));
  }

  /** Both ends included. */
  int(low: number, high: number): number {
    return low + Math.floor((high - low + 1) * uniformFloat64(this.#generator));
  }

  chance(share: number): boolean {
    return uniformFloat64(this.#generator) < share;
  }

  pick<const Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)]!;
  }

  weighted<Key extends string>(weights: Readonly<Partial<Record<Key, number>>>): Key {
    const entries = Object.entries(weights) as [Key, number][];
    return this.pick(entries.flatMap(([key, weight]) => Array<Key>(weight).fill(key)));
  }

  /** No item twice, in a random order. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items];
    return Array.from(
      { length: Math.min(count, items.length) },
      () => left.splice(this.int(0, left.length - 1), 1)[0]!,
    );
  }

  times<Item>(low: number, high: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.int(low, high) }, (_, index) => make(index));
  }

  /** For spreading into a list: what `make` gives, or nothing. */
  maybe<Item>(share: number, make: () => Item): Item[] {
    return this.chance(share) ? [make()] : [];
  }
}
