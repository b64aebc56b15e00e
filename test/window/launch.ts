import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { openWindow } from '../../build/window';
import { findElectron } from '../../src-main/files/electronRuntime';
import { scratchFolder } from '../support/scratch';
import { Player } from './player';

/** A new folder that holds these files, given by their paths within it. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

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

  const resize = async (width, height) => {
    await app.evaluate(
      ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setContentSize(...to),
      [width, height],
    );
    await page.waitForFunction(
      (to) => globalThis.innerWidth === to[0] && globalThis.innerHeight === to[1],
      [width, height],
    );
  };
  if (size) await resize(...size);
  return { app, page, player, data, resize };
}
