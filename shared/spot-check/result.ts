import { estimatedWrong, mostWrong, type Stratum, sum } from './bound.ts';
import type { PageGroup } from './groups.ts';
import { type Goal, meets } from './plan.ts';

export interface SampleCounts extends Stratum {
  /** Of the sampled pages, those that a person has called right or wrong. */
  checked: number;
}

/** The shares are null until every sampled page is checked. In a full count they are equal, and exact. */
export interface Figures extends SampleCounts {
  estimate: number | null;
  bound: number | null;
}

export interface GroupResult extends Figures {
  group: PageGroup;
  /** It has a wrong page, and either the whole check fails or its own share is over the limit. */
  failed: boolean;
}

export interface Result extends Figures {
  /** It fails as soon as it could not pass even if the rest were right. */
  outcome: 'open' | 'passed' | 'failed';
  groups: GroupResult[];
}

export type Staleness = 'threshold' | 'files' | 'reader' | 'pages';

export interface SpotCheck extends Result {
  goal: Goal;
  /** In ISO 8601. */
  drawnAt: string;
  drawnBy: string;
  checkedBy: string[];
  /** What has changed since it was drawn. Unless this is empty, the result is not about the audit as it is now. */
  outOfDate: Staleness[];
  /** The groups that were sent to the queue. */
  recalled: PageGroup[];
}

/** A sample that another has replaced. It is kept, since drawing until one passes would prove nothing. */
export interface EarlierCheck extends Pick<Result, 'sampled' | 'checked' | 'wrong'> {
  /** Both are null for the sample of a release that had no goals. */
  drawnAt: string | null;
  outcome: Result['outcome'] | null;
}

export interface SpotChecks {
  /** The pages that go out unflagged though no person saw them, but for blank ones. A new sample would be of these. */
  unseen: Record<PageGroup, number>;
  latest: SpotCheck | null;
  earlier: EarlierCheck[];
}

export function resultOf(groups: readonly (SampleCounts & { group: PageGroup })[], goal: Goal): Result {
  function figuresOf(strata: readonly SampleCounts[], most = mostWrong(strata, goal.sureness)): Figures {
    const total = (part: keyof SampleCounts): number => sum(strata, (one) => one[part]);
    const [pages, sampled, checked, wrong] = [total('pages'), total('sampled'), total('checked'), total('wrong')];
    const share = (amount: number): number | null => (checked < sampled ? null : amount / pages);
    return { pages, sampled, checked, wrong, estimate: share(estimatedWrong(strata)), bound: share(most) };
  }
  const most = mostWrong(groups, goal.sureness);
  const whole = figuresOf(groups, most);
  const fails = !meets(goal, most, whole.pages);
  return {
    ...whole,
    outcome: fails ? 'failed' : whole.checked < whole.sampled ? 'open' : 'passed',
    groups: groups.map((one) => ({
      group: one.group,
      ...figuresOf([one]),
      failed: one.wrong > 0 && (fails || !meets(goal, one.wrong, one.sampled)),
    })),
  };
}
