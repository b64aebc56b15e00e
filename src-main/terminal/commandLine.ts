import { parseArgs } from 'node:util';
import { CPeriaError, messageOf } from '../engine/core/errors';
import { listOf } from '../engine/core/text/english';
import { productVersion } from '../files/places';
import { check } from './commands/check';
import { generate } from './commands/generate';
import { newWorld } from './commands/new';
import { play } from './commands/play';
import { solve } from './commands/solve';
import { window } from './commands/window';
import {
  complain,
  EXIT_STATUS,
  type ExitStatus,
  FLAGS,
  type Flags,
  say,
  type Subcommand,
  UsageError,
} from './subcommand';

const SUBCOMMANDS = new Map<string, Subcommand>(Object.entries({ play, solve, check, new: newWorld, generate }));

function help(): string {
  return [
    'CPeria: two adventures and a maze puzzle.\n\nUsage:',
    ...[window, ...SUBCOMMANDS.values()].map(({ usage, summary }) => `  cperia ${usage}\n      ${summary}`),
    '  cperia --help | --version',
    "\nGAME is castle, tower, rescue, rescue/<maze>, a world's folder or a map file.",
    'Exit status: 0 done, 1 a bad file or a game that cannot be won, 2 wrong usage, 3 the search gave up.',
  ].join('\n');
}

function readArguments(args: string[]): { words: string[]; flags: Flags & { help?: boolean; version?: boolean } } {
  const options = {
    ...FLAGS,
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  } as const;
  try {
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    return { words: positionals, flags: values };
  } catch (error) {
    throw new UsageError(`${messageOf(error).split(/\.\s/)[0]}.`);
  }
}

function dispatch(args: string[]): ExitStatus | Promise<ExitStatus> {
  const { words, flags } = readArguments(args);
  if (flags.help || flags.version || words[0] === 'help') {
    say(flags.version ? productVersion() : help());
    return EXIT_STATUS.done;
  }
  const [name, operand, ...extra] = words as (string | undefined)[];
  const subcommand = name === undefined ? window : SUBCOMMANDS.get(name);
  if (!subcommand) throw new UsageError(`"${name}" is not a command. Use ${listOf([...SUBCOMMANDS.keys()], 'or')}.`);

  const usage = `Usage: cperia ${subcommand.usage}`;
  const surplus = subcommand.operand === 'none' ? operand : extra[0];
  if (surplus !== undefined) throw new UsageError(`"${surplus}" is one word too many. ${usage}`);
  if (subcommand.operand === 'required' && !operand) throw new UsageError(`A name is missing. ${usage}`);
  for (const [flag, value] of Object.entries(flags)) {
    if (!subcommand.flags.includes(flag as keyof Flags))
      throw new UsageError(`--${flag} does not belong here. ${usage}`);
    if (value === '') throw new UsageError(`--${flag} needs a value. ${usage}`);
  }
  return subcommand.run(operand, flags);
}

/** Runs `cperia` with these arguments. Whatever goes wrong becomes a message and an exit status. */
export async function runCommandLine(args: string[]): Promise<ExitStatus> {
  try {
    return await dispatch(args);
  } catch (error) {
    if (error instanceof UsageError) {
      complain(`${error.message}\nSee cperia --help.`);
      return EXIT_STATUS.usage;
    }
    complain(error instanceof CPeriaError ? error.message : `CPeria met a fault of its own: ${messageOf(error)}`);
    return EXIT_STATUS.bad;
  }
}
