import { spawnSync } from 'node:child_process';
import { findElectron, hasDisplay, rootFlags } from '../../files/electronRuntime';
import { PACKAGE_FOLDER } from '../../files/places';
import { printError, EXIT_STATUS, type Flags, type Subcommand } from './subcommand';
import { play } from './play';

/** Runs the window until it closes. Returns why it could not open, if it could not. */
function runWindow({ play: game, data }: Flags): string | undefined {
  if (!hasDisplay()) return 'there is no display';
  const electron = findElectron();
  if (!electron) return 'Electron is not installed';
  const flags = [...(game ? [`--play=${game}`] : []), ...(data ? [`--data=${data}`] : [])];
  const { error, status, signal, stderr } = spawnSync(electron.program, [PACKAGE_FOLDER, ...rootFlags(), ...flags], {
    stdio: ['ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  if (status === 0 || signal === 'SIGINT' || signal === 'SIGTERM') return undefined;
  const lastWords = stderr?.trim().split('\n').slice(-2).join(' ');
  return `Electron stopped (${error?.message ?? (lastWords || signal || `status ${status}`)})`;
}

export const window: Subcommand = {
  usage: '[--play GAME] [--data DIR]',
  summary: 'Opens the window, or where it cannot, the terminal menu.',
  run(_, flags) {
    const obstacle = runWindow(flags);
    if (obstacle === undefined) return EXIT_STATUS.done;
    printError(`The window cannot open, because ${obstacle}. Playing in the terminal instead.\n`);
    return play.run(flags.play, flags);
  },
};
