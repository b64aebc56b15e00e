import type { Settings } from '../../src-main/app/userData/preferences';
import { bridge } from './bridge';

/** A mirror of the settings, which the main process stores. */
class SettingsStore {
  /** Set at startup, before anything that reads it is shown. */
  current: Settings = $state.raw()!;

  async change(change: Partial<Settings>): Promise<void> {
    this.current = await bridge.call('changeSettings', change);
  }
}

export const settings = new SettingsStore();
