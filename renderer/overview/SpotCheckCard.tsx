import type { ReactNode } from 'react';
import type { SpotCheck } from '../../shared/review.ts';
import { count, percent } from '../../shared/wording.ts';
import { call } from '../app/bridge.ts';
import { useCall } from '../app/queries.ts';
import { useAction } from '../app/use-action.ts';
import { Failure } from '../controls/Dialog.tsx';
import { type QueueView, viewOf } from '../review/queue/queue-view.ts';

/** With none of 30 wrong, the true share is under about 11%. */
const SAMPLE_SIZE = 30;

export function spotCheckText({ sampled, reviewed, wrong, interval: [least, most] }: SpotCheck): string {
  const seen = `You have checked ${reviewed} of ${count(sampled, 'sampled page')}`;
  if (reviewed === 0) return `${seen}.`;
  return `${seen} and found ${wrong} wrong. So about ${percent(wrong / reviewed)} of the unflagged pages are wrong, and very likely between ${percent(least)} and ${percent(most)}.`;
}

export function SpotCheckCard({ unflagged, onShow }: { unflagged: number; onShow(view: QueueView): void }): ReactNode {
  const { data: check } = useCall('spotCheck', {});
  const action = useAction();
  if (!check || unflagged + check.sampled === 0) return null;
  const show = (): void => onShow(viewOf({ spotCheck: true }));
  return (
    <section className="card">
      <h2>Spot check</h2>
      <p className="muted">
        {check.sampled > 0
          ? spotCheckText(check)
          : 'Look at a random sample of the pages that were not flagged, to estimate how many of them are wrong.'}
      </p>
      <div className="row">
        {check.sampled > 0 && <button onClick={show}>Open the sample</button>}
        <button
          disabled={unflagged === 0}
          onClick={() => action.run(() => call('drawSpotCheck', { size: SAMPLE_SIZE }), show)}
        >
          {check.sampled > 0 ? 'Draw a new sample' : 'Draw a sample'}
        </button>
      </div>
      <Failure text={action.error} />
    </section>
  );
}
