import { plannerFor } from '../../engine/planners';
import { complain, EXIT_STATUS, libraryOf, say, seedOf, type Subcommand, UsageError } from '../subcommand';

export const solve: Subcommand = {
  usage: 'solve GAME [--seed N]',
  summary: 'Prints a winning game, one command a line.',
  operand: 'required',
  flags: ['seed', 'data'],
  run(name = '', flags) {
    if (name.toLowerCase() === 'rescue') throw new UsageError('Name one maze, such as rescue/1.');
    const seed = seedOf(flags) ?? 1;
    const game = libraryOf(flags).find(name).load();
    const verdict = plannerFor(game).judge(game.start(seed).state);
    switch (verdict.kind) {
      case 'winnable':
        say(verdict.plan.join('\n'));
        return EXIT_STATUS.done;
      case 'lost':
        complain(`${game.title} cannot be won. ${verdict.reason}`);
        return EXIT_STATUS.bad;
      case 'unknown':
        complain(`The search gave up: it found no way to win ${game.title}, and no proof that there is none.`);
        return EXIT_STATUS.gaveUp;
    }
  },
};
