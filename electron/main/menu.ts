import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../../shared/contract/app-state.ts';
import type { Service } from '../service/service.ts';

export function installMenu(service: Service): void {
  const item = (label: string, command: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => service.emit({ type: 'menu', command }),
  });
  const line = { type: 'separator' } as const;
  const mac = process.platform === 'darwin';
  const template: MenuItemConstructorOptions[] = [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('Audit a Folder…', 'open', 'CmdOrCtrl+O'),
        item('Open a Backup…', 'restore'),
        line,
        item('Export…', 'export', 'CmdOrCtrl+E'),
        item('Back Up This Audit…', 'backUp'),
        item('Settings…', 'settings', 'CmdOrCtrl+,'),
        line,
        item('Close Audit', 'close', 'CmdOrCtrl+W'),
        ...(mac ? [] : [{ role: 'quit' } as const]),
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('Undo Last Decision', 'undo'),
        line,
        ...(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
      ],
    },
    {
      label: '&View',
      submenu: (['resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'] as const).map((role) => ({ role })),
    },
    ...(mac ? [{ role: 'windowMenu' } as const] : []),
    { role: 'help', submenu: [item('Keys', 'keys'), { role: 'about' }] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
