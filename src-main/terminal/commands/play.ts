import { freshSeed } from '../../app/play/seed';
import { InlineSolver } from '../../app/search/inlineSolver';
import { InteractiveTerminal } from '../play/interactiveTerminal';
import { TerminalMenus } from '../play/menus';
import { ScreenNavigator } from '../play/screen';
import { playScript } from '../play/script';
import { EXIT_STATUS, dataFolderOf, seedOf, type Subcommand } from './subcommand';

export const play: Subcommand = {
  usage: 'play [GAME] [--json] [--seed N] [--data DIR]',
  summary: 'Plays in the terminal; without GAME, shows the menu.',
  operand: '[GAME]',
  async run(game, flags) {
    const seed = seedOf(flags);
    if (flags.json || !process.stdin.isTTY || !process.stdout.isTTY) {
      const options = { how: 'scripted', seed: seed ?? 1, solver: new InlineSolver() } as const;
      const menus = new TerminalMenus(dataFolderOf(flags).catalog, options);
      await playScript(new ScreenNavigator(await menus.first(game)), flags.json ?? false);
    } else {
      const terminal = new InteractiveTerminal();
      const { catalog } = dataFolderOf(flags, (problem) => terminal.warn(problem));
      const menus = new TerminalMenus(catalog, {
        how: 'continue',
        seed: seed ?? freshSeed(),
        solver: terminal.searches,
      });
      await terminal.play(new ScreenNavigator(await menus.first(game)));
    }
    return EXIT_STATUS.done;
  },
};
