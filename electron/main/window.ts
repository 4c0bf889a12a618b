import { BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron';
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
    minWidth: 960,
    minHeight: 600,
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
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  webContents.session.setSpellCheckerLanguages([]);
  void window.loadURL(APP_URL);
  return window;
}

/** The screen that it was on may have been unplugged. */
function isOnScreen(bounds: Rectangle): boolean {
  const boxOf = ({ x, y, width, height }: Rectangle): [number, number, number, number] => [x, y, x + width, y + height];
  const visible = overlapArea(boxOf(screen.getDisplayMatching(bounds).workArea), boxOf(bounds));
  return visible > (bounds.width * bounds.height) / 4;
}
