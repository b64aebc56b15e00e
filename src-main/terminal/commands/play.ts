import { freshSeed } from '../../files/seed';
import { Console } from '../console';
import { Menus } from '../menus';
import { Book } from '../page';
import { playScript } from '../script';
import { EXIT_STATUS, libraryOf, seedOf, type Subcommand } from '../subcommand';

export const play: Subcommand = {
  usage: 'play [GAME] [--json] [--seed N] [--data DIR]',
  summary: 'Plays in the terminal; without GAME, shows the menu.',
  operand: 'optional',
  flags: ['json', 'seed', 'data'],
  async run(game, flags) {
    const seed = seedOf(flags);
    if (flags.json || !process.stdin.isTTY || !process.stdout.isTTY) {
      const menus = new Menus(libraryOf(flags), { how: 'scripted', seed: seed ?? 1 });
      await playScript(new Book(menus.first(game)), flags.json ?? false);
    } else {
      const screen = new Console();
      const library = libraryOf(flags, (problem) => screen.warn(problem));
      const menus = new Menus(library, {
        how: 'continue',
        seed: seed ?? freshSeed(),
        solver: screen.searcher,
      });
      await screen.play(new Book(menus.first(game)));
    }
    return EXIT_STATUS.done;
  },
};
