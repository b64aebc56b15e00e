import { mkdirSync, mkdtempSync, readFileSync, rmdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder with package.json, which lies two levels above both this source file and the bundle. */
export const PACKAGE_FOLDER = resolve(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** Our worlds and mazes. An installed app keeps them beside its archive, where they can be edited. */
export const RESOURCES_FOLDER = PACKAGE_FOLDER.endsWith('.asar')
  ? dirname(PACKAGE_FOLDER)
  : join(PACKAGE_FOLDER, 'resources');

/** The platform's per-user folder, found without Electron so that window and terminal agree. */
export function defaultDataFolder(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === 'win32') return join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'CPeria');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'CPeria');
  return join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'cperia');
}

/** Where Chromium may keep its caches. It will not start without one, so a data folder that takes no writes gets a stand-in. */
export function browserProfileFolder(dataFolder: string): string {
  const profile = join(dataFolder, 'browser');
  try {
    mkdirSync(profile, { recursive: true });
    rmdirSync(mkdtempSync(join(profile, 'probe-')));
    return profile;
  } catch {
    return mkdtempSync(join(tmpdir(), 'cperia-'));
  }
}

export function productVersion(): string {
  return (JSON.parse(readFileSync(join(PACKAGE_FOLDER, 'package.json'), 'utf8')) as { version: string }).version;
}

/** Differs from one build to the next, which writes it in. */
export const BUILD_ID = process.env.CPERIA_BUILD_ID ?? 'source';
