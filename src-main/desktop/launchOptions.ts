// An `import` would load all that the module offers, which slows every launch.
const { parseArgs } = process.getBuiltinModule('node:util');

export interface LaunchOptions {
  readonly play?: string;
  readonly data?: string;
}

/** Picks `--play` and `--data` out of a command line that also holds Chromium's own switches. */
export function readLaunchOptions(args: string[]): LaunchOptions {
  const { values } = parseArgs({
    args,
    options: { play: { type: 'string' }, data: { type: 'string' } },
    strict: false,
  });
  const text = (value: unknown): string | undefined => (typeof value === 'string' && value !== '' ? value : undefined);
  return { play: text(values.play), data: text(values.data) };
}
