import type { Outline } from './page-content.ts';

/** Two 32-bit multiplicative hashes, over coordinates in 65,536ths of an em. Stored reviews and glyph fixes are keyed by it. */
export function hashOf(numbers: ArrayLike<number>): string {
  let first = 0x811c9dc5;
  let second = numbers.length;
  for (let i = 0; i < numbers.length; i++) {
    const value = Math.round(numbers[i]! * 65_536);
    first = Math.imul(first ^ value, 0x01000193);
    first ^= first >>> 15;
    second = Math.imul(second + value, 0x5bd1e995);
    second ^= second >>> 13;
  }
  return [first, second].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

const outlineHashes = new WeakMap<Outline, string>();

/** Each page's fingerprint asks for it, and so does each batch's survey. */
export function outlineHashOf(outline: Outline): string {
  let hash = outlineHashes.get(outline);
  if (hash === undefined) outlineHashes.set(outline, (hash = hashOf(outline)));
  return hash;
}
