export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Zero if there are no values. */
export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

/** Zero if there are no values. */
export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** At most `count` items, evenly spaced through the list. */
export const spreadSample = <Item>(items: readonly Item[], count: number): Item[] =>
  items.length <= count
    ? [...items]
    : Array.from({ length: count }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / count)]!);
