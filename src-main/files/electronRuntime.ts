import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PACKAGE_FOLDER } from './places';

/** Where `npm start` keeps a runtime that did not come from Electron's own download. */
export const PREPARED_RUNTIME = join(PACKAGE_FOLDER, 'node_modules', '.cache', 'electron-dist');

const PROGRAMS: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'electron.exe',
  darwin: 'Electron.app/Contents/MacOS/Electron',
};

export interface ElectronRuntime {
  readonly folder: string;
  readonly program: string;
}

/** An Electron that is already on this computer. Nothing is downloaded. */
export function findElectron(): ElectronRuntime | undefined {
  const downloaded = electronPackage();
  const folders = [process.env.ELECTRON_OVERRIDE_DIST_PATH, PREPARED_RUNTIME, downloaded && join(downloaded, 'dist')];
  for (const folder of folders) {
    const program = folder && join(folder, PROGRAMS[process.platform] ?? 'electron');
    if (program && existsSync(program)) return { folder, program };
  }
  return undefined;
}

export function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Chromium refuses to start as root with its sandbox on. Nobody else ever runs without it. */
export function rootFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}
