import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openBrowser } from '../browser';
import { cperia } from './command';
import { type Figure, percentile } from './figure';

const ROUNDS = 7;
const MOST_KILOBYTES: Record<string, number> = { tower: 1200, 'resources/starter': 900 };

/** Put into the page before it loads: types LOOK as soon as there is a command line, and notes when the reply is there. */
const PROBE = `window.answered = new Promise((resolve) => {
  let typed = false;
  new MutationObserver(() => {
    const input = document.querySelector('[role=log] p') && document.querySelector('main input');
    if (input && !typed) {
      typed = true;
      input.value = 'look';
      input.dispatchEvent(new Event('input', { bubbles: true }));
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    }
    if (document.querySelector('[data-exchange="1"]')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true });
})`;

/** Exported pages: their size, and how soon they answer on a phone's screen with the processor slowed four times. */
export async function benchPages(folder: string): Promise<Figure[]> {
  const browser = await openBrowser();
  const figures: Figure[] = [];
  for (const [game, atMost] of Object.entries(MOST_KILOBYTES)) {
    const path = join(folder, 'page.html');
    cperia(['export', game, '--out', path, '--data', folder]);
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
      await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.addInitScript(PROBE);
      await page.goto(pathToFileURL(path).href, { waitUntil: 'commit' });
      times.push(await page.evaluate<number>('window.answered'));
      await page.close();
    }
    figures.push(
      { name: `The page of ${game}`, value: statSync(path).size / 1000, unit: 'KB', target: { atMost } },
      {
        name: 'From opening it to a painted reply',
        value: percentile(times, 0.5),
        unit: 'ms',
        target: { atMost: 2000 },
      },
    );
  }
  await browser.close();
  return figures;
}
