import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { ElectronRuntime } from '../../src-main/files/electronRuntime';
import { openWindow } from '../window';
import { solutionOf } from './command';
import { type Figure, percentile } from './figure';

const TWO_FRAMES_MS = 2000 / 60;
const PACES = Array.from({ length: 100 }, (_, index) => (index % 2 ? 'w' : 'e'));
const WHOLE_GAMES = { tower: 'the tower', 'rescue/23': 'the largest maze' };
/** About as fast as anyone types a short command, and about as long as a finger rests on a key. */
const BETWEEN_MS = 350;
const HELD_MS = 80;

/** From the key's own time stamp to the first task after the frame that holds the reply. */
const STOPWATCH = `
  let pressed;
  globalThis.times = [];
  addEventListener('keydown', (event) => { if (event.key === 'Enter') pressed = event.timeStamp; }, true);
  new MutationObserver(() => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - pressed);
    port2.postMessage(0);
  })).observe(document.querySelector('[role=log]'), { childList: true });`;

/** The page is asked nothing while it answers, because asking takes its time. */
async function timeTurns(page: Page, lines: readonly string[]): Promise<number[]> {
  for (const line of lines) {
    await page.keyboard.type(line);
    await page.waitForTimeout(BETWEEN_MS);
    await page.keyboard.press('Enter', { delay: HELD_MS });
  }
  await page.waitForTimeout(BETWEEN_MS);
  const times = await page.evaluate<number[]>('times.splice(0)');
  if (times.length !== lines.length) throw new Error(`${lines.length} lines got ${times.length} replies.`);
  return times;
}

async function whilePlaying<Result>(
  electron: ElectronRuntime,
  folder: string,
  game: string,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const app = await openWindow(electron, join(folder, 'turns'), game);
  try {
    const page = await app.firstWindow();
    await page.getByRole('textbox', { name: 'Command' }).click();
    await page.evaluate(STOPWATCH);
    return await measure(page);
  } finally {
    await app.close();
  }
}

async function paceFrom(page: Page, turn: number): Promise<number[]> {
  await page.evaluate(`(async () => {
    while ((await cperia.call('send', 'e')).snapshot.standing.turn < ${turn} - 1) await cperia.call('send', 'w');
    await cperia.call('send', 'w');
  })()`);
  return timeTurns(page, PACES);
}

function replyFigures(where: string, times: readonly number[]): Figure[] {
  const name = `Enter to painted reply, ${where}`;
  return [
    { name: `${name}, median`, value: percentile(times, 0.5), unit: 'ms' },
    { name: `${name}, 95th percentile`, value: percentile(times, 0.95), unit: 'ms', target: { atMost: TWO_FRAMES_MS } },
  ];
}

/** In the real window: between two rooms of the castle, early and late in a game, and through two whole games. */
export async function benchTurns(electron: ElectronRuntime, folder: string): Promise<Figure[]> {
  const [early, late] = await whilePlaying(electron, folder, 'castle', async (page) => [
    await paceFrom(page, 10),
    await paceFrom(page, 5000),
  ]);
  const figures: Figure[] = [
    ...replyFigures('the castle', [...early, ...late]),
    {
      name: 'Enter to painted reply, turn 5,000 against turn 10',
      value: percentile(late, 0.5) / percentile(early, 0.5),
      unit: '×',
      target: { atMost: 1.5 },
    },
  ];
  for (const [game, name] of Object.entries(WHOLE_GAMES)) {
    const times = await whilePlaying(electron, folder, game, (page) => timeTurns(page, solutionOf(game)));
    figures.push(...replyFigures(name, times));
  }
  return figures;
}
