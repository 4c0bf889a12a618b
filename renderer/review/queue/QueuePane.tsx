import { type MouseEvent, type ReactElement, useEffect, useState } from 'react';
import { count } from '../../../shared/wording.ts';
import { useKeys } from '../../app/keys.ts';
import { useSteadyCall } from '../../app/queries.ts';
import { useVirtualRows } from '../../controls/use-virtual-rows.ts';
import { BulkActions } from './BulkActions.tsx';
import { QueueRow } from './QueueRow.tsx';
import type { Queue } from './use-queue.ts';

const ROW_HEIGHT = 60;

export function QueuePane({ queue, onChosen }: { queue: Queue; onChosen(): void }): ReactElement {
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
    else {
      queue.go(ids[index]!);
      onChosen();
    }
  }
  useKeys({
    next: () => queue.step(1),
    previous: () => queue.step(-1),
    pick: () => current !== undefined && toggle(current),
  });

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
                {row ? <QueueRow row={row} among={rows} /> : '…'}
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
          <BulkActions listed={ids} picked={picked} onUnpick={() => setPicked(new Set())} onDecided={queue.advance} />
        </div>
      )}
    </>
  );
}
