import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, Notice } from '../app/protocol/play';
import { CALL_CHANNEL, DROP_CHANNEL, NOTICE_CHANNEL, READY_CHANNEL } from './channels';

const ready = ipcRenderer.invoke(READY_CHANNEL);

const bridge: Bridge = {
  call: (name, ...args) => ready.then(() => ipcRenderer.invoke(CALL_CHANNEL, name, args)),
  importDropped: (file) => ipcRenderer.invoke(DROP_CHANNEL, webUtils.getPathForFile(file)),
  listen: (listener) => void ipcRenderer.on(NOTICE_CHANNEL, (_, notice: Notice) => listener(notice)),
};

contextBridge.exposeInMainWorld('cperia', bridge);
