import { type ReactNode, useState } from 'react';
import type { RecentAudit } from '../../shared/contract/app-state.ts';
import { count } from '../../shared/wording.ts';
import { call } from '../app/bridge.ts';
import { useCall } from '../app/queries.ts';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { dateAndTime } from '../controls/dates.ts';

const nameOf = ({ roots }: RecentAudit): string => roots.map(({ label }) => label).join(', ');

export function RecentAudits({ onOpen }: { onOpen(database: string): void }): ReactNode {
  const recent = useCall('recentAudits', {}).data ?? [];
  const [forgetting, setForgetting] = useState<RecentAudit>();
  return (
    <>
      {recent.length > 0 && (
        <section className="recent">
          <h2>Recent audits</h2>
          {recent.map((audit) => (
            <div key={audit.database} className="row">
              <button className="recent-audit" title={audit.database} onClick={() => onOpen(audit.database)}>
                <strong>{nameOf(audit)}</strong>
                <span className="badge flagged">{!audit.finished && 'Unfinished'}</span>
                <span className="muted clip">{audit.roots[0]?.path}</span>
                <span className="muted">
                  {audit.restored && 'Restored backup, '}
                  {count(audit.reviews, 'decision')}, {dateAndTime(audit.changedAt)}
                </span>
              </button>
              <button className="quiet" aria-label={`Forget ${nameOf(audit)}`} onClick={() => setForgetting(audit)}>
                Forget
              </button>
            </div>
          ))}
        </section>
      )}
      {forgetting && (
        <ConfirmDialog
          title={`Forget ${nameOf(forgetting)}?`}
          verb="Take it off the list"
          onConfirm={() => call('forgetAudit', { database: forgetting.database })}
          onClose={() => setForgetting(undefined)}
        >
          Nothing is deleted, and choosing its folder brings it back. Its text and decisions stay in{' '}
          <span className="breaks">{forgetting.database}</span>.
        </ConfirmDialog>
      )}
    </>
  );
}
