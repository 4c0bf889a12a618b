// The desktop host. It only carries the contract between a window and the service.
import { app, type BrowserWindow, dialog, net } from 'electron';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { plainMessageOf } from '../../shared/errors.ts';
import { preferencesSaved } from '../service/preferences.ts';
import { Service } from '../service/service.ts';
import { setTransport } from '../system/network.ts';
import { desktopFor } from './desktop.ts';
import { connect } from './ipc.ts';
import { installMenu } from './menu.ts';
import { registerScheme, serveRenderer } from './protocol.ts';
import { createWindow } from './window.ts';

let window: BrowserWindow | undefined;
const service = new Service({ desktop: desktopFor(() => window!) });

/** Chromium adds switches of its own, and an unpackaged app has its own path among the arguments. */
function folderIn(argv: readonly string[], workingFolder: string): string | undefined {
  const paths = argv.slice(1).filter((arg) => !arg.startsWith('-'));
  return paths
    .slice(process.defaultApp ? 1 : 0)
    .map((path) => resolve(workingFolder, path))
    .find((path) => existsSync(path));
}

function offer(path: string | undefined): void {
  if (path) service.offerFolder(path).catch((error: unknown) => dialog.showErrorBox('Inkcheck', plainMessageOf(error)));
}

function start(): void {
  setTransport((url, request) => net.fetch(url, { ...request, cache: 'no-store' }));
  serveRenderer();
  window = createWindow();
  connect(service, window);
  installMenu(service);
  offer(folderIn(process.argv, process.cwd()));
}

if (app.requestSingleInstanceLock()) {
  registerScheme();
  // No `app.enableSandbox()`: it would undo the switch with which an AppImage starts where namespaces are restricted.
  app.on('second-instance', (_event, argv, workingFolder) => {
    if (!window || window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    offer(folderIn(argv, workingFolder));
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void app.whenReady().then(() => offer(path));
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.all([service.close(), preferencesSaved()]).finally(() => app.exit());
  });
  // Awaited at the top level of an ES module, this would never resolve.
  void app.whenReady().then(start);
} else {
  app.quit();
}
