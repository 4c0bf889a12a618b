import { type BrowserWindow, ipcMain, powerSaveBlocker } from 'electron';
import type { RunState } from '../../shared/contract/app-state.ts';
import type { Reply } from '../../shared/contract/calls.ts';
import type { Service } from '../service/service.ts';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels.ts';
import { isAppUrl } from './protocol.ts';

let keepingAwake: number | undefined;

export function connect(service: Service, window: BrowserWindow): void {
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, name: unknown, input: unknown): Reply | Promise<Reply> =>
    isAppUrl(senderFrame?.url) ? service.call(name, input) : { error: 'Only Inkcheck’s own window may call.' },
  );
  service.listen((event) => {
    if (window.isDestroyed()) return;
    window.webContents.send(EVENT_CHANNEL, event);
    if (event.type === 'progress') showRun(window, event.run);
  });
}

/** On the taskbar. An overnight audit also keeps the machine from sleeping. */
function showRun(window: BrowserWindow, run: RunState | null): void {
  window.setProgressBar(run?.progress.share ?? -1, { mode: !run ? 'none' : run.paused ? 'paused' : 'normal' });
  if (run && !run.paused) keepingAwake ??= powerSaveBlocker.start('prevent-app-suspension');
  else if (keepingAwake !== undefined) {
    powerSaveBlocker.stop(keepingAwake);
    keepingAwake = undefined;
  }
}
