import { type MouseEvent, type ReactElement, useEffect, useState } from 'react';
import { DIAGNOSES } from '../../../shared/diagnoses.ts';
import type { PageRow } from '../../../shared/review.ts';
import { count, percent } from '../../../shared/wording.ts';
import { notify, notifyFailure } from '../../app/Notices.tsx';
import { useFileLabel } from '../../app/app-context.ts';
import { call, inTurn } from '../../app/bridge.ts';
import { useKeys } from '../../app/keys.ts';
import { refreshAll, useSteadyCall } from '../../app/queries.ts';
import { StatusBadge } from '../../controls/Status.tsx';
import { useVirtualRows } from '../../controls/use-virtual-rows.ts';
import type { Queue } from './use-queue.ts';

const ROW_HEIGHT = 50;

export function QueuePane({ queue }: { queue: Queue }): ReactElement {
  const { ids, current } = queue;
  const { scroller, virtualizer, wanted } = useVirtualRows(ids, ROW_HEIGHT);
  const rows = useSteadyCall('pageRows', { ids: wanted }).data ?? [];
  const [picked, setPicked] = useState<ReadonlySet<number>>(new Set());
  const at = current === undefined ? -1 : ids.indexOf(current);
  useEffect(() => void (at >= 0 && virtualizer.scrollToIndex(at)), [at, virtualizer]);

  const toggle = (id: number): void =>
    setPicked(new Set(picked.has(id) ? [...picked].filter((other) => other !== id) : [...picked, id]));
  function onClick(event: MouseEvent, index: number): void {
    const from = Math.max(0, at);
    if (event.shiftKey) setPicked(new Set(ids.slice(Math.min(from, index), Math.max(from, index) + 1)));
    else if (event.ctrlKey || event.metaKey) toggle(ids[index]!);
    else queue.go(ids[index]!);
  }
  useKeys({
    next: () => queue.step(1),
    previous: () => queue.step(-1),
    pick: () => current !== undefined && toggle(current),
  });

  async function decideAll(decision: 'accepted' | 'excluded'): Promise<void> {
    const chosen = picked.size > 0 ? [...picked] : [...ids];
    const decided = await inTurn(() => call('decideInBulk', { ids: chosen, decision }));
    const passed = chosen.length - decided;
    await refreshAll();
    notify(
      `${count(decided, 'page')} ${decision}.${passed > 0 ? ` Passed over ${passed} already decided or edited.` : ''} U undoes it.`,
    );
    setPicked(new Set());
    queue.restart();
  }

  const items = virtualizer.getVirtualItems();
  return (
    <>
      <div
        ref={scroller}
        className="scroller"
        tabIndex={0}
        role={ids.length > 0 ? 'listbox' : 'group'}
        aria-label="Pages"
        aria-multiselectable={ids.length > 0 || undefined}
        aria-activedescendant={items.some(({ index }) => index === at) ? `page-${current}` : undefined}
      >
        <div className="virtual" role="presentation" style={{ height: virtualizer.getTotalSize() }}>
          {items.map(({ index, start }) => {
            const row = rows.find(({ id }) => id === ids[index]);
            return (
              <div
                key={ids[index]}
                id={`page-${ids[index]}`}
                role="option"
                className={index === at ? 'queue-row current' : 'queue-row'}
                aria-selected={picked.has(ids[index]!)}
                aria-posinset={index + 1}
                aria-setsize={ids.length}
                style={{ top: start, height: ROW_HEIGHT }}
                onClick={(event) => onClick(event, index)}
              >
                {row ? <RowText row={row} /> : '…'}
              </div>
            );
          })}
        </div>
      </div>
      {ids.length > 0 && (
        <div className="queue-foot">
          <span className="grow muted">
            {picked.size > 0
              ? `${picked.size} selected`
              : at >= 0
                ? `${(at + 1).toLocaleString('en')} of ${ids.length.toLocaleString('en')}`
                : count(ids.length, 'page')}
          </span>
          {(['accepted', 'excluded'] as const).map((decision) => (
            <button key={decision} className="quiet" onClick={() => decideAll(decision).catch(notifyFailure)}>
              {decision === 'accepted' ? 'Accept' : 'Exclude'} {picked.size > 0 ? 'these' : 'all'}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function RowText({ row }: { row: PageRow }): ReactElement {
  const name = useFileLabel()(row);
  return (
    <>
      <span className="row">
        <bdi className="clip grow" title={name}>
          {name.split('/').at(-1)}
        </bdi>{' '}
        <span className="muted">p. {row.page}</span>
      </span>{' '}
      <span className="row">
        <StatusBadge status={row.status} />{' '}
        <span className="clip grow muted">{row.codes[0] && DIAGNOSES[row.codes[0]].title}</span>{' '}
        <span className="muted">{percent(row.confidence)}</span>
      </span>
    </>
  );
}
