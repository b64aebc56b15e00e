import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

/** Starts a packaged app. Its fuses shut out Node's inspector, so it is driven through the page alone. */
export async function startPackaged([program, ...args], options = {}) {
  const child = spawn(program, [...args, '--remote-debugging-port=0', '--disable-gpu'], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  const said = [];
  const address = await new Promise((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => {
      said.push(line);
      if (line.includes('ws://')) resolve(line.slice(line.indexOf('ws://')));
    });
    exited.then(() => reject(new Error(`The app stopped:\n${said.join('\n')}`)), reject);
  });
  const browser = await chromium.connectOverCDP(address);
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  page.setDefaultTimeout(60_000);

  const enter = async (line) => {
    await page.getByRole('textbox', { name: 'Command' }).fill(line);
    await page.keyboard.press('Enter');
  };
  /** Types a line and returns its reply. */
  const say = async (line) => {
    const newest = Number(await page.locator('[data-exchange]').last().getAttribute('data-exchange'));
    await enter(line);
    return page.locator(`[data-exchange="${newest + 1}"]`).textContent();
  };
  const quit = async () => {
    await enter('exit');
    expect(await exited).toEqual([0, null]);
  };
  const pageProcesses = async () => {
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  };
  return { page, say, quit, pageProcesses };
}
