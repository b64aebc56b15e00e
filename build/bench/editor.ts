import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { ElectronRuntime } from '../../src-main/files/electronRuntime';
import { openWindow } from '../window';
import { type Figure, percentile } from './figure';

const ROUNDS = 5;
const MOST_POLLS = 100;
/** About as soon as an author, having read the verdict, does the next thing. */
const BETWEEN_MS = 600;

/** From the time stamp of the click or key to the first task after the frame that shows the edit, and its verdict. */
const STOPWATCH = `
  let pressed;
  globalThis.times = { edit: [], verdict: [] };
  for (const type of ['pointerup', 'keydown']) addEventListener(type, (event) => (pressed = event.timeStamp), true);
  const note = (list) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => list.push(performance.now() - pressed);
    port2.postMessage(0);
  });
  const verdict = document.querySelector('[aria-label=Verdict] [role=status]');
  let wasSearching = false;
  new MutationObserver(() => note(times.edit)).observe(document.querySelector('main'), { attributeFilter: ['data-revision'] });
  new MutationObserver(() => {
    const isSearching = verdict.textContent.includes('Looking');
    if (wasSearching && !isSearching) note(times.verdict);
    wasSearching = isSearching;
  }).observe(verdict, { subtree: true, childList: true, characterData: true });`;

/** Each is one edit, and leaves the tower winnable, so that each verdict needs a whole plan. */
function editsOn(page: Page, round: number): (() => Promise<void>)[] {
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first();
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  const rename = (to: string) => async () => {
    await name.fill(to);
    await name.press('Enter');
  };
  return [
    () => button(/^Add a room (east|west) of/).click(),
    rename(`Annexe ${round}`),
    () => page.getByRole('checkbox', { name: /^It is dark/ }).click(),
    () => button('Add a thing').click(),
    rename(`spare part ${round}`),
    () => page.getByRole('checkbox', { name: 'It can be eaten' }).click(),
    () => button('Undo').click(),
  ];
}

/** In the real window, on a copy of the tower. */
export async function benchEditor(electron: ElectronRuntime, folder: string): Promise<Figure[]> {
  const app = await openWindow(electron, join(folder, 'editor'));
  try {
    const page = await app.firstWindow();
    for (const name of ['Make your own', 'New world']) await page.getByRole('button', { name }).click();
    await page.getByText(/^A copy of .*Tower/).click();
    await page.getByRole('button', { name: 'Make it' }).click();
    await page.getByText(/^Can be won/).waitFor();
    await page.evaluate(STOPWATCH);
    let count = 0;
    for (let round = 1; round <= ROUNDS; round++) {
      await page.getByRole('tab', { name: 'Map' }).click();
      for (const edit of editsOn(page, round)) {
        await page.waitForTimeout(BETWEEN_MS);
        await edit();
        // The page is asked nothing while it works, because asking takes its time.
        await page.waitForTimeout(BETWEEN_MS);
        count++;
        for (
          let polls = 0;
          polls < MOST_POLLS && (await page.evaluate<number>('times.verdict.length')) < count;
          polls++
        )
          await page.waitForTimeout(BETWEEN_MS / 2);
      }
    }
    await page.getByText(/^Can be won/).waitFor();
    const { edit, verdict } = await page.evaluate<Record<string, number[]>>('times');
    if (edit.length !== count || verdict.length !== count) throw new Error(`${count} edits were not all timed once.`);
    return [...figuresOf('painted screen', edit, 100), ...figuresOf('painted verdict', verdict, 1000)];
  } finally {
    await app.close();
  }
}

function figuresOf(what: string, times: readonly number[], atMost: number): Figure[] {
  const name = `An edit of the tower to ${what}`;
  return [
    { name: `${name}, median`, value: percentile(times, 0.5), unit: 'ms' },
    { name: `${name}, 95th percentile`, value: percentile(times, 0.95), unit: 'ms', target: { atMost } },
  ];
}
