import { type BrowserWindow, dialog, shell } from 'electron';
import type { Desktop } from '../service/service.ts';

export const desktopFor = (window: () => BrowserWindow): Desktop => ({
  async choosePath({ kind, title, suggested: defaultPath }) {
    if (kind === 'new-file') return (await dialog.showSaveDialog(window(), { title, defaultPath })).filePath || null;
    const { filePaths } = await dialog.showOpenDialog(window(), {
      title,
      defaultPath,
      properties: kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile'],
    });
    return filePaths[0] ?? null;
  },
  reveal: (path) => shell.showItemInFolder(path),
});
