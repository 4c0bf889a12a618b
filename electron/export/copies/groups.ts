import { resemblance, type Sketch } from './sketch.ts';

/** A letter of 150 words may differ in eight places. Lower joins short letters that share only a template. */
const MIN_RESEMBLANCE = 0.7;
/** In runs of three words. Fewer are soon the same in two unrelated files, such as a stamp on two drawings. */
const MIN_RUNS = 20;
/** Two documents are compared if they share one of their lowest hashes. Near-copies share none once in 15,000. */
const KEYS = 8;
/** Of the documents with one key, so that thousands on one template do not take quadratic time. */
const MOST_COMPARED = 16;

/** Takes and gives documents by their hashes. A group is named by its lowest, and a document that is alone has none. */
export function groupsOf(sketches: ReadonlyMap<string, Sketch>): Map<string, string> {
  const parents = new Map<string, string>();
  function rootOf(document: string): string {
    let root = document;
    while (parents.has(root)) root = parents.get(root)!;
    if (root !== document) parents.set(document, root);
    return root;
  }

  const holders = new Map<number, string[]>();
  for (const document of [...sketches.keys()].sort()) {
    const sketch = sketches.get(document)!;
    if (sketch.length < MIN_RUNS) continue;
    for (const key of sketch.subarray(0, KEYS)) {
      const others = holders.get(key) ?? [];
      for (const other of others) {
        const [lower, higher] = [rootOf(other), rootOf(document)].sort() as [string, string];
        if (lower !== higher && resemblance(sketch, sketches.get(other)!) >= MIN_RESEMBLANCE)
          parents.set(higher, lower);
      }
      holders.set(key, [...others, document].slice(-MOST_COMPARED));
    }
  }
  return new Map([...parents].flat().map((document) => [document, rootOf(document)]));
}
