import type { ReactNode } from 'react';
import type { Overview } from '../../shared/audit.ts';
import { DIAGNOSES } from '../../shared/diagnoses.ts';
import { type QueueView, viewOf } from '../review/queue/queue-view.ts';

export function DiagnosisCounts({
  overview,
  onShow,
}: {
  overview: Overview;
  onShow(view: QueueView): void;
}): ReactNode {
  const most = overview.diagnoses[0]?.pages;
  if (!most) return null;
  return (
    <section className="card">
      <h2>What was found</h2>
      {overview.diagnoses.map(({ code, pages, flagged }) => (
        <button
          key={code}
          className="finding-count"
          title={DIAGNOSES[code].explanation}
          onClick={() => onShow(viewOf({ diagnosis: code }))}
        >
          <span className="clip">{DIAGNOSES[code].title}</span>
          <span className="bar" aria-hidden>
            <span className="flagged" style={{ width: `${(100 * flagged) / most}%` }} />
            <span className="repaired" style={{ width: `${(100 * (pages - flagged)) / most}%` }} />
          </span>{' '}
          <span className="number">{pages.toLocaleString('en')}</span>{' '}
          <span className="muted">{flagged > 0 && `${flagged.toLocaleString('en')} flagged`}</span>
        </button>
      ))}
    </section>
  );
}
