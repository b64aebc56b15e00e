import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, Notice } from './bridge';
import { CALL_CHANNEL, DROP_CHANNEL, NOTICE_CHANNEL } from './channels';

const bridge: Bridge = {
  call: (name, ...args) => ipcRenderer.invoke(CALL_CHANNEL, name, args),
  importDropped: (file) => ipcRenderer.invoke(DROP_CHANNEL, webUtils.getPathForFile(file)),
  listen: (listener) => void ipcRenderer.on(NOTICE_CHANNEL, (_, notice: Notice) => listener(notice)),
};

contextBridge.exposeInMainWorld('cperia', bridge);
