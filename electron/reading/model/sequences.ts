// The loops count, since V8 makes an iterator for each `for…of` over arrays of as many kinds as these see.
export type Some<T> = [T, ...T[]];

export const lastOf = <T>(items: Readonly<Some<T>>): T => items[items.length - 1] as T;

/** Cuts a list before each item that does not go on from the group so far. */
export function groupWhile<T>(
  items: readonly T[],
  goesOn: (previous: T, item: T, group: Some<T>, index: number) => boolean,
): Some<T>[] {
  const groups: Some<T>[] = [];
  let group: Some<T> | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as T;
    if (group && goesOn(items[index - 1] as T, item, group, index)) group.push(item);
    else groups.push((group = [item]));
  }
  return groups;
}

export function partition<T>(items: readonly T[], test: (item: T) => boolean): [passed: T[], failed: T[]] {
  const passed: T[] = [];
  const failed: T[] = [];
  for (let i = 0; i < items.length; i++) (test(items[i] as T) ? passed : failed).push(items[i] as T);
  return [passed, failed];
}

export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, Some<T>> {
  const groups = new Map<K, Some<T>>();
  for (let i = 0; i < items.length; i++) {
    const item = items[i] as T;
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Like `flatMap`, which is several times slower in V8. */
export function gather<T, U>(items: readonly T[], partsOf: (item: T, index: number) => readonly U[]): U[] {
  const all: U[] = [];
  for (let i = 0; i < items.length; i++) {
    const parts = partsOf(items[i] as T, i);
    for (let k = 0; k < parts.length; k++) all.push(parts[k] as U);
  }
  return all;
}

/** In places that an item is moved, on average. Past this, merging is quicker. */
const MOST_MOVES = 6;

/** Ascending, stable and in place. Most of a page's lists are short or nearly in order, and `sort` is slow to start. */
export function sortBy<List extends unknown[]>(items: List, keyOf: (item: List[number]) => number): List {
  if (items.length < 2) return items;
  const keys = [keyOf(items[0])];
  let moves = MOST_MOVES * items.length;
  for (let i = 1; i < items.length; i++) {
    const item = items[i];
    const key = keyOf(item);
    let at = i;
    for (; at > 0 && key < keys[at - 1]!; at--) {
      items[at] = items[at - 1];
      keys[at] = keys[at - 1]!;
    }
    items[at] = item;
    keys[at] = key;
    if ((moves -= i - at) < 0) return items.sort((a, b) => keyOf(a) - keyOf(b));
  }
  return items;
}

export const sortedBy = <T>(items: readonly T[], keyOf: (item: T) => number): T[] => sortBy(items.slice(), keyOf);

/** How many of the ascending values are at most `value`. */
export function rankIn(values: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((values[middle] as number) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The same for items that ascend by `valueOf`. */
export function rankBy<T>(items: readonly T[], valueOf: (item: T) => number, value: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (valueOf(items[middle] as T) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function range(length: number): number[] {
  const indices: number[] = [];
  for (let index = 0; index < length; index++) indices.push(index);
  return indices;
}
