import { BrowserWindow, dialog, nativeTheme, type Rectangle, screen } from 'electron';
import { join } from 'node:path';
import { overlapArea } from '../../shared/geometry.ts';
import { readPreferences, savePreferences } from '../service/preferences.ts';
import { APP_URL } from './protocol.ts';

export function createWindow(): BrowserWindow {
  const saved = readPreferences().window;
  const window = new BrowserWindow({
    width: saved?.width ?? 1280,
    height: saved?.height ?? 800,
    ...(saved && isOnScreen(saved) ? { x: saved.x, y: saved.y } : {}),
    minWidth: 640,
    minHeight: 420,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17191d' : '#f5f4f0',
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spelling checker would download dictionaries.
      spellcheck: false,
    },
  });
  if (saved?.maximised) window.maximize();
  window.on('close', () => {
    void savePreferences({ window: { ...window.getNormalBounds(), maximised: window.isMaximized() } });
  });
  const { webContents } = window;
  webContents.on('will-navigate', (event) => event.preventDefault());
  // Where a browser would ask, Electron would refuse to close without a word.
  webContents.on('will-prevent-unload', (event) => void (closesAnyway(window) && event.preventDefault()));
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  webContents.session.setSpellCheckerLanguages([]);
  void window.loadURL(APP_URL);
  return window;
}

const closesAnyway = (window: BrowserWindow): boolean =>
  dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: 'Some of your typing has not been stored yet.',
    buttons: ['Keep the window open', 'Close without it'],
    defaultId: 0,
    cancelId: 0,
  }) === 1;

/** The screen that it was on may have been unplugged. */
function isOnScreen(bounds: Rectangle): boolean {
  const boxOf = ({ x, y, width, height }: Rectangle): [number, number, number, number] => [x, y, x + width, y + height];
  const visible = overlapArea(boxOf(screen.getDisplayMatching(bounds).workArea), boxOf(bounds));
  return visible > (bounds.width * bounds.height) / 4;
}
