import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolder } from './scratch';

/** The built command. `npm test` builds it first. */
export const CLI = resolve('out/main/cli.js');

/** Runs `cperia` as a script would, with a home folder of its own and no display. */
export function cperia(
  args,
  {
    lines = [],
    input = lines.map((line) => `${line}\n`).join(''),
    command = [process.execPath, CLI],
    cwd = undefined,
  } = {},
) {
  const home = scratchFolder();
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, APPDATA: home, DISPLAY: '', WAYLAND_DISPLAY: '' };
  const { status, stdout, stderr } = spawnSync(command[0], [...command.slice(1), ...args], {
    input,
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** The objects that `cperia play --json` prints: the opening, then one for each line. */
export function playJson(game, lines, { data = scratchFolder(), ...options } = {}) {
  const { stdout, stderr } = cperia(['play', game, '--json', '--data', data], { lines, ...options });
  if (stdout === '') throw new Error(`cperia printed nothing: ${stderr}`);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
