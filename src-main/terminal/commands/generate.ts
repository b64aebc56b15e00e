import { CPeriaError } from '../../engine/core/errors';
import { DIFFICULTIES } from '../../engine/maze/generator/mazeSpec';
import { listOf } from '../../engine/core/text/english';
import { freshSeed } from '../../app/play/seed';
import { printError, EXIT_STATUS, print, seedOf, type Subcommand, UsageError } from './subcommand';

export const generate: Subcommand = {
  usage: `generate [--seed N] [--size RxC] [--difficulty ${DIFFICULTIES.join('|')}]`,
  summary: 'Prints a new maze that is known to be winnable.',
  async run(_, flags) {
    const difficulty = DIFFICULTIES.find((name) => name === (flags.difficulty ?? 'medium').toLowerCase());
    if (!difficulty)
      throw new UsageError(`--difficulty takes ${listOf(DIFFICULTIES, 'or')}, not "${flags.difficulty}".`);
    const size = flags.size === undefined ? [] : /^(\d+)\s*[x×]\s*(\d+)$/i.exec(flags.size)?.slice(1).map(Number);
    if (!size) throw new UsageError(`--size takes rows and columns, such as 13x19, not "${flags.size}".`);
    const seed = seedOf(flags) ?? freshSeed();
    const { generateMaze } = await import('../../engine/maze/generator/generator');
    try {
      print(generateMaze({ seed, rows: size[0], columns: size[1], difficulty }).text.trimEnd());
    } catch (error) {
      throw error instanceof CPeriaError ? new UsageError(error.message) : error;
    }
    if (flags.seed === undefined) printError(`To make this maze again, add --seed ${seed}.`);
    return EXIT_STATUS.done;
  },
};
