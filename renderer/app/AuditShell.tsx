import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { CompareScreen } from '../compare/CompareScreen.tsx';
import { lastComparison } from '../compare/last-comparison.ts';
import { KeyButton } from '../controls/KeyButton.tsx';
import { ExportDialog } from '../export/ExportDialog.tsx';
import { OverviewScreen } from '../overview/OverviewScreen.tsx';
import { RepairsScreen } from '../repairs/RepairsScreen.tsx';
import { KeptTypingBanner } from '../review/KeptTypingBanner.tsx';
import { forgetEdits, hasUnsavedEdits } from '../review/page-edits.ts';
import type { OnView } from '../review/queue/queue-view.ts';
import { ReviewScreen } from '../review/ReviewScreen.tsx';
import { shownPages } from '../review/use-shown.ts';
import { BackUpDialog } from '../settings/BackUpDialog.tsx';
import { SettingsDialog } from '../settings/SettingsDialog.tsx';
import { openDialog, overviewRequests, undoRequests, useApp, useAudit } from './app-context.ts';
import { AuditBanners } from './AuditBanners.tsx';
import { call, inTurn } from './bridge.ts';
import { useKeys } from './keys.ts';
import { notify, notifyFailure } from './Notices.tsx';
import { forgetAudit, queryClient, refreshAll } from './queries.ts';
import { RunStatus } from './RunStatus.tsx';
import { useSignal } from './signal.ts';
import { unlessMovedOn } from './slips.ts';
import { closeAudit, StopQuestion } from './StopQuestion.tsx';
import { type Screen, usePlace } from './use-place.ts';
import { connected, LOST } from './web-bridge.ts';

const SCREENS: Record<Screen, string> = {
  overview: 'Overview',
  review: 'Review',
  repairs: 'Repairs',
  compare: 'Compare',
};

function leaveAudit(): void {
  forgetAudit();
  forgetEdits();
  lastComparison.set(null);
  shownPages.clear();
}

function warnOfUnsavedEdits(event: BeforeUnloadEvent): void {
  if (hasUnsavedEdits()) event.preventDefault();
}

export function AuditShell(): ReactElement {
  const { desktop } = useApp();
  const audit = useAudit();
  const dialog = useSignal(openDialog);
  const [{ screen, view }, go] = usePlace(audit.database);
  const lost = !useSignal(connected);
  const name = audit.roots.map(({ label }) => label).join(', ');
  const close = (): void => openDialog.set(null);

  // Few audits need Repairs, so it is reached from the overview.
  const tabs = (Object.keys(SCREENS) as Screen[]).filter((one) => one !== 'repairs' || one === screen);
  const show: OnView = (next, how) => go({ screen: 'review', view: next }, how);
  const open = (next: Screen): void =>
    void (next !== screen && go({ screen: next, view: { ...view, jump: undefined } }));

  async function undo(): Promise<void> {
    const goThere = unlessMovedOn();
    const undone = await inTurn(() => call('undo', {}));
    queryClient.removeQueries({ queryKey: ['page'], type: 'inactive' });
    await refreshAll();
    notify(undone ? `Undone: ${undone.label}` : 'There is nothing to undo.');
    if (undone) goThere(() => go({ screen, view: { ...view, jump: { page: undone.page } } }, 'replace'));
  }

  const requestUndo = (): void => void undo().catch(notifyFailure);
  const onUndoRequest = useEffectEvent(requestUndo);
  useEffect(() => undoRequests.subscribe(() => onUndoRequest()), []);
  const onOverviewRequest = useEffectEvent(() => open('overview'));
  useEffect(() => overviewRequests.subscribe(() => onOverviewRequest()), []);
  useEffect(() => leaveAudit, []);
  useEffect(() => {
    // Electron would refuse to close without saying why.
    if (desktop) return undefined;
    window.addEventListener('beforeunload', warnOfUnsavedEdits);
    return () => window.removeEventListener('beforeunload', warnOfUnsavedEdits);
  }, [desktop]);
  useEffect(() => {
    document.title = `${name} – Inkcheck`;
    return () => void (document.title = 'Inkcheck');
  }, [name]);
  useKeys({
    undo: requestUndo,
    switchScreen: () => open(screen === 'review' ? 'overview' : 'review'),
    export: () => openDialog.set('export'),
  });

  return (
    <>
      <header className="top-bar">
        <button className="quiet home" aria-label="Close this audit" title="Close this audit" onClick={closeAudit}>
          <img src="icon.svg" alt="" />
        </button>
        <h1 title={audit.roots.map(({ path }) => path).join('\n')}>{name || 'New audit'}</h1>
        <nav className="tabs" aria-label="Screens">
          {tabs.map((one) => (
            <button key={one} aria-current={one === screen ? 'page' : undefined} onClick={() => open(one)}>
              {SCREENS[one]}
            </button>
          ))}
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
      {lost && (
        <div className="banner" role="alert">
          {LOST}
        </div>
      )}
      <KeptTypingBanner onShow={(page) => show({ ...view, jump: { page } })} />
      <AuditBanners />
      {screen === 'overview' && <OverviewScreen onShow={show} onRepairs={() => open('repairs')} />}
      {screen === 'review' && <ReviewScreen view={view} onView={show} />}
      {screen === 'repairs' && <RepairsScreen onShow={show} />}
      {screen === 'compare' && <CompareScreen />}
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'backUp' && <BackUpDialog onDone={notify} onClose={close} />}
      <StopQuestion />
    </>
  );
}
