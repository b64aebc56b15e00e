import { expect, onTestFinished } from 'vitest';
import { openWindow } from '../../build/window';
import { findElectron } from '../../src-main/files/electronRuntime';
import { scratchFolder } from '../support/scratch';
import { Player } from './player';

/**
 * Opens the built app in a real window, which is closed when the test ends.
 * Any error in the page, or breach of its content security policy, fails the test.
 */
export async function launch({ play = undefined, data = scratchFolder(), size = undefined } = {}) {
  const app = await openWindow(findElectron(), data, play);
  const errors = [];
  onTestFinished(async () => {
    await app.close().catch(() => undefined);
    expect(errors).toEqual([]);
  });
  const page = await app.firstWindow();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const player = new Player(page);
  await page.getByRole('main').waitFor();

  if (size) {
    await app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setContentSize(...to), size);
    await page.waitForFunction((to) => globalThis.innerWidth === to[0] && globalThis.innerHeight === to[1], size);
  }
  return { app, page, player, data };
}

/** Runs `action` in the main process, on the app's BrowserWindow. */
export async function onFrame(app, action, argument?) {
  const frame = await app.evaluateHandle(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]);
  return frame.evaluate(action, argument);
}
