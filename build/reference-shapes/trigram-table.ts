import { ANY, COST_STEPS, EDGE, slotOf, TRIGRAM_SLOTS } from '../../electron/reading/fonts/language/trigrams.ts';

export interface Prose {
  text: string;
  /** How many times each of its words counts. */
  weight: number;
}

export function trigramTable(sources: readonly Prose[]): Uint8Array {
  const counts = new Map<string, Map<number, number>>();
  const count = (first: number, second: number, third: number, weight: number): void => {
    const followers = counts.get(`${first} ${second}`) ?? new Map<number, number>();
    counts.set(`${first} ${second}`, followers.set(third, (followers.get(third) ?? 0) + weight));
  };
  for (const { text, weight } of sources) {
    for (const word of text
      .normalize('NFC')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []) {
      const codes = [EDGE, EDGE, ...Array.from(word, (letter) => letter.charCodeAt(0)), EDGE];
      for (let i = 2; i < codes.length; i++) {
        count(codes[i - 2]!, codes[i - 1]!, codes[i]!, weight);
        count(ANY, codes[i - 1]!, codes[i]!, weight);
        count(ANY, ANY, codes[i]!, weight);
      }
    }
  }
  const table = new Uint8Array(TRIGRAM_SLOTS);
  for (const [context, followers] of counts) {
    const [first, second] = context.split(' ').map(Number) as [number, number];
    // Witten-Bell: a context keeps some chance for letters that were never seen to follow it.
    const total = [...followers.values()].reduce((sum, n) => sum + n, followers.size);
    for (const [third, n] of followers) {
      const slot = slotOf(first, second, third);
      const cost = Math.max(1, Math.min(255, Math.round(-COST_STEPS * Math.log(n / total))));
      table[slot] = Math.min(table[slot] || cost, cost);
    }
  }
  return table;
}
