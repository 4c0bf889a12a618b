import type { ReactElement } from 'react';
import type { Overview } from '../../shared/audit.ts';
import { type Status, STATUSES } from '../../shared/page.ts';
import { repairsText } from '../../shared/repairs.ts';
import { STATUS_WORDS } from '../../shared/status-words.ts';
import { count } from '../../shared/wording.ts';
import { type QueueView, viewOf } from '../review/queue/queue-view.ts';

export function Totals({ overview, onShow }: { overview: Overview; onShow(view: QueueView): void }): ReactElement {
  const { pages, statuses, repaired, fates } = overview;
  const present = STATUSES.filter((status) => statuses[status] > 0);
  const meaningOf = (status: Status): string =>
    STATUS_WORDS[status].meaning + (status === 'repaired' ? `: ${repairsText(repaired)}` : '');
  return (
    <section className="card totals" aria-label="Totals">
      <h2>
        {count(pages, 'page')} {fates.copy > 0 && <span className="muted">(copies of a file count once)</span>}
      </h2>
      <div className="share-bar" aria-hidden>
        {present.map((status) => (
          <span key={status} className={status} style={{ flexGrow: statuses[status] }} />
        ))}
      </div>
      <div className="tiles">
        {present.map((status) => (
          <button
            key={status}
            className={`tile ${status}`}
            title={meaningOf(status)}
            onClick={() => onShow(viewOf({ statuses: [status] }))}
          >
            <span className="tile-name">
              <span aria-hidden>{STATUS_WORDS[status].sign}</span> {STATUS_WORDS[status].name}
            </span>{' '}
            <strong>{statuses[status].toLocaleString('en')}</strong>
          </button>
        ))}
      </div>
    </section>
  );
}
