import type { ReactNode } from 'react';
import { earlierChecksText, spotCheckText } from '../../shared/spot-check/text.ts';
import { type Standing, unseenPages } from '../../shared/standing.ts';
import { dateAndTime } from '../controls/dates.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { type QueueView, viewOf } from '../review/queue/queue-view.ts';
import { ResultTable } from './ResultTable.tsx';

interface Props {
  standing: Standing;
  onShow(view: QueueView): void;
  onPlan(): void;
  onClose(): void;
}

export function ResultDialog({ standing: { overview, spotChecks }, onShow, onPlan, onClose }: Props): ReactNode {
  const { latest, unseen, earlier } = spotChecks;
  if (!latest) return null;
  const unfinished = latest.checked < latest.sampled && latest.outOfDate.length === 0;
  return (
    <Dialog title="Spot check" onClose={onClose}>
      <p>{spotCheckText(latest)}</p>
      <div className="row wrap">
        <button type="button" onClick={() => onShow(viewOf({ spotCheck: unfinished ? 'open' : 'all' }))}>
          {unfinished ? 'Check the rest of the sample' : 'Open the sample'}
        </button>
        <button type="button" disabled={!overview.finished || unseenPages(spotChecks) === 0} onClick={onPlan}>
          Draw a new sample…
        </button>
      </div>
      <ResultTable check={latest} unseen={unseen} />
      <p className="muted breaks">
        Drawn by {latest.drawnBy} on {dateAndTime(latest.drawnAt)}. {earlier.length > 0 && earlierChecksText(earlier)}
      </p>
    </Dialog>
  );
}
