import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { ElectronRuntime } from '../../src-main/files/electronRuntime';
import { IDLE_AFTER_MS } from '../../src-renderer/sound/idleTime';
import { openWindow } from '../window';
import type { Figure } from './figure';
import { cpuSeconds } from './processes';

const SETTLE_MS = 6000;
const WATCH_MS = 20_000;

/** What the window costs while nobody touches it, with the default settings. */
export async function benchIdle(electron: ElectronRuntime, folder: string): Promise<Figure[]> {
  const app = await openWindow(electron, join(folder, 'idle'), 'castle');
  const pid = app.process().pid as number;
  const watch = async (name: string, milliseconds: number, target?: Figure['target']): Promise<Figure> => {
    const before = cpuSeconds(pid);
    await pause(milliseconds);
    return { name, value: (100 * (cpuSeconds(pid) - before)) / (milliseconds / 1000), unit: '% of a core', target };
  };
  try {
    const page = await app.firstWindow();
    const command = page.getByRole('textbox', { name: 'Command' });
    await command.waitFor();
    await pause(SETTLE_MS);
    const untouched = await watch('Idle, before any input', WATCH_MS, { atMost: 1 });
    await command.fill('east');
    await command.press('Enter');
    return [
      untouched,
      await watch('A move, and the room stirring after it', SETTLE_MS),
      await watch('Only sound, until it stops', IDLE_AFTER_MS),
      await watch('Idle, after input', WATCH_MS, { atMost: 1 }),
    ];
  } finally {
    await app.close();
  }
}
