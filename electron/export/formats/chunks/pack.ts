// Packs a section's units into chunks. Cuts depend on the text beside them, not on how full the chunk is, so that
// after an edit they soon fall where they fell before and the later chunks keep their ids.
import { countTokens } from 'gpt-tokenizer/encoding/cl100k_base';
import { crc32 } from 'node:zlib';
import type { Place, Unit } from './units.ts';

export interface Packed {
  text: string;
  tokens: number;
  places: Place[];
}

/** A share of the size. Lower makes small chunks; higher leaves fewer cuts to choose from, so an edit moves more. */
const MIN_FILL = 0.5;

/** A document may well hold `<|endoftext|>`, which the tokeniser otherwise refuses. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

export const tokensIn = (text: string): number => countTokens(text, AS_TEXT);

export function* pack(units: readonly Unit[], size: number, overlap: number): Generator<Packed> {
  // Tokens merge across a joint, so these only guide the search. What is written is counted whole.
  const costs = units.map(({ joint, text }) => tokensIn(joint + text));
  const fits = (from: number, to: number, limit: number): boolean => printed(units.slice(from, to)).tokens <= limit;

  /** The furthest end for a chunk from `from` that holds at least the unit at `start`. */
  function reach(from: number, start: number): number {
    let end = from;
    for (let used = 0; end < units.length && (end <= start || used + costs[end]! <= size); end++) used += costs[end]!;
    while (end < units.length && fits(from, end + 1, size)) end++;
    while (end > start + 1 && !fits(from, end, size)) end--;
    return end;
  }

  function bestCut(from: number, start: number, furthest: number): number {
    const rank = (cut: number): number => units[cut]!.seam * 2 ** 32 + crc32(units[cut]!.text);
    let best = furthest;
    let used = costs.slice(from, furthest).reduce((sum, cost) => sum + cost, 0);
    for (let cut = furthest - 1; cut > start; cut--) {
      used -= costs[cut]!;
      if (used < size * MIN_FILL) break;
      if (rank(cut) > rank(best) && fits(from, cut, size)) best = cut;
    }
    return best;
  }

  for (let start = 0, previousStart = 0; start < units.length;) {
    let from = start;
    while (from > previousStart && fits(from - 1, start, overlap) && fits(from - 1, start + 1, size)) from--;
    const furthest = reach(from, start);
    const end = furthest === units.length ? furthest : bestCut(from, start, furthest);
    const chunk = printed(units.slice(from, end));
    yield chunk.tokens > size ? withoutRepeatedFrame(units[start]!, size, chunk) : chunk;
    [previousStart, start] = [start, end];
  }
}

/** Keeping to the size matters more than repeating a header. */
function withoutRepeatedFrame(unit: Unit, size: number, framed: Packed): Packed {
  const bare = printed([{ ...unit, frame: undefined }]);
  return unit.opensFrame || bare.tokens > size ? framed : bare;
}

function printed(units: readonly Unit[]): Packed {
  let text = '';
  const places: Place[][] = [];
  units.forEach((unit, index) => {
    if (index > 0) text += unit.joint;
    if (unit.frame && unit.frame !== units[index - 1]?.frame) {
      text += unit.frame.open;
      places.push(unit.frame.places);
    }
    text += unit.text;
    places.push(unit.places);
    if (unit.frame && unit.frame !== units[index + 1]?.frame) text += unit.frame.close;
  });
  return { text, tokens: tokensIn(text), places: places.flat() };
}
