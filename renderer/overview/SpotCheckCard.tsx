import { type ReactNode, useState } from 'react';
import type { SpotCheck } from '../../shared/review.ts';
import { count, percent } from '../../shared/wording.ts';
import { call } from '../app/bridge.ts';
import { useCall } from '../app/queries.ts';
import { useAction } from '../app/use-action.ts';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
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
  const [asking, setAsking] = useState(false);
  if (!check || unflagged + check.sampled === 0) return null;
  const show = (): void => onShow(viewOf({ spotCheck: true }));
  const draw = (): Promise<void> => call('drawSpotCheck', { size: SAMPLE_SIZE });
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
          onClick={() => (check.sampled > 0 ? setAsking(true) : action.run(draw, show))}
        >
          {check.sampled > 0 ? 'Draw a new sample' : 'Draw a sample'}
        </button>
      </div>
      <Failure text={action.error} />
      {asking && (
        <ConfirmDialog
          title="Discard this sample?"
          verb="Discard it and draw"
          onConfirm={draw}
          onClose={() => setAsking(false)}
        >
          You have checked {check.reviewed} of its {count(check.sampled, 'page')}. Those decisions stay, but the
          estimate starts afresh.
        </ConfirmDialog>
      )}
    </section>
  );
}
