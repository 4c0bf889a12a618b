/** A typed array of its own for each median would cost more than the sorting. */
const scratch = new Float64Array(1024);

/** Zero if there are no values. */
export function median(values: readonly number[]): number {
  if (values.length < 2) return values[0] ?? 0;
  if (values.length > scratch.length) return new Float64Array(values).sort()[values.length >> 1]!;
  scratch.set(values);
  return scratch.subarray(0, values.length).sort()[values.length >> 1]!;
}

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  let sum = 0;
  for (let i = 0; i < items.length; i++) sum += amount(items[i] as T);
  return sum;
}

export function countOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  let count = 0;
  for (let i = 0; i < items.length; i++) if (test(items[i] as T)) count++;
  return count;
}

/** From 0 to 1; 0 if there are no items. */
export const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  countOf(items, test) / (items.length || 1);

/** The first item that scores highest. */
export function bestOf<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (!(value > highest)) continue;
    best = item;
    highest = value;
  }
  return best;
}

/** The key that carries the most weight. */
export function commonest<T, K>(items: readonly T[], key: (item: T) => K, weight: (item: T) => number): K | undefined {
  const totals = new Map<K, number>();
  // Neighbours mostly share a key, so the map is touched only where it changes.
  for (let i = 0; i < items.length;) {
    const current = key(items[i] as T);
    let pending = 0;
    do pending += weight(items[i++] as T);
    while (i < items.length && key(items[i] as T) === current);
    totals.set(current, (totals.get(current) ?? 0) + pending);
  }
  return bestOf(totals, ([, total]) => total)?.[0];
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Zero if there are no values. */
export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

/** At most `count` items, evenly spaced through the list. */
export const spreadSample = <Item>(items: readonly Item[], count: number): Item[] =>
  items.length <= count
    ? [...items]
    : Array.from({ length: count }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / count)]!);
