import type { Bridge } from '../../src-main/desktop/bridge';

declare global {
  interface Window {
    readonly cperia: Bridge;
  }
}

export const bridge = window.cperia;
