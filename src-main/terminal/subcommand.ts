import { CPeriaError } from '../engine/core/errors';
import { printable } from '../engine/core/text/passage';
import { DataFolder } from '../files/dataFolder';
import { Library } from '../files/library';

export const EXIT_STATUS = { done: 0, bad: 1, usage: 2, gaveUp: 3 } as const;
export type ExitStatus = (typeof EXIT_STATUS)[keyof typeof EXIT_STATUS];

export class UsageError extends CPeriaError {}

export const FLAGS = {
  json: { type: 'boolean' },
  seed: { type: 'string' },
  data: { type: 'string' },
  play: { type: 'string' },
  from: { type: 'string' },
  size: { type: 'string' },
  difficulty: { type: 'string' },
} as const;

export type Flags = {
  readonly [Name in keyof typeof FLAGS]?: (typeof FLAGS)[Name]['type'] extends 'boolean' ? boolean : string;
};

/** One of the things that `cperia` does. */
export interface Subcommand {
  /** Its line in `--help`, after "cperia". */
  readonly usage: string;
  readonly summary: string;
  readonly operand: 'none' | 'optional' | 'required';
  readonly flags: readonly (keyof Flags)[];
  /** @throws UsageError, or another CPeriaError for a bad file */
  run(operand: string | undefined, flags: Flags): ExitStatus | Promise<ExitStatus>;
}

export function seedOf({ seed }: Flags): number | undefined {
  if (seed === undefined) return undefined;
  if (!/^-?\d{1,15}$/.test(seed)) throw new UsageError(`--seed takes a whole number, not "${seed}".`);
  return Number(seed);
}

export function say(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function complain(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function libraryOf({ data }: Flags, report: (problem: string) => void = complain): Library {
  return new Library(new DataFolder(data, report));
}
