import { join } from 'node:path';
import { _electron, type Page } from 'playwright-core';
import { type ElectronRuntime, rootFlags } from '../../src-main/files/electronRuntime';
import { PACKAGE_FOLDER } from '../../src-main/files/places';
import { type Figure, percentile } from './figure';

const TWO_FRAMES_MS = 2000 / 60;
const SAMPLES = 100;
/** About as fast as anyone types a short command. */
const BETWEEN_MS = 350;

/** From the key's own time stamp to the first task after the frame that holds the reply. */
const STOPWATCH = `
  let pressed;
  addEventListener('keydown', (event) => { if (event.key === 'Enter') pressed = event.timeStamp; }, true);
  new MutationObserver(() => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => globalThis.painted?.(performance.now() - pressed);
    port2.postMessage(0);
  })).observe(document.querySelector('[role=log]'), { childList: true });`;

async function timeTurns(page: Page, lines: readonly string[]): Promise<number[]> {
  const times: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await page.keyboard.type(lines[sample % lines.length]);
    await page.evaluate('void (globalThis.time = new Promise((resolve) => (globalThis.painted = resolve)))');
    await page.waitForTimeout(BETWEEN_MS);
    await page.keyboard.press('Enter');
    times.push(await page.evaluate<number>('globalThis.time'));
  }
  return times;
}

/** Enter to painted reply in the real window, walking between two rooms of the castle, early and late in a game. */
export async function benchTurns(electron: ElectronRuntime, folder: string): Promise<Figure[]> {
  const app = await _electron.launch({
    executablePath: electron.program,
    args: [PACKAGE_FOLDER, ...rootFlags(), '--disable-gpu', `--data=${join(folder, 'turns')}`, '--play=castle'],
  });
  try {
    const page = await app.firstWindow();
    await page.getByRole('textbox', { name: 'Command' }).click();
    await page.evaluate(STOPWATCH);
    const walkTo = (turn: number): Promise<unknown> =>
      page.evaluate(`(async () => {
        while ((await cperia.call('send', 'e')).scene.standing.turn < ${turn} - 1) await cperia.call('send', 'w');
        await cperia.call('send', 'w');
      })()`);
    await walkTo(10);
    const early = await timeTurns(page, ['e', 'w']);
    await walkTo(5000);
    const late = await timeTurns(page, ['e', 'w']);
    const [from10, from5000] = [percentile(early, 0.5), percentile(late, 0.5)];
    return [
      {
        name: 'Enter to painted reply, 95th percentile',
        value: percentile([...early, ...late], 0.95),
        unit: 'ms',
        target: { atMost: TWO_FRAMES_MS },
      },
      { name: 'Enter to painted reply, median from turn 10', value: from10, unit: 'ms' },
      {
        name: 'Enter to painted reply, turn 5,000 against turn 10',
        value: from5000 / from10,
        unit: '×',
        target: { atMost: 1.5 },
      },
    ];
  } finally {
    await app.close();
  }
}
