import type { Bridge } from '../../src-main/app/protocol/play';

declare global {
  interface Window {
    readonly cperia: Bridge;
  }
}

export const bridge = window.cperia;
