import { CPeriaError } from '../../engine/core/errors';
import { printable } from '../../engine/core/text/passage';
import { DataFolder } from '../../files/dataFolder';

export const EXIT_STATUS = { done: 0, bad: 1, usage: 2, gaveUp: 3 } as const;
export type ExitStatus = (typeof EXIT_STATUS)[keyof typeof EXIT_STATUS];

export class UsageError extends CPeriaError {}

export const VALUE_FLAGS = ['seed', 'data', 'play', 'from', 'size', 'difficulty', 'out'] as const;
export type Flags = { readonly json?: boolean } & { readonly [Name in (typeof VALUE_FLAGS)[number]]?: string };

/** One of the things that `cperia` does. */
export interface Subcommand {
  /** Its line in `--help`, after "cperia". The flags that it names are the ones that it takes. */
  readonly usage: string;
  readonly summary: string;
  /** As commander writes one: `<required>` or `[optional]`. */
  readonly operand?: string;
  /** @throws UsageError, or another CPeriaError for a bad file */
  run(operand: string | undefined, flags: Flags): ExitStatus | Promise<ExitStatus>;
}

export function seedOf({ seed }: Flags): number | undefined {
  if (seed === undefined) return undefined;
  if (!/^-?\d{1,15}$/.test(seed)) throw new UsageError(`--seed takes a whole number, not "${seed}".`);
  return Number(seed);
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function dataFolderOf({ data }: Flags, report: (problem: string) => void = printError): DataFolder {
  return new DataFolder(data, report);
}
