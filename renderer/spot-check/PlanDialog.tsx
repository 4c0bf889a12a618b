import { type ReactElement, useMemo, useState } from 'react';
import { sum } from '../../shared/spot-check/bound.ts';
import { GROUP_NAMES, PAGE_GROUPS } from '../../shared/spot-check/groups.ts';
import { type Goal, sampleSizes, USUAL_GOAL } from '../../shared/spot-check/plan.ts';
import { type Standing, unseenPages } from '../../shared/standing.ts';
import { count } from '../../shared/wording.ts';
import { call, inTurn } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Dialog } from '../controls/Dialog.tsx';
import './spot-check.css';

const percents = (shares: number[]): [number, string][] => shares.map((share) => [share, `${share * 100}%`]);

const CHOICES: Record<keyof Goal, { label: string; options: [number, string][] }> = {
  limit: { label: 'Wrong pages, at most', options: percents([0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2]) },
  sureness: { label: 'How sure', options: percents([0.8, 0.9, 0.95, 0.99]) },
  allowance: {
    label: 'Still pass with',
    options: [0, 1, 2, 3, 5, 10].map((pages) => [pages, pages === 0 ? 'no wrong page' : count(pages, 'wrong page')]),
  },
};

interface Props {
  standing: Standing;
  onDrawn(): void;
  onClose(): void;
}

export function PlanDialog({ standing: { overview, spotChecks }, onDrawn, onClose }: Props): ReactElement {
  const { unseen, latest } = spotChecks;
  const [goal, setGoal] = useState(latest?.goal ?? USUAL_GOAL);
  const sizes = useMemo(
    () =>
      sampleSizes(
        PAGE_GROUPS.map((group) => unseen[group]),
        goal,
      ),
    [unseen, goal],
  );
  const [size, pages] = [sum(sizes, Number), unseenPages(spotChecks)];
  const action = useAction();
  const onSubmit = (): void => action.run(() => inTurn(() => call('drawSpotCheck', { goal })), onDrawn);
  const groups = PAGE_GROUPS.flatMap((group, at) =>
    unseen[group] > 0
      ? `${GROUP_NAMES[group]}: ${sizes[at]!.toLocaleString('en')} of ${unseen[group].toLocaleString('en')}.`
      : [],
  );
  return (
    <Dialog
      title="What must the spot check show?"
      submit={{ label: `Draw ${count(size, 'page')}`, action, onSubmit }}
      onClose={onClose}
    >
      <div className="goal">
        {(Object.keys(CHOICES) as (keyof Goal)[]).map((part) => (
          <label key={part} className="field">
            {CHOICES[part].label}
            <select
              aria-label={CHOICES[part].label}
              value={goal[part]}
              onChange={({ target }) => setGoal({ ...goal, [part]: Number(target.value) })}
            >
              {CHOICES[part].options.map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <div className="inset" role="status">
        <h3>
          {size < pages
            ? `That takes ${size.toLocaleString('en')} of the ${count(pages, 'page')} that nobody has seen`
            : `That takes a full count of the ${count(pages, 'page')} that nobody has seen`}
        </h3>
        <p className="muted">{groups.join(' ')}</p>
      </div>
      <p className="muted">
        Compare each page with its text, and press <kbd>A</kbd> if it is right or <kbd>W</kbd> if it is wrong. Fixing a
        font meanwhile can put the sample out of date.
        {size < pages && ' If you expect a few wrong pages, allow for them now: a sample cannot be enlarged later.'}
      </p>
      {overview.statuses.flagged > 0 && (
        <p>Review the flagged pages first. Accepting them in bulk would put this sample out of date.</p>
      )}
      {latest && (
        <p>
          This replaces the last sample, of which {count(latest.checked, 'page was', 'pages were')} checked. Those
          decisions stay, and the report still counts that sample.
        </p>
      )}
    </Dialog>
  );
}
