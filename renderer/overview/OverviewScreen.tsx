import type { ReactElement } from 'react';
import { useAudit } from '../app/app-context.ts';
import { useCall } from '../app/queries.ts';
import type { QueueView } from '../review/queue/queue-view.ts';
import { Attention } from './Attention.tsx';
import { DiagnosisCounts } from './DiagnosisCounts.tsx';
import { Documents } from './Documents.tsx';
import { Histogram } from './Histogram.tsx';
import { SpotCheckCard } from './SpotCheckCard.tsx';
import { Totals } from './Totals.tsx';

export function OverviewScreen({ onShow }: { onShow(view: QueueView): void }): ReactElement {
  const { run } = useAudit();
  const { data: overview, error } = useCall('overview', {});
  if (!overview) return <main className="empty">{error?.message}</main>;
  if (overview.pages === 0 && overview.failed.length === 0) {
    return (
      <main className="empty">
        <h2>
          {run
            ? 'Reading the first pages…'
            : overview.finished
              ? 'There are no PDFs in this folder'
              : 'Nothing has been read yet'}
        </h2>
        <p className="muted">
          {run
            ? 'Results appear here as they arrive.'
            : 'Pictures of pages can be audited too: turn that on in Settings.'}
        </p>
      </main>
    );
  }
  return (
    <main className="overview">
      <Totals overview={overview} onShow={onShow} />
      <div className="overview-column">
        <Attention overview={overview} />
        <DiagnosisCounts overview={overview} onShow={onShow} />
        <Histogram histogram={overview.histogram} onShow={onShow} />
        <SpotCheckCard unflagged={overview.statuses.clean + overview.statuses.repaired} onShow={onShow} />
      </div>
      <Documents onShow={onShow} />
    </main>
  );
}
