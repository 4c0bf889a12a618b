// An upper bound on the wrong pages of a population, from a stratified sample drawn without replacement.
//
// The estimate weights each wrong page by the pages that it stands for. The bound is the most wrong pages, shared among
// the strata in any way, that would give so low an estimate more often than 1 - sureness. Each stratum's count is
// hypergeometric, so nothing is approximated, and the bound holds however unequal the strata are.

export interface Stratum {
  pages: number;
  sampled: number;
  wrong: number;
}

/**
 * The two smaller strata are searched on a grid, and each cell counts at its worst, so a coarse grid can only raise the
 * bound. `steps` along a side raise it by at most 4 in that many. Fewer are taken where a sample has so many wrong pages
 * that the search would pass `work` multiplications.
 */
const GRID = { steps: 256, fewestSteps: 8, work: 4e6 };
/** Lets sums of weights that are equal on paper be equal. */
const ROUNDING = 1e-9;
const NO_STRATUM: Stratum = { pages: 0, sampled: 0, wrong: 0 };

export const sum = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

export const weightOf = ({ pages, sampled }: Omit<Stratum, 'wrong'>): number => (sampled > 0 ? pages / sampled : 1);

export const estimatedWrong = (strata: readonly Stratum[]): number => sum(strata, (one) => weightOf(one) * one.wrong);

/** For up to three strata. One that was counted in full adds its count, and no doubt. */
export function mostWrong(strata: readonly Stratum[], sureness: number): number {
  const { counted = [], sampled = [] } = Object.groupBy(strata, (one) =>
    one.sampled < one.pages ? 'sampled' : 'counted',
  );
  if (sampled.length > 3) throw new RangeError('The bound is for three strata at most.');
  const notSeenRight = sum(sampled, (one) => one.pages - one.sampled + one.wrong);
  return sum(counted, ({ wrong }) => wrong) + Math.min(notSeenRight, search(sampled, 1 - sureness));
}

function search(strata: readonly Stratum[], risk: number): number {
  const estimate = estimatedWrong(strata);
  const largestFirst = strata.toSorted((a, b) => b.pages - a.pages);
  const [last, first, second] = [0, 1, 2].map((at) => lawOf(largestFirst[at] ?? NO_STRATUM, estimate, risk)) as [
    Law,
    Law,
    Law,
  ];
  const steps = Math.min(GRID.steps, Math.sqrt(GRID.work / (first.mostFound + 1) / (second.mostFound + 1)));
  // Powers of two make the grids nest, so that a lower estimate never gets a higher bound.
  const stepOf = ({ most }: Law): number =>
    2 ** Math.ceil(Math.log2(Math.max(1, most / Math.max(steps, GRID.fewestSteps))));
  const [firstStep, secondStep] = [stepOf(first), stepOf(second)];

  /** For each count in the last stratum, the chance that the others leave room for just that many. */
  function roomLeft(inFirst: number, inSecond: number): number[] {
    const room = Array<number>(last.mostFound + 1).fill(0);
    const [ofFirst, ofSecond] = [first.chances(inFirst), second.chances(inSecond)];
    for (let i = 0; i <= first.mostFound; i++) {
      for (let j = 0; j <= second.mostFound; j++) {
        const left = Math.floor((estimate - i * first.weight - j * second.weight) / last.weight + ROUNDING);
        if (left < 0) break;
        room[Math.min(left, last.mostFound)]! += ofFirst[i]! * ofSecond[j]!;
      }
    }
    return room;
  }

  let best = 0;
  for (let a = 0; a <= first.most; a += firstStep) {
    for (let b = 0; b <= second.most; b += secondStep) {
      const room = roomLeft(a, b);
      const plausible = (c: number): boolean => chanceOfFitting(last.chances(c), room) > risk;
      if (!plausible(0)) break;
      const others = Math.min(a + firstStep - 1, first.most) + Math.min(b + secondStep - 1, second.most);
      const needed = Math.max(0, best + 1 - others);
      if (needed <= last.most && plausible(needed)) best = others + lastThat(plausible, needed, last.most);
    }
  }
  return best;
}

function chanceOfFitting(chances: readonly number[], room: readonly number[]): number {
  let [atMost, total] = [0, 0];
  for (let found = 0; found < room.length; found++) total += (atMost += chances[found]!) * room[found]!;
  return total;
}

/** How one stratum's sample behaves. */
interface Law {
  weight: number;
  /** More wrong pages in its sample would pass the estimate on their own. */
  mostFound: number;
  /** The most wrong pages that it could plausibly hold, if the other strata held none. */
  most: number;
  /** Of finding each count up to `mostFound`, if it holds that many wrong pages. */
  chances(wrong: number): number[];
}

function lawOf(stratum: Stratum, estimate: number, risk: number): Law {
  const { pages, sampled } = stratum;
  const weight = weightOf(stratum);
  const mostFound = Math.min(sampled, Math.floor(estimate / weight + ROUNDING));
  const known = new Map<number, number[]>();
  function chances(wrong: number): number[] {
    const chanceOf = (found: number): number =>
      Math.exp(logChoose(wrong, found) + logChoose(pages - wrong, sampled - found) - logChoose(pages, sampled));
    if (!known.has(wrong))
      known.set(
        wrong,
        Array.from({ length: mostFound + 1 }, (_, found) => chanceOf(found)),
      );
    return known.get(wrong)!;
  }
  return { weight, mostFound, chances, most: lastThat((wrong) => sum(chances(wrong), Number) > risk, 0, pages) };
}

const logFactorials = [0];

function logChoose(from: number, taken: number): number {
  if (taken < 0 || taken > from) return -Infinity;
  for (let n = logFactorials.length; n <= from; n++) logFactorials.push(logFactorials[n - 1]! + Math.log(n));
  return logFactorials[from]! - logFactorials[taken]! - logFactorials[from - taken]!;
}

/** By bisection. The test is taken to hold at `low`. */
export function lastThat(holds: (value: number) => boolean, low: number, high: number): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
