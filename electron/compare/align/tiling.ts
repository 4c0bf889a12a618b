// Matches the two texts by greedy string tiling: long runs first, wherever they stand, then shorter ones near those.
// Unlike a diff it lets text move, which reordered columns and shuffled chunks need.
import type { OurText, Range } from './our-text.ts';
import { RunIndex } from './run-index.ts';
import type { TheirText } from './their-text.ts';

/** In tokens. */
const RUN_LENGTHS = [48, 12, 4, 2, 1];

/** In tokens: a run this long is rare enough to be sought throughout a document. */
const RARE_RUN = 12;

/** In tokens: a run this long may be a second copy. A shorter one is more likely a common row, whose own place is still free. */
const REPEATED_RUN = 48;

/** Places tried on each side of the expected one. More finds moved text among more copies of itself, and takes longer. */
const MOST_CANDIDATES = 24;

/** In tokens: rival places are compared this far, and the nearest wins a tie. */
const PROBE_LENGTH = 200;

export const NONE = -1;

/** A stretch of their tokens that matches nothing yet. */
export interface Gap {
  range: Range;
  /** Our tokens that its neighbours in the same piece match, or NONE. */
  before: number;
  after: number;
  /** The first and last of our pages that it may belong to. */
  pages: [number, number];
  /** Where in our text it should begin. */
  expected: number;
}

interface Search {
  index: RunIndex;
  shortest: number;
  allowed: Range;
  expected: number;
}

export class Tiling {
  /** For each of our tokens, the one of theirs that matches it, or NONE. */
  readonly theirOf: Int32Array;
  readonly ourOf: Int32Array;
  /** For each of our tokens, the length of its tile. */
  readonly tileLength: Int32Array;
  /** Chunks overlap, so several of their tokens may match one of ours. */
  readonly repeats: boolean;
  readonly #ours: OurText;
  readonly #theirs: TheirText;

  constructor(ours: OurText, theirs: TheirText) {
    this.#ours = ours;
    this.#theirs = theirs;
    this.repeats = theirs.pieces.length > 1;
    this.theirOf = new Int32Array(ours.pageOf.length).fill(NONE);
    this.tileLength = new Int32Array(ours.pageOf.length);
    this.ourOf = new Int32Array(theirs.pieceOf.length).fill(NONE);
    for (const length of RUN_LENGTHS) if (this.ourOf.includes(NONE)) this.#tileGaps(length);
    if (this.repeats) this.#growTiles();
  }

  gaps(): Gap[] {
    const gaps: Gap[] = [];
    const { ourOf } = this;
    let [preceding, following] = [NONE, 0];
    for (const { range, page, lastPage } of this.#theirs.pieces) {
      const [start, end] = range;
      for (let from = start, to; from < end; from = to) {
        to = from + 1;
        if (ourOf[from] !== NONE) {
          preceding = ourOf[from]!;
          continue;
        }
        while (to < end && ourOf[to] === NONE) to++;
        for (following = Math.max(following, to); ourOf[following] === NONE;) following++;
        const [before, after] = [from > start ? preceding : NONE, to < end ? ourOf[to]! : NONE];
        gaps.push(
          this.#placed({ range: [from, to], before, after }, [preceding, ourOf[following] ?? NONE], [page, lastPage]),
        );
      }
    }
    return gaps;
  }

  /** By its neighbours in the piece; failing those, by the pages that the piece names; failing those, by the nearest matches. */
  #placed(gap: Omit<Gap, 'pages' | 'expected'>, [preceding, following]: Range, named: (number | undefined)[]): Gap {
    const { pageOf, pages } = this.#ours;
    const { before, after, range } = gap;
    const [first, last] = named.map((page) =>
      page === undefined ? page : Math.max(0, Math.min(page, pages.length) - 1),
    );
    // Chunks may be out of turn, so one that is matched at one end says more than its neighbours do.
    const size = range[1] - range[0];
    const reaches = (anchor: number, by: number): number | undefined =>
      this.repeats && anchor !== NONE ? pageOf[Math.max(0, Math.min(pageOf.length - 1, anchor + by))] : undefined;
    const low = pageOf[before] ?? first ?? reaches(after, -size) ?? pageOf[preceding] ?? 0;
    const high =
      pageOf[after] ??
      last ??
      reaches(before, size) ??
      (first === undefined ? (pageOf[following] ?? pages.length - 1) : Math.max(low, first));
    const opening = first !== undefined && pageOf[preceding] !== first ? pages[first]!.range[0] : preceding + 1;
    const expected = before !== NONE ? before + 1 : after !== NONE ? after - size : opening;
    return { ...gap, pages: [Math.min(low, high), Math.max(low, high)], expected };
  }

  #tileGaps(length: number): void {
    const { pages, pageOf, tokens } = this.#ours;
    const gaps = this.gaps().filter(({ range }) => range[1] - range[0] >= length);
    if (gaps.length === 0) return;
    const index = new RunIndex(tokens.ids, length);
    const everywhere: Range = [0, pageOf.length];
    let reached = 0;
    for (const {
      range,
      pages: [low, high],
      before,
      after,
      expected,
    } of gaps) {
      const size = range[1] - range[0];
      const adrift = before === NONE && after === NONE;
      // A chunk that names only its first page may run on into the page on either side.
      const bounded = this.#theirs.pieces[this.#theirs.pieceOf[range[0]]!]!.lastPage !== undefined;
      const reach = (edge: number): number => (edge === NONE && !bounded ? size : 0);
      const allowed: Range = [pages[low]!.range[0] - reach(before), pages[high]!.range[1] + reach(after)];
      // A whole piece most likely carries on from the last one.
      const follows = adrift && reached > expected && reached < allowed[1];
      const search = { index, shortest: length, allowed, expected: follows ? reached : expected };
      reached = this.#tile(range, search);
      // Text may also be out of turn, or name the wrong page.
      if (bounded || pages.length === 1 || this.ourOf.subarray(...range).some((match) => match !== NONE)) continue;
      if (length >= RARE_RUN) reached = this.#tile(range, { ...search, allowed: everywhere });
      else if (adrift) this.#tile(range, { ...search, allowed: everywhere, shortest: size });
    }
  }

  /** Returns where in our text the last tile ended. */
  #tile([from, to]: Range, { index, shortest, allowed, expected }: Search): number {
    const [ours, theirs] = [this.#ours.tokens.ids, this.#theirs.tokens.ids];
    const { pieceOf } = this.#theirs;
    for (let at = from; at + shortest <= to;) {
      const opensPiece = pieceOf[at - 1] !== pieceOf[at];
      const overlaps = this.repeats && (shortest >= REPEATED_RUN || (opensPiece && shortest >= RARE_RUN));
      const extent = (place: number, most: number): number => {
        let length = 0;
        while (
          length < most &&
          ours[place + length] === theirs[at + length] &&
          (overlaps || this.theirOf[place + length] === NONE)
        )
          length++;
        return length;
      };
      let [best, bestWorth] = [NONE, -Infinity];
      for (const place of index.placesNear(theirs, at, expected, MOST_CANDIDATES)) {
        const length = place >= allowed[0] && place < allowed[1] ? extent(place, Math.min(to - at, PROBE_LENGTH)) : 0;
        if (length < shortest) continue;
        let fresh = 0;
        for (let offset = 0; offset < length; offset++) if (this.theirOf[place + offset] === NONE) fresh++;
        if (fresh === 0 && length < REPEATED_RUN) continue;
        // New tokens count most, then length, then nearness.
        const worth =
          fresh * (PROBE_LENGTH + 1) + length - Math.abs(place - expected - 0.25) / (ours.length + theirs.length + 1);
        if (worth > bestWorth) [best, bestWorth] = [place, worth];
      }
      const length = best === NONE ? 0 : extent(best, to - at);
      for (let offset = 0; offset < length; offset++) this.#match(best + offset, at + offset, length);
      at += length || 1;
      if (length > 0) expected = best + length;
    }
    return expected;
  }

  #match(our: number, their: number, tileLength: number): void {
    if (this.ourOf[their] === NONE) this.ourOf[their] = our;
    if (tileLength <= this.tileLength[our]!) return;
    this.theirOf[our] = their;
    this.tileLength[our] = tileLength;
  }

  /** A repeat may have used up tokens that carry on the tile beside it. */
  #growTiles(): void {
    const [ours, theirs] = [this.#ours.tokens.ids, this.#theirs.tokens.ids];
    const { pieceOf } = this.#theirs;
    for (const step of [1, -1]) {
      for (let our = step === 1 ? 1 : ours.length - 2; our >= 0 && our < ours.length; our += step) {
        const beside = this.theirOf[our - step]!;
        if (this.theirOf[our] !== NONE || beside === NONE) continue;
        if (theirs[beside + step] === ours[our] && pieceOf[beside + step] === pieceOf[beside])
          this.#match(our, beside + step, 1);
      }
    }
  }
}
