import { _electron } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { findElectron, rootFlags } from '../../src-main/files/electronRuntime';
import { PACKAGE_FOLDER } from '../../src-main/files/places';
import { scratchFolder } from '../support/scratch';

/** Opens the built app in a real window, which is closed when the test ends. */
export async function launch({ play = undefined, data = scratchFolder(), size = undefined } = {}) {
  const app = await _electron.launch({
    executablePath: findElectron().program,
    args: [PACKAGE_FOLDER, ...rootFlags(), '--disable-gpu', '--data', data, ...(play ? ['--play', play] : [])],
    timeout: 120_000,
  });
  onTestFinished(() => app.close().catch(() => undefined));
  const page = await app.firstWindow();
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
  return { app, page, data, resize };
}
