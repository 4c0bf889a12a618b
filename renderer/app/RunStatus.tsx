import type { ReactElement } from 'react';
import { progressText } from '../../shared/progress-text.ts';
import { liveRun, useAudit } from './app-context.ts';
import { call } from './bridge.ts';
import { LookForChanges } from './FileChanges.tsx';
import { useSignal } from './signal.ts';
import { perform } from './use-action.ts';
import { connected } from './web-bridge.ts';

export function RunStatus(): ReactElement {
  const { finished } = useAudit();
  const run = useSignal(liveRun);
  if (!useSignal(connected)) return <div className="run-status muted">Not running</div>;
  if (!run) {
    return (
      <div className="run-status">
        <span className="muted">{finished ? 'Reading finished' : 'Reading unfinished'}</span>
        <LookForChanges />
      </div>
    );
  }
  const { progress, paused } = run;
  return (
    <div className="run-status">
      <progress aria-label="Audit" value={progress.stage === 'listing' ? undefined : progress.share} />
      <span className="muted">{paused ? 'Paused' : progressText(progress)}</span>
      <button className="quiet" onClick={() => perform(call('pauseAudit', { paused: !paused }))}>
        {paused ? 'Resume' : 'Pause'}
      </button>
      <button className="quiet" onClick={() => perform(call('cancelAudit', {}))}>
        Cancel
      </button>
    </div>
  );
}
