import { type ReactElement, useState } from 'react';
import { count, percent } from '../../shared/wording.ts';
import { useAudit } from '../app/app-context.ts';
import { call, inTurn } from '../app/bridge.ts';
import { notifyFailure } from '../app/Notices.tsx';
import { refreshAll } from '../app/queries.ts';
import { type QueueView, viewOf } from '../review/queue/queue-view.ts';
import { ThresholdField } from '../settings/ThresholdField.tsx';

export function Histogram({ histogram, onShow }: { histogram: number[]; onShow(view: QueueView): void }): ReactElement {
  const saved = useAudit().settings.threshold;
  /** Only while the slider is held, and until the store has its value. */
  const [moved, setMoved] = useState<number>();
  const threshold = moved ?? saved;
  function save(): void {
    if (moved === undefined) return;
    inTurn(() => call('saveSettings', { settings: { threshold } }))
      .then(refreshAll, notifyFailure)
      .finally(() => setMoved((now) => (now === threshold ? undefined : now)));
  }
  // Most pages are near the top, and on a plain scale the few that matter would not show.
  const heightOf = (pages: number): number => Math.log1p(pages) / Math.log1p(Math.max(1, ...histogram));
  return (
    <section>
      <h2>How sure Inkcheck is of each page</h2>
      <div className="histogram">
        {histogram.map((pages, band) => {
          const [from, to] = [band / histogram.length, (band + 1) / histogram.length];
          const label = `${percent(from)} to ${percent(to)}: ${count(pages, 'page')}`;
          return (
            <button
              key={band}
              aria-label={label}
              title={label}
              disabled={pages === 0}
              onClick={() => onShow(viewOf({ confidence: [from, to === 1 ? 2 : to] }))}
            >
              {pages > 0 && <span className="band-count">{pages < 1000 ? pages : `${Math.round(pages / 1000)}k`}</span>}
              <span className={from < threshold ? 'flagged' : 'clean'} style={{ height: `${76 * heightOf(pages)}%` }} />
            </button>
          );
        })}
        <span className="threshold" style={{ left: percent(threshold) }} />
      </div>
      <div className="threshold-field" onPointerUp={save} onKeyUp={save} onBlur={save}>
        <ThresholdField value={threshold} onChange={setMoved} />
      </div>
    </section>
  );
}
