import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { join } from 'node:path';
import { hasDisplay } from '../src-main/files/electronRuntime';
import { PACKAGE_FOLDER } from '../src-main/files/places';

const SCRIPTS = { 'electron-vite': 'electron-vite/bin/electron-vite.js', vitest: 'vitest/vitest.mjs' };

/** The command line that runs one of our development tools, on any platform and without a shell. */
export function tool(name: keyof typeof SCRIPTS, ...args: string[]): string[] {
  return [process.execPath, join(PACKAGE_FOLDER, 'node_modules', SCRIPTS[name]), ...args];
}

/** Runs a program in the foreground, and ends this one if it fails. */
export function run([program, ...args]: readonly string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (error) console.error(`${program} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function onPath(program: string): boolean {
  return !spawnSync(program, ['--help'], { stdio: 'ignore' }).error;
}

export function build(): void {
  run(tool('electron-vite', 'build', '--logLevel', 'warn'), { stdio: ['ignore', 2, 2] });
}

/** What to put before a command so that its windows have a screen, preferably an invisible one. */
export function screenPrefix(): string[] | undefined {
  if (process.platform === 'linux' && onPath('xvfb-run') && onPath('xauth')) {
    return ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24'];
  }
  return hasDisplay() ? [] : undefined;
}

/**
 * Runs this script again on an invisible screen, if there is one to be had and it is not on it yet.
 * @returns whether its windows have a screen
 */
export function moveToScreen(): boolean {
  const screen = screenPrefix();
  if (!screen?.length || process.env.CPERIA_HAS_SCREEN) return screen !== undefined;
  run([...screen, process.execPath, ...process.execArgv, ...process.argv.slice(1)], {
    env: { ...process.env, CPERIA_HAS_SCREEN: '1' },
  });
  process.exit();
}
