import { printError, EXIT_STATUS, dataFolderOf, print, seedOf, type Subcommand, UsageError } from './subcommand';

export const solve: Subcommand = {
  usage: 'solve GAME [--seed N] [--data DIR]',
  summary: 'Prints a winning game, one command a line.',
  operand: '<GAME>',
  async run(name = '', flags) {
    if (name.toLowerCase() === 'rescue') throw new UsageError('Name one maze, such as rescue/1.');
    const seed = seedOf(flags) ?? 1;
    const { catalog } = dataFolderOf(flags);
    const game = await catalog.load(catalog.find(name));
    const { plannerFor } = await import('../../engine/planners');
    const verdict = plannerFor(game).judge(game.start(seed).state);
    switch (verdict.kind) {
      case 'winnable':
        print(verdict.plan.join('\n'));
        return EXIT_STATUS.done;
      case 'lost':
        printError(`${game.title} cannot be won. ${verdict.reason}`);
        return EXIT_STATUS.bad;
      case 'unknown':
        printError(`The search gave up: it found no way to win ${game.title}, and no proof that there is none.`);
        return EXIT_STATUS.gaveUp;
    }
  },
};
