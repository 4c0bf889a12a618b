import { type BrowserWindow, dialog, shell } from 'electron';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Input } from '../../shared/contract/calls.ts';
import { readPreferences, savePreferences } from '../service/preferences.ts';
import type { Desktop } from '../service/service.ts';
import { keychain } from './keychain.ts';

type Request = Input<'choosePath'>;

export const desktopFor = (window: () => BrowserWindow): Desktop => ({
  async choosePath(request) {
    const path = await ask(window(), request, startingPath(request));
    const { lastFolders } = readPreferences();
    if (path) await savePreferences({ lastFolders: { ...lastFolders, [request.title]: dirname(path) } });
    return path;
  },
  reveal: (path) => shell.showItemInFolder(path),
  keychain,
});

/** Electron does not reopen a dialog where it was left, so each, known by its title, remembers its own folder. */
function startingPath({ kind, title, suggested }: Request): string | undefined {
  const last = readPreferences().lastFolders[title];
  if (!last || !existsSync(last) || (suggested && existsSync(suggested))) return suggested;
  return kind === 'new-file' && suggested ? join(last, basename(suggested)) : last;
}

async function ask(window: BrowserWindow, { kind, title }: Request, defaultPath?: string): Promise<string | null> {
  if (kind === 'new-file') return (await dialog.showSaveDialog(window, { title, defaultPath })).filePath || null;
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath,
    properties: kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile'],
  });
  return filePaths[0] ?? null;
}
