import type { ReactElement } from 'react';
import type { DocumentRow } from '../../shared/audit.ts';
import type { Status } from '../../shared/page.ts';
import { STATUS_WORDS } from '../../shared/status-words.ts';
import { count } from '../../shared/wording.ts';
import { useFileLabel } from '../app/app-context.ts';
import { useCall, useSteadyCall } from '../app/queries.ts';
import { useVirtualRows } from '../controls/use-virtual-rows.ts';
import { type QueueView, viewOf } from '../review/queue/queue-view.ts';

const ROW_HEIGHT = 30;
/** In a longer document each cell stands for several pages, and shows the gravest of them. */
const MOST_CELLS = 60;
const GRAVEST_FIRST: Status[] = ['flagged', 'wrong', 'excluded', 'corrected', 'accepted', 'repaired', 'clean'];

export function Documents({ onShow }: { onShow(view: QueueView): void }): ReactElement {
  const ids = useCall('findDocuments', {}).data ?? [];
  const { scroller, virtualizer, wanted } = useVirtualRows(ids, ROW_HEIGHT);
  const rows = useSteadyCall('documentRows', { ids: wanted }).data ?? [];
  return (
    <section className="card documents">
      <h2>Documents</h2>
      <div ref={scroller} className="scroller">
        <div className="virtual" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const row = rows.find(({ id }) => id === ids[index]);
            return (
              <div key={ids[index]} className="document-row" style={{ top: start, height: ROW_HEIGHT }}>
                {row && <DocumentLine row={row} onShow={onShow} />}
              </div>
            );
          })}
        </div>
      </div>
    </section>
  );
}

function DocumentLine({ row, onShow }: { row: DocumentRow; onShow(view: QueueView): void }): ReactElement {
  const name = useFileLabel()(row);
  const perCell = Math.ceil(row.pageCount / MOST_CELLS);
  const cells = Map.groupBy(row.pages, ({ page }) => Math.floor((page - 1) / perCell));
  const flagged = row.pages.filter(({ status }) => status === 'flagged').length;
  const view: QueueView = { ...viewOf({ document: row.id }), order: 'document' };
  return (
    <>
      <button className="link clip" title={name} onClick={() => onShow(view)}>
        {name}
        {row.copies > 1 && <span className="muted"> and {count(row.copies - 1, 'copy', 'copies')}</span>}
      </button>
      <span className="strip" aria-hidden>
        {Array.from({ length: Math.ceil(row.pageCount / perCell) }, (_, index) => {
          const [worst] = (cells.get(index) ?? []).toSorted(
            (a, b) => GRAVEST_FIRST.indexOf(a.status) - GRAVEST_FIRST.indexOf(b.status),
          );
          if (!worst) return <span key={index} title="Not read yet" />;
          return (
            <span
              key={index}
              className={worst.status}
              title={`Page ${worst.page}: ${STATUS_WORDS[worst.status].name}`}
              onClick={() => onShow({ ...view, jump: { page: worst.id } })}
            />
          );
        })}
      </span>
      <span className="muted number">
        {flagged > 0 && <strong className="flagged">▲ {flagged} of </strong>}
        {count(row.pageCount, 'page')}
      </span>
    </>
  );
}
