import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

/** The Chromium or Chrome that is installed, with no window. Nothing is downloaded. */
export function openBrowser(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = onPath.find((path) => existsSync(path));
  return chromium.launch({ ...(executablePath ? { executablePath } : { channel: 'chrome' }), args: QUIET });
}
