/** One measurement of `npm run bench`. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
}

/** The clock also counts other processes, and CPU time other threads, so the lesser is the nearer to the truth. */
export function timed<Result>(action: () => Result): { result: Result; ms: number } {
  const [started, usage] = [performance.now(), process.cpuUsage()];
  const result = action();
  const { user, system } = process.cpuUsage(usage);
  return { result, ms: Math.min(performance.now() - started, (user + system) / 1000) };
}

/** The value below which `share` of the samples lie: 0.5 is the median. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}
