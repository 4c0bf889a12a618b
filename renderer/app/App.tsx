import { type DragEvent, type ReactElement, useEffect, useState } from 'react';
import type { AppEvent, MenuCommand } from '../../shared/contract/app-state.ts';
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
import { closeAudit, openAnother } from './StopQuestion.tsx';
import { perform } from './use-action.ts';

function onEvent(event: AppEvent): void {
  if (event.type === 'progress') liveRun.set(event.run);
  else if (event.type === 'changed') refreshSoon();
  // The native menu stays live over a dialog, and would replace it with whatever was typed in it.
  else if (!document.querySelector('dialog[open]')) onMenu(event.command);
}

function onMenu(command: MenuCommand): void {
  if (command === 'close') closeAudit();
  else if (command === 'undo') undoRequests.set(undoRequests.get() + 1);
  else if (command === 'open' || command === 'restore') openAnother(() => openDialog.set(command));
  else openDialog.set(command);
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
    const path = pathOf?.(file);
    if (path) openAnother(() => perform(openFolder(path)));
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
