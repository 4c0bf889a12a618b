import type { IndexedFile } from './state.ts';

/** Gives each chunk of the files that have left to one new chunk with the same text, in the order of the export. */
export function formerIds(left: readonly IndexedFile[]): (textDigest: string) => string | number | undefined {
  const records = left.flatMap((file) => file.records).reverse();
  const byText = Map.groupBy(records, ([, , textDigest]) => textDigest);
  return (textDigest) => byText.get(textDigest)?.pop()?.[0];
}
