import type { ReactElement } from 'react';
import { useAudit } from '../app/app-context.ts';
import { useCall } from '../app/queries.ts';
import type { QueueView } from '../review/queue/queue-view.ts';
import { Attention } from './Attention.tsx';
import { DiagnosisCounts } from './DiagnosisCounts.tsx';
import { Documents } from './Documents.tsx';
import { Histogram } from './Histogram.tsx';
import { Skipped } from './Skipped.tsx';
import { StepList } from './StepList.tsx';
import { Totals } from './Totals.tsx';

export function OverviewScreen({
  onShow,
  onRepairs,
}: {
  onShow(view: QueueView): void;
  onRepairs(): void;
}): ReactElement {
  const { run } = useAudit();
  const answers = [
    useCall('overview', {}),
    useCall('spotChecks', {}),
    useCall('lastExport', {}),
    useCall('signOff', {}),
  ] as const;
  const [{ data: overview }, { data: spotChecks }, { data: lastExport }, { data: signOff }] = answers;
  if (!overview || !spotChecks || lastExport === undefined || signOff === undefined) {
    return <main className="empty">{answers.find(({ error }) => error)?.error?.message}</main>;
  }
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
        {run ? <p className="muted">Results appear here as they arrive.</p> : <Skipped overview={overview} />}
      </main>
    );
  }
  return (
    <main className="overview">
      <div className="overview-column">
        <StepList audit={{ overview, spotChecks, lastExport, signOff }} onShow={onShow} />
        <Attention overview={overview} />
        <Skipped overview={overview} />
      </div>
      <div className="overview-column">
        <Totals overview={overview} onShow={onShow} />
        <Documents onShow={onShow} />
        <details className="card more">
          <summary>Findings, confidence, the threshold and repairs</summary>
          <DiagnosisCounts overview={overview} onShow={onShow} />
          <Histogram histogram={overview.histogram} onShow={onShow} />
          <section className="row">
            <p className="grow muted">Check what Inkcheck changed where a font reports the wrong characters.</p>
            <button onClick={onRepairs}>Repairs</button>
          </section>
        </details>
      </div>
    </main>
  );
}
