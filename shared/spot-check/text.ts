// A spot check in words, the same on the screen, in the terminal and in the report.
import { count, listed } from '../wording.ts';
import type { Goal } from './plan.ts';
import type { EarlierCheck, Figures, SpotCheck, Staleness } from './result.ts';

const STALENESS: Record<Staleness, string> = {
  threshold: 'the threshold has changed',
  files: 'the files have changed',
  reader: 'pages have been read in another way',
  pages: 'more pages now go out unseen',
};

const asPercent = (share: number): string => `${Number((share * 100).toFixed(2))}%`;

/** Rounded up, so that a bound is never stated as better than it is. */
const atMost = (share: number): string => asPercent(Math.ceil(share * 1000 - 1e-9) / 1000);

const isFullCount = ({ pages, sampled }: Figures): boolean => sampled === pages;

export const goalText = ({ limit, sureness }: Goal): string =>
  `at most ${asPercent(limit)} wrong, ${asPercent(sureness)} sure`;

export const FIGURE_HEADS = ['Pages', 'Checked', 'Wrong', 'Estimate', 'At most'];

export function figureCells(figures: Figures): string[] {
  const { pages, sampled, checked, wrong, estimate, bound } = figures;
  const [all, seen, drawn, found] = [pages, checked, sampled, wrong].map((amount) => amount.toLocaleString('en'));
  const shares =
    estimate === null || bound === null
      ? ['–', '–']
      : [asPercent(Number(estimate.toPrecision(2))), isFullCount(figures) ? 'full count' : atMost(bound)];
  return [all!, checked < sampled ? `${seen} of ${drawn}` : seen!, found!, ...shares];
}

export function spotCheckText(check: SpotCheck): string {
  const { pages, sampled, checked, wrong, bound, outcome, goal, outOfDate } = check;
  const found = `${wrong.toLocaleString('en')} wrong`;
  const progress = `${checked.toLocaleString('en')} of ${count(sampled, 'sampled page')} checked, ${found}`;
  if (outOfDate.length > 0)
    return `Out of date: ${listed(outOfDate.map((cause) => STALENESS[cause]))}. It had ${progress}.`;
  if (outcome === 'open') return `${progress}. The goal is ${goalText(goal)}.`;
  if (bound === null) return `Failed: ${progress}. It can no longer show ${goalText(goal)}.`;
  const figure = isFullCount(check)
    ? `${found} in a full count of ${count(pages, 'page')}`
    : `${found} in ${count(sampled, 'sampled page')}, so at most ${atMost(bound)} of ${count(pages, 'page')} are wrong, ${asPercent(goal.sureness)} sure`;
  return `${outcome === 'passed' ? 'Passed' : 'Failed'}: ${figure}. The limit is ${asPercent(goal.limit)}.`;
}

export function earlierChecksText(earlier: readonly EarlierCheck[]): string {
  const total = (part: 'checked' | 'wrong'): number => earlier.reduce((sum, one) => sum + one[part], 0);
  const failed = earlier.filter(({ outcome }) => outcome === 'failed').length;
  return `${count(earlier.length, 'earlier sample was', 'earlier samples were')} drawn, of which ${failed} failed: ${total('wrong')} wrong in ${count(total('checked'), 'checked page')}.`;
}
