import type { ReactNode } from 'react';
import type { Overview } from '../../shared/audit.ts';
import { DIAGNOSES, isFault, leavesUnread } from '../../shared/diagnoses.ts';
import { count } from '../../shared/wording.ts';
import { type QueueView, viewOf } from '../review/queue/queue-view.ts';

export function DiagnosisCounts({
  overview,
  onShow,
}: {
  overview: Overview;
  onShow(view: QueueView): void;
}): ReactNode {
  if (overview.diagnoses.length === 0) return null;
  const faults = overview.diagnoses.filter(({ code }) => isFault(code));
  const printed = overview.diagnoses.find(({ code }) => code === 'as-printed');
  const others = overview.diagnoses.filter(({ code }) => !isFault(code) && code !== 'as-printed');
  const most = faults[0]?.pages ?? 0;
  return (
    <section>
      <h2>What was found</h2>
      {faults.length === 0 && <p className="muted">No fault.</p>}
      {faults.map(({ code, pages, flagged }) => (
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
      {others.map(({ code, pages }) => (
        <p key={code} className="muted">
          {DIAGNOSES[code].title}, on{' '}
          <button className="link" onClick={() => onShow(viewOf({ diagnosis: code }))}>
            {count(pages, 'page')}
          </button>
          . {leavesUnread(code) ? 'Not read, and not in the text.' : 'That is no fault.'}
        </p>
      ))}
      {printed && (
        <p className="muted" title={DIAGNOSES[printed.code].explanation}>
          Columns are given as printed on{' '}
          <button className="link" onClick={() => onShow(viewOf({ diagnosis: printed.code }))}>
            {count(printed.pages, 'page')}
          </button>
          . That is no fault.
        </p>
      )}
    </section>
  );
}
