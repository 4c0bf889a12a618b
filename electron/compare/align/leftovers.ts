// The tokens that tiling left unmatched, page by page, less those that style explains.
import type { OurText, Range } from './our-text.ts';
import { RunIndex } from './run-index.ts';
import type { TheirText } from './their-text.ts';
import { type Gap, NONE, type Tiling } from './tiling.ts';
import { BEFORE_HYPHEN, type Tokens } from './tokens.ts';

/** These bound the search for the parts of a hyphenated word. */
const MOST_HYPHENS = 3;
const LONGEST_WORD = 60;

/** In tokens. Shorter, and a lost word hides behind a common phrase; longer, and a short cell is not found. */
const PHRASE = 4;
const OFFSETS = Array.from({ length: PHRASE }, (_, offset) => offset);
const MOST_PHRASES = 100;

/** A page keeps this many unmatched tokens for each of its own, and some to spare. Lower blames chunks that repeat a table's head for each cell. */
const MOST_EXTRA = { each: 10, spare: 2000 };

export interface Alignment {
  ours: OurText;
  theirs: TheirText;
  tiling: Tiling;
}

export interface Leftovers {
  /** Our tokens. */
  missing: Set<number>;
  /** Their tokens. */
  extra: Set<number>;
  /** Where their tokens became too many to keep. No style explains so many. */
  overflow?: Range;
}

/** Spreads a gap over the pages that it may belong to, in step with our unmatched tokens there. */
function spread(
  { range: [from, to], pages: [low, high], expected }: Gap,
  { ours }: Alignment,
  leftovers: Leftovers[],
): void {
  const candidates = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const unknown = candidates.find((page) => !ours.pages[page]!.known);
  const room = candidates.map((page) => leftovers[page]!.missing.size);
  const total = room.reduce((sum, size) => sum + size);
  const nearest = Math.max(low, Math.min(high, ours.pageOf[expected - 1] ?? low));
  let [at, filled] = [0, room[0]!];
  for (let token = from; token < to; token++) {
    while (total > 0 && ((token - from + 0.5) * total) / (to - from) > filled) filled += room[++at]!;
    const page = total > 0 ? candidates[at]! : (unknown ?? nearest);
    const [left, { range }] = [leftovers[page]!, ours.pages[page]!];
    if (left.extra.size < MOST_EXTRA.each * (range[1] - range[0]) + MOST_EXTRA.spare) left.extra.add(token);
    else left.overflow ??= [token, to];
  }
}

/** Takes out the words of `whole` that `halves` has in parts, the first of which ends in a hyphen. */
function rejoin(halves: Set<number>, from: Tokens, whole: Set<number>, of: Tokens): void {
  if (halves.size < 2 || whole.size === 0) return;
  const bySpelling = Map.groupBy(halves, (token) => from.spelling(token));
  const hyphenated = new Set(
    [...halves].filter((token) => from.signs[token]! & BEFORE_HYPHEN).map((token) => from.spelling(token)),
  );
  const partsOf = (word: string, depth: number): string[] | undefined => {
    if (depth > 0 && bySpelling.get(word)?.length) return [word];
    for (let cut = 1; cut < word.length && depth < MOST_HYPHENS; cut++) {
      const head = word.slice(0, cut);
      const rest = hyphenated.has(head) && bySpelling.get(head)!.length > 0 && partsOf(word.slice(cut), depth + 1);
      if (rest) return [head, ...rest];
    }
    return undefined;
  };
  for (const token of whole) {
    const word = of.spelling(token);
    const parts = word.length <= LONGEST_WORD && !/\d/.test(word) ? partsOf(word, 0) : undefined;
    if (!parts) continue;
    whole.delete(token);
    for (const part of parts) halves.delete(bySpelling.get(part)!.shift()!);
  }
}

/** A splitter that counts characters cuts words. Our token of which the gap is a part, if it is a chunk's first or last token. */
function cutWord({ range: [from, to], before, after }: Gap, { ours, theirs }: Alignment): number {
  if (to - from !== 1 || (before === NONE) === (after === NONE)) return NONE;
  const part = theirs.tokens.spelling(from);
  if (after === NONE) return ours.tokens.spelling(before + 1).startsWith(part) ? before + 1 : NONE;
  return ours.tokens.spelling(after - 1).endsWith(part) ? after - 1 : NONE;
}

/** Tiling tries only so many places, so on a page full of one figure it can leave a pair unmatched. */
function cancelEquals({ missing, extra }: Leftovers, { ours, theirs }: Alignment): void {
  if (missing.size === 0 || extra.size === 0) return;
  const byId = Map.groupBy(extra, (token) => theirs.tokens.ids[token]);
  for (const token of missing) {
    const equal = byId.get(ours.tokens.ids[token])?.pop();
    if (equal !== undefined && extra.delete(equal)) missing.delete(token);
  }
}

/** What chunks repeat can be matched in the wrong place, and take the tokens of another. So a token is not missing if its phrase is in a chunk of its page, or the next or last. */
function findInRepeats(leftovers: readonly Leftovers[], { ours, theirs, tiling }: Alignment): void {
  const [ourIds, theirIds] = [ours.tokens.ids, theirs.tokens.ids];
  let index: RunIndex | undefined;
  for (const [page, { missing }] of leftovers.entries()) {
    if (missing.size === 0) continue;
    const matches = tiling.theirOf.subarray(...ours.pages[page]!.range).filter((match) => match !== NONE);
    const pieces = new Set(
      [...new Set(matches.map((match) => theirs.pieceOf[match]!))].flatMap((piece) => [piece - 1, piece, piece + 1]),
    );
    const phrases = (index ??= new RunIndex(theirIds, PHRASE));
    const isThere = (start: number): boolean =>
      phrases
        .placesNear(ourIds, start, matches[matches.length >> 1] ?? 0, MOST_PHRASES)
        .some(
          (place) =>
            pieces.has(theirs.pieceOf[place]!) &&
            OFFSETS.every((offset) => theirIds[place + offset] === ourIds[start + offset]),
        );
    for (const token of missing) if (OFFSETS.some((offset) => isThere(token - offset))) missing.delete(token);
  }
}

/** A word that is hyphenated over a page break has a half on each of our pages. */
function rejoinOverBreak(first: number, page: Leftovers, next: Leftovers, { ours, theirs }: Alignment): void {
  if (!page.missing.has(first - 1) || !next.missing.has(first)) return;
  const halves = new Set([first - 1, first]);
  for (const { extra } of [page, next]) rejoin(halves, ours.tokens, extra, theirs.tokens);
  if (halves.size > 0) return;
  page.missing.delete(first - 1);
  next.missing.delete(first);
}

/** What looked like markup in their text may be what the page shows. */
function findInMarkup(leftovers: readonly Leftovers[], { ours, theirs }: Alignment): void {
  const left = new Map(theirs.inMarkup);
  for (const { missing } of leftovers) {
    for (const token of missing) {
      const id = ours.tokens.ids[token]!;
      if (left.get(id) && missing.delete(token)) left.set(id, left.get(id)! - 1);
    }
  }
}

export function leftoversOf(alignment: Alignment): Leftovers[] {
  const { ours, theirs, tiling } = alignment;
  const leftovers: Leftovers[] = ours.pages.map(() => ({ missing: new Set(), extra: new Set() }));
  tiling.theirOf.forEach((match, token) => void (match === NONE && leftovers[ours.pageOf[token]!]!.missing.add(token)));
  for (const gap of tiling.gaps()) {
    const whole = tiling.repeats ? cutWord(gap, alignment) : NONE;
    if (whole === NONE) spread(gap, alignment, leftovers);
    else leftovers[ours.pageOf[whole]!]!.missing.delete(whole);
  }
  for (const [at, page] of leftovers.entries()) {
    cancelEquals(page, alignment);
    rejoin(page.extra, theirs.tokens, page.missing, ours.tokens);
    rejoin(page.missing, ours.tokens, page.extra, theirs.tokens);
    if (at > 0) rejoinOverBreak(ours.pages[at]!.range[0], leftovers[at - 1]!, page, alignment);
  }
  if (tiling.repeats) findInRepeats(leftovers, alignment);
  findInMarkup(leftovers, alignment);
  return leftovers;
}
