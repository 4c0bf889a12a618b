import { lastThat, mostWrong, type Stratum, sum, weightOf } from './bound.ts';

/** What the user needs to know. */
export interface Goal {
  /** The share of the pages that may be wrong. */
  limit: number;
  /** The least chance that the bound holds. */
  sureness: number;
  /** The sample is large enough to pass with this many wrong pages in it. */
  allowance: number;
}

export const USUAL_GOAL: Goal = { limit: 0.02, sureness: 0.95, allowance: 0 };

/** Together these keep a sample to about 4,000 pages. */
export const GOAL_RANGES = { limit: [0.005, 0.5], sureness: [0.8, 0.99], allowance: [0, 10] } as const;

/** In pages. Fewer say next to nothing about a small group; with none of 30 wrong, its bound is under 10%. */
const LEAST_OF_A_GROUP = 30;

export const meets = ({ limit }: Goal, wrong: number, pages: number): boolean => wrong <= limit * pages + 1e-9;

/** How many pages to draw from groups of these sizes: in proportion, and as few as can meet the goal. */
export function sampleSizes(groups: readonly number[], goal: Goal): number[] {
  const total = sum(groups, Number);
  const sizesFor = (wanted: number): number[] =>
    groups.map((pages) => Math.min(pages, Math.max(LEAST_OF_A_GROUP, Math.ceil((pages * wanted) / (total || 1)))));
  function isTooFew(wanted: number): boolean {
    const strata: Stratum[] = sizesFor(wanted).map((sampled, at) => ({ pages: groups[at]!, sampled, wrong: 0 }));
    const heaviest = strata.toSorted((a, b) => weightOf(b) - weightOf(a))[0]!;
    heaviest.wrong = goal.allowance;
    return !meets(goal, mostWrong(strata, goal.sureness), total);
  }
  return sizesFor(lastThat(isTooFew, 0, total) + 1);
}
