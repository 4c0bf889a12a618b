import { contextBridge, ipcRenderer, type IpcRendererEvent, webUtils } from 'electron';
import type { AppEvent } from '../../shared/contract/app-state.ts';
import type { Bridge } from '../../shared/contract/calls.ts';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  listen(listener) {
    const pass = (_ipc: IpcRendererEvent, event: AppEvent): void => listener(event);
    ipcRenderer.on(EVENT_CHANNEL, pass);
    return () => void ipcRenderer.off(EVENT_CHANNEL, pass);
  },
  pathOf: (file) => webUtils.getPathForFile(file as File),
};

contextBridge.exposeInMainWorld('inkcheck', bridge);
