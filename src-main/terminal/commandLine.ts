import { Command, CommanderError } from 'commander';
import { CPeriaError, messageOf } from '../engine/core/errors';
import { capitalise, listOf } from '../engine/core/text/english';
import { productVersion } from '../files/places';
import { check } from './commands/check';
import { exportPage } from './commands/export';
import { generate } from './commands/generate';
import { newWorld } from './commands/new';
import { play } from './commands/play';
import { solve } from './commands/solve';
import { window } from './commands/window';
import {
  EXIT_STATUS,
  type ExitStatus,
  type Flags,
  printError,
  type Subcommand,
  UsageError,
  VALUE_FLAGS,
} from './commands/subcommand';

const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  play,
  solve,
  check,
  new: newWorld,
  generate,
  export: exportPage,
};

const HELP = [
  'CPeria: two adventures and a maze puzzle.\n\nUsage:',
  ...[window, ...Object.values(SUBCOMMANDS)].map(({ usage, summary }) => `  cperia ${usage}\n      ${summary}`),
  '  cperia --help | --version',
  "\nGAME is castle, tower, rescue, rescue/<maze>, a world's folder or a map file.",
  'Exit status: 0 done, 1 a bad file or a game that cannot be won, 2 wrong usage, 3 the search gave up.\n',
].join('\n');

async function dispatch(args: string[]): Promise<ExitStatus> {
  let status: ExitStatus = EXIT_STATUS.done;
  const program = new Command('cperia')
    .version(productVersion(), '-v, --version')
    .configureHelp({ formatHelp: () => HELP })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  // Declared here and not on each subcommand, so that a flag may stand anywhere on the line.
  program.option('--json');
  for (const flag of VALUE_FLAGS) program.option(`--${flag} <value>`);

  const run = async (subcommand: Subcommand, operand?: string): Promise<void> => {
    const usage = `Usage: cperia ${subcommand.usage}`;
    if (operand === '' && subcommand.operand?.startsWith('<')) throw new UsageError(`A name is missing. ${usage}`);
    for (const [flag, value] of Object.entries(program.opts<Flags>())) {
      if (!usage.includes(`--${flag}`)) throw new UsageError(`--${flag} does not belong here. ${usage}`);
      if (value === '') throw new UsageError(`--${flag} needs a value. ${usage}`);
    }
    status = await subcommand.run(operand, program.opts());
  };
  for (const [name, subcommand] of Object.entries(SUBCOMMANDS)) {
    const command = program.command(`${name} ${subcommand.operand ?? ''}`.trim());
    command.action(() => run(subcommand, command.args[0]));
  }
  program.argument('[words...]').action(([word]: string[]) => {
    if (word === undefined) return run(window);
    if (word === 'help') program.help();
    throw new UsageError(`"${word}" is not a command. Use ${listOf(Object.keys(SUBCOMMANDS), 'or')}.`);
  });
  await program.parseAsync(args, { from: 'user' });
  return status;
}

/** Runs `cperia` with these arguments. Whatever goes wrong becomes a message and an exit status. */
export async function runCommandLine(args: string[]): Promise<ExitStatus> {
  try {
    return await dispatch(args);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT_STATUS.done;
    if (error instanceof UsageError || error instanceof CommanderError) {
      printError(`${capitalise(error.message.replace(/^error: /, ''))}\nSee cperia --help.`);
      return EXIT_STATUS.usage;
    }
    printError(error instanceof CPeriaError ? error.message : `CPeria met a fault of its own: ${messageOf(error)}`);
    return EXIT_STATUS.bad;
  }
}
