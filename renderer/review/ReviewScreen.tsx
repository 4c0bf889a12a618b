import { type ReactElement, useEffect } from 'react';
import { count } from '../../shared/wording.ts';
import { openDialog, useAudit } from '../app/app-context.ts';
import { callQuery, queryClient, useCall } from '../app/queries.ts';
import { spotCheckText } from '../overview/SpotCheckCard.tsx';
import { FIRST_PIXELS } from './image/use-picture.ts';
import { PageBench } from './PageBench.tsx';
import { Filters } from './queue/Filters.tsx';
import { FLAGGED, type QueueView } from './queue/queue-view.ts';
import { QueuePane } from './queue/QueuePane.tsx';
import { type Queue, useQueue } from './queue/use-queue.ts';

/** Enough that someone who accepts a page a second never waits for one. */
const PAGES_AHEAD = 3;

interface Props {
  view: QueueView;
  onView(view: QueueView): void;
}

export function ReviewScreen({ view, onView }: Props): ReactElement {
  const queue = useQueue(view);
  const { ids, current } = queue;
  const at = current === undefined ? -1 : ids.indexOf(current);
  const ahead = ids.slice(at + 1, at + 1 + PAGES_AHEAD).join();
  useEffect(() => {
    let wanted = true;
    async function fetchAhead(): Promise<void> {
      const next = ahead.split(',').filter(Boolean).map(Number);
      for (const id of next) void queryClient.prefetchQuery({ ...callQuery('page', { id }), gcTime: 600_000 });
      // One at a time, and after the page in view, so that a jump elsewhere waits for one picture at most.
      for (const id of current === undefined ? next : [current, ...next]) {
        if (wanted)
          await queryClient.prefetchQuery({
            ...callQuery('pagePicture', { id, pixels: FIRST_PIXELS }),
            gcTime: 120_000,
          });
      }
    }
    void fetchAhead();
    return () => void (wanted = false);
  }, [current, ahead]);

  return (
    <main className="review">
      <section className="queue" aria-label="Queue">
        <Filters view={view} onView={onView} />
        <QueuePane key={JSON.stringify(view.filter)} queue={queue} />
      </section>
      {current === undefined ? (
        <NoPage queue={queue} view={view} />
      ) : (
        <LoadedPage id={current} queue={queue} view={view} onView={onView} />
      )}
    </main>
  );
}

function LoadedPage({ id, queue, view, onView }: Props & { id: number; queue: Queue }): ReactElement {
  const { data: page, error } = useCall('page', { id });
  if (!page || error) return <div className="empty">{error?.message}</div>;
  return (
    <PageBench
      key={id}
      page={page}
      search={view.filter.search ?? ''}
      onDecided={queue.advance}
      onRefused={() => onView({ ...view, jump: { page: id } })}
      onShowDocument={() => onView({ filter: { document: page.document }, order: 'document', jump: { page: id } })}
    />
  );
}

function NoPage({ queue, view }: { queue: Queue; view: QueueView }): ReactElement {
  const { run } = useAudit();
  const { data: check } = useCall('spotCheck', {});
  if (queue.loading || queue.error) return <div className="empty">{queue.error}</div>;
  const plain = JSON.stringify(view.filter) === JSON.stringify(FLAGGED.filter);
  if (queue.decided === 0 && !plain) {
    return (
      <div className="empty">
        <h2>No page matches</h2>
        <p className="muted">Try other words, or widen the filters on the left.</p>
      </div>
    );
  }
  return (
    <div className="empty">
      <h2>
        {queue.decided > 0 ? `Done: you have been through ${count(queue.decided, 'page')}` : 'No page needs a look'}
      </h2>
      {view.filter.spotCheck && check && <p>{spotCheckText(check)}</p>}
      {run ? (
        <p className="muted">The audit is still going. More pages will appear here if it flags them.</p>
      ) : (
        <button className="primary large" onClick={() => openDialog.set('export')}>
          Export the text…
        </button>
      )}
    </div>
  );
}
