import { type ReactElement, useEffect, useState } from 'react';
import { callQuery, queryClient } from '../app/queries.ts';
import { unlessMovedOn } from '../app/slips.ts';
import { rememberPage } from '../app/use-place.ts';
import { FIRST_PIXELS } from './image/use-picture.ts';
import { NoPage } from './NoPage.tsx';
import { PageBench } from './PageBench.tsx';
import { Filters } from './queue/Filters.tsx';
import type { OnView, QueueView } from './queue/queue-view.ts';
import { QueuePane } from './queue/QueuePane.tsx';
import { type Queue, useQueue } from './queue/use-queue.ts';
import { usePage } from './use-page.ts';

/** Enough that someone who accepts a page a second never waits for one. */
const PAGES_AHEAD = 3;

interface Props {
  view: QueueView;
  onView: OnView;
}

export function ReviewScreen({ view, onView }: Props): ReactElement {
  const queue = useQueue(view);
  const { ids, current } = queue;
  /** In a narrow window the queue is a drawer. */
  const [drawn, setDrawn] = useState(false);
  const at = current === undefined ? -1 : ids.indexOf(current);
  const ahead = ids.slice(at + 1, at + 1 + PAGES_AHEAD).join();
  useEffect(() => rememberPage(current), [current, view]);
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
      <button className="drawer-handle" aria-expanded={drawn} onClick={() => setDrawn(!drawn)}>
        Queue{at >= 0 && ` ${(at + 1).toLocaleString('en')}/${ids.length.toLocaleString('en')}`}
      </button>
      <section className={drawn ? 'queue drawn' : 'queue'} aria-label="Queue">
        <Filters view={view} onView={onView} />
        <QueuePane key={JSON.stringify(view.filter)} queue={queue} onChosen={() => setDrawn(false)} />
      </section>
      {current === undefined ? (
        <NoPage queue={queue} view={view} onView={onView} />
      ) : (
        <LoadedPage key={current} id={current} queue={queue} view={view} onView={onView} />
      )}
    </main>
  );
}

function LoadedPage({ id, queue, view, onView }: Props & { id: number; queue: Queue }): ReactElement {
  const { page, draft, error } = usePage(id);
  // The fields stay for as long as they hold edits, whatever has become of the page.
  if (!page || !draft || (error && !draft.edited)) return <div className="empty">{error}</div>;

  function onDecided(stored: Promise<boolean>): void {
    const comeBack = unlessMovedOn();
    queue.advance([id]);
    void stored.then((held) => {
      if (held) return;
      queue.reopen([id]);
      comeBack(() => queue.go(id));
    });
  }

  return (
    <PageBench
      page={page}
      draft={draft}
      mark={view.jump?.page === id ? view.jump.mark : undefined}
      search={view.filter.search ?? ''}
      onDecided={onDecided}
      onReopened={() => queue.reopen([id])}
      onShowDocument={() => onView({ filter: { document: page.document }, order: 'document', jump: { page: id } })}
    />
  );
}
