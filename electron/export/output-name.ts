import { hash } from 'node:crypto';

/** For one name in a path. Linux counts it in bytes, and the other systems in UTF-16 units. */
const LONGEST_NAME = 255;
const lengthOf = (name: string): number => (process.platform === 'linux' ? Buffer.byteLength(name) : name.length);

/** Cuts a file's name that is too long. It keeps its suffixes, and gains a hash that keeps it apart from its like. */
export function fittingPath(path: string): string {
  const start = path.lastIndexOf('/') + 1;
  const name = path.slice(start);
  if (lengthOf(name) <= LONGEST_NAME) return path;
  const end = `~${hash('sha256', name).slice(0, 8)}${/(?:\.\w{1,4}){1,2}$/.exec(name)?.[0] ?? ''}`;
  const kept = Array.from(name);
  while (lengthOf(kept.join('') + end) > LONGEST_NAME) kept.pop();
  return path.slice(0, start) + kept.join('') + end;
}
