import { type DragEvent, type ReactElement, useEffect, useState } from 'react';
import type { AppEvent } from '../../shared/contract/app-state.ts';
import { PathDialog } from '../controls/PathDialog.tsx';
import { AuditChoice } from '../start/AuditChoice.tsx';
import { LanguageQuestion } from '../start/LanguageQuestion.tsx';
import { StartScreen } from '../start/StartScreen.tsx';
import { AppContext, liveRun, openDialog, undoRequests } from './app-context.ts';
import { AuditShell } from './AuditShell.tsx';
import { call, listen, pathOf } from './bridge.ts';
import { useKeys } from './keys.ts';
import { KeysDialog } from './KeysDialog.tsx';
import { Notices, notifyFailure } from './Notices.tsx';
import { refreshSoon, useCall } from './queries.ts';
import { useSignal } from './signal.ts';
import { perform } from './use-action.ts';

function onEvent(event: AppEvent): void {
  if (event.type === 'progress') liveRun.set(event.run);
  else if (event.type === 'changed') refreshSoon();
  else if (event.command === 'close') perform(call('closeAudit', {}));
  else if (event.command === 'undo') undoRequests.set(undoRequests.get() + 1);
  else openDialog.set(event.command);
}

export function App(): ReactElement {
  const { data: state, error } = useCall('state', {});
  const dialog = useSignal(openDialog);
  const [chosenFolder, setChosenFolder] = useState<string | null>(null);
  useEffect(() => listen(onEvent), []);
  useEffect(() => liveRun.set(state?.audit?.run ?? null), [state]);
  useKeys({ keys: () => openDialog.set('keys') });
  if (!state) return <main className="empty">{error?.message}</main>;

  const close = (): void => openDialog.set(null);
  const asking = chosenFolder ?? state.waitingFolder;
  const openFolder = async (path: string): Promise<void> =>
    state.preferences.languages ? call('openFolder', { path }) : setChosenFolder(path);
  const stopAsking = (): void => {
    setChosenFolder(null);
    if (state.waitingFolder && !state.audit) perform(call('closeAudit', {}));
  };

  function onDrop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    if (pathOf) perform(openFolder(pathOf(file)));
    else notifyFailure('A browser does not tell where a dropped folder is. Type or paste its path instead.');
  }

  return (
    <AppContext value={state}>
      <div
        className="app"
        onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
        onDrop={onDrop}
      >
        {state.audit ? <AuditShell key={state.audit.database} /> : <StartScreen />}
        {dialog === 'keys' && <KeysDialog onClose={close} />}
        {dialog === 'open' && (
          <PathDialog
            kind="folder"
            title="Audit a folder"
            label="Folder"
            verb="Audit"
            onPath={openFolder}
            onClose={close}
          />
        )}
        {dialog === 'restore' && (
          <PathDialog
            kind="file"
            title="Open a backup"
            label="Backup file"
            verb="Open"
            onPath={(path) => call('openBackup', { path })}
            onClose={close}
          />
        )}
        {asking && <LanguageQuestion folder={asking} onOpened={() => setChosenFolder(null)} onClose={stopAsking} />}
        <AuditChoice />
        <Notices />
      </div>
    </AppContext>
  );
}
