import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished } from 'vitest';
import { openBrowser } from '../../build/browser';
import { cperia } from '../support/cperia';
import { scratchFolder } from '../support/scratch';
import { Player } from '../window/player';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

let browser;
afterAll(async () => (await browser)?.close());

/** The path of a game's page, as the built command exports it. */
export function exported(game) {
  const path = join(scratchFolder(), 'game.html');
  expect(cperia(['export', game, '--out', path]).status).toBe(0);
  return path;
}

/**
 * A browser profile of its own, offline. Any error in a page, breach of its security policy, or request for more
 * than the files that `open` is given fails the test.
 */
export async function profile(options = {}) {
  const context = await (
    await (browser ??= openBrowser())
  ).newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  const [faults, opened] = [[], new Set()];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || opened.has(request.url()) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return {
    context,
    /** Opens a page in a new tab. `framed` is a page that it holds in its one iframe. */
    async open(path, framed = undefined) {
      for (const file of [path, framed ?? path]) opened.add(pathToFileURL(file).href);
      const page = await context.newPage();
      await page.goto(pathToFileURL(path).href);
      await (framed ? page.frameLocator('iframe') : page).getByRole('main').waitFor();
      return { page, player: new Player(page) };
    },
  };
}
