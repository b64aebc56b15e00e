import type { GuideMode } from '../engine/session/reply';

export interface Settings {
  readonly theme: 'dark' | 'light' | 'contrast';
  /** In percent, from 80 to 200. */
  readonly textSize: number;
  readonly sound: boolean;
  readonly motion: 'system' | 'full' | 'reduced';
  readonly guide: GuideMode;
}
