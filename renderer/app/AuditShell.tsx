import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { KeyButton } from '../controls/KeyButton.tsx';
import { PathDialog } from '../controls/PathDialog.tsx';
import { ExportDialog } from '../export/ExportDialog.tsx';
import { OverviewScreen } from '../overview/OverviewScreen.tsx';
import { FLAGGED, type QueueView } from '../review/queue/queue-view.ts';
import { ReviewScreen } from '../review/ReviewScreen.tsx';
import { SettingsDialog } from '../settings/SettingsDialog.tsx';
import { openDialog, undoRequests, useAudit } from './app-context.ts';
import { AuditBanners } from './AuditBanners.tsx';
import { call, inTurn } from './bridge.ts';
import { useKeys } from './keys.ts';
import { notify, notifyFailure } from './Notices.tsx';
import { forgetAudit, queryClient, refreshAll } from './queries.ts';
import { RunStatus } from './RunStatus.tsx';
import { useSignal } from './signal.ts';
import { perform } from './use-action.ts';

export function AuditShell(): ReactElement {
  const audit = useAudit();
  const dialog = useSignal(openDialog);
  const [reviewing, setReviewing] = useState(false);
  const [view, setView] = useState<QueueView>(FLAGGED);
  const name = audit.roots.map(({ label }) => label).join(', ');
  const close = (): void => openDialog.set(null);

  function show(next: QueueView): void {
    void queryClient.invalidateQueries({ queryKey: ['findPages'] });
    setView(next);
    setReviewing(true);
  }

  async function undo(): Promise<void> {
    const undone = await inTurn(() => call('undo', {}));
    queryClient.removeQueries({ queryKey: ['page'], type: 'inactive' });
    await refreshAll();
    notify(undone ? `Undone: ${undone.label}` : 'There is nothing to undo.');
    if (undone) setView((current) => ({ ...current, jump: { page: undone.page } }));
  }

  const requestUndo = (): void => void undo().catch(notifyFailure);
  const onUndoRequest = useEffectEvent(requestUndo);
  useEffect(() => undoRequests.subscribe(() => onUndoRequest()), []);
  useEffect(() => forgetAudit, []);
  useEffect(() => {
    document.title = `${name} – Inkcheck`;
    return () => void (document.title = 'Inkcheck');
  }, [name]);
  const review = (): void => show({ ...view, jump: undefined });
  useKeys({
    undo: requestUndo,
    switchScreen: reviewing ? () => setReviewing(false) : review,
    export: () => openDialog.set('export'),
  });

  return (
    <>
      <header className="top-bar">
        <button
          className="quiet home"
          aria-label="Close this audit"
          title="Close this audit"
          onClick={() => perform(call('closeAudit', {}))}
        >
          <img src="icon.svg" alt="" />
        </button>
        <h1 title={audit.roots.map(({ path }) => path).join('\n')}>{name || 'New audit'}</h1>
        <nav className="tabs" aria-label="Screens">
          <button aria-current={reviewing ? undefined : 'page'} onClick={() => setReviewing(false)}>
            Overview
          </button>
          <button aria-current={reviewing ? 'page' : undefined} onClick={review}>
            Review
          </button>
        </nav>
        <RunStatus />
        <KeyButton
          command="undo"
          quiet
          disabled={!audit.undo}
          hint={`Undo: ${audit.undo ?? 'nothing yet'}`}
          onClick={requestUndo}
        >
          Undo
        </KeyButton>
        <KeyButton command="keys" quiet onClick={() => openDialog.set('keys')}>
          Keys
        </KeyButton>
        <button className="quiet" onClick={() => openDialog.set('settings')}>
          Settings
        </button>
        <button onClick={() => openDialog.set('export')}>Export…</button>
      </header>
      <AuditBanners />
      {reviewing ? <ReviewScreen view={view} onView={show} /> : <OverviewScreen onShow={show} />}
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'backUp' && (
        <PathDialog
          kind="new-file"
          title="Back up this audit"
          label="Backup file"
          verb="Back up"
          suggested={`${audit.roots[0]?.path ?? name}.inkcheck`}
          onPath={(path) => call('backUp', { path }).then(() => notify(`Backed up to ${path}.`))}
          onClose={close}
        />
      )}
    </>
  );
}
