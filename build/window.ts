import { _electron, type ElectronApplication } from 'playwright-core';
import { type ElectronRuntime, rootFlags } from '../src-main/files/electronRuntime';
import { PACKAGE_FOLDER } from '../src-main/files/places';

/** The built app, under remote control. A screen that is not real has no GPU. */
export function openWindow(electron: ElectronRuntime, data: string, game?: string): Promise<ElectronApplication> {
  return _electron.launch({
    executablePath: electron.program,
    args: [PACKAGE_FOLDER, ...rootFlags(), '--disable-gpu', '--data', data, ...(game ? ['--play', game] : [])],
    timeout: 120_000,
  });
}
