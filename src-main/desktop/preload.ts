import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Notice } from './bridge';
import { CALL_CHANNEL, NOTICE_CHANNEL } from './channels';

const bridge: Bridge = {
  call: (name, ...args) => ipcRenderer.invoke(CALL_CHANNEL, name, args),
  listen: (listener) => void ipcRenderer.on(NOTICE_CHANNEL, (_, notice: Notice) => listener(notice)),
};

contextBridge.exposeInMainWorld('cperia', bridge);
