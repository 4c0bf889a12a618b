// How usual a run of letters is in any of some forty languages in the Latin, Greek and Cyrillic scripts.
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../system/paths.ts';

/** A byte each, by hash. A clash makes a rare run look usual, which is the harmless way round. */
export const TRIGRAM_SLOTS = 1 << 18;
/** Stored steps per nat. A byte of 0 means that the run was never seen. */
export const COST_STEPS = 16;
/** Stands for the edges of a word. */
export const EDGE = 0x20;
/** Stands for a letter of context that is left out. */
export const ANY = 0;

/** In nats, for each letter of context that has to be dropped. */
const BACK_OFF = 2;
/** In nats. */
const UNSEEN_LETTER = 9;

let table: Uint8Array | undefined;

export function slotOf(first: number, second: number, third: number): number {
  const mixed = Math.imul(Math.imul(Math.imul(first + 1, 0x9e3779b1) ^ second, 0x85ebca6b) ^ third, 0xc2b2ae35);
  return (mixed >>> 12) % TRIGRAM_SLOTS;
}

/** The surprise of a lower-case word in nats: about 2.5 a letter for real words, and twice that for nonsense. */
export function spellingCost(word: string): number {
  table ??= readFileSync(packagePath('inkcheck', 'dist', 'data', 'trigrams.bin'));
  let [first, second, cost] = [EDGE, EDGE, 0];
  for (let i = 0; i <= word.length; i++) {
    const third = i < word.length ? word.charCodeAt(i) : EDGE;
    const triple = table[slotOf(first, second, third)]!;
    const pair = table[slotOf(ANY, second, third)]!;
    const single = table[slotOf(ANY, ANY, third)]!;
    if (!single) cost += 2 * BACK_OFF + UNSEEN_LETTER;
    else if (!pair) cost += 2 * BACK_OFF + single / COST_STEPS;
    else cost += triple ? triple / COST_STEPS : BACK_OFF + pair / COST_STEPS;
    first = second;
    second = third;
  }
  return cost;
}
