import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { count } from '../../shared/wording.ts';
import { useAudit } from '../app/app-context.ts';
import { ask, inTurn } from '../app/bridge.ts';
import { ToOverview } from '../overview/ToOverview.tsx';
import { SampleEnd } from '../spot-check/SampleEnd.tsx';
import { FLAGGED, type OnView, type QueueView } from './queue/queue-view.ts';
import type { Queue } from './queue/use-queue.ts';

/** The end of the queue, or an empty one. */
export function NoPage({ queue, view, onView }: { queue: Queue; view: QueueView; onView: OnView }): ReactElement {
  const { run } = useAudit();
  // The queue counts a page as decided before the store does, so only the store can say that the work is done.
  const { data: flagged, error } = useQuery({
    queryKey: ['stillFlagged'],
    queryFn: () => inTurn(() => ask('findPages', FLAGGED)),
    gcTime: 0,
  });
  if (queue.loading || queue.error || !flagged) return <div className="empty">{queue.error ?? error?.message}</div>;
  if (view.filter.spotCheck && (queue.decided > 0 || Object.keys(view.filter).length === 1)) return <SampleEnd />;
  const plain = JSON.stringify(view.filter) === JSON.stringify(FLAGGED.filter);
  if (queue.decided === 0 && !plain) {
    const { search, statuses } = view.filter;
    return (
      <div className="empty">
        <h2>No page matches</h2>
        <p className="muted">Try other words, or widen the queue’s filters.</p>
        {search && statuses && (
          <button onClick={() => onView({ order: view.order, filter: { ...view.filter, statuses: undefined } })}>
            Search pages of any status
          </button>
        )}
      </div>
    );
  }
  const resume = (): void => {
    queue.reopen(flagged);
    onView({ ...FLAGGED, jump: { page: flagged[0]! } });
  };
  const through = queue.decided > 0 ? `Done: you have been through ${count(queue.decided, 'page')}` : undefined;
  return (
    <div className="empty">
      <h2>
        {flagged[0]
          ? `${count(flagged.length, 'page is', 'pages are')} still flagged`
          : (through ?? 'No flagged page is left to review')}
      </h2>
      {flagged[0] ? (
        <button className="primary large" onClick={resume}>
          Review flagged pages
        </button>
      ) : run ? (
        <p className="muted">The audit is still going. More pages will appear here if it flags them.</p>
      ) : (
        <ToOverview />
      )}
    </div>
  );
}
