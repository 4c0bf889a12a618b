// The linter sees cycles between files and imports across a border, but not a cycle between sibling folders.
import { globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** For each import, the two siblings that it joins: the first parts in which the paths differ. */
function importsBetweenSiblings(pattern) {
  const edges = new Map();
  for (const file of globSync(pattern).map((path) => path.replaceAll('\\', '/'))) {
    for (const [, target] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)) {
      const paths = [file, posix.join(posix.dirname(file), target)].map((path) => path.split('/'));
      const depth = paths[0].findIndex((part, index) => part !== paths[1][index]) + 1;
      const [from, to] = paths.map((path) => path.slice(0, depth).join('/'));
      edges.set(from, (edges.get(from) ?? new Set()).add(to));
    }
  }
  return edges;
}

function cyclesIn(edges) {
  const [cycles, seen] = [[], new Set()];
  const visit = (node, path) => {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node].join(' > '));
    if (seen.has(node)) return;
    seen.add(node);
    for (const next of edges.get(node) ?? []) visit(next, [...path, node]);
  };
  for (const node of edges.keys()) visit(node, []);
  return cycles;
}

test('has no cycle of imports between the folders of reading', () => {
  const edges = importsBetweenSiblings('electron/reading/**/*.ts');
  expect(edges.get('electron/reading/layout')).toContain('electron/reading/model');
  expect(cyclesIn(edges)).toEqual([]);
});
