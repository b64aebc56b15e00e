import { execFileSync } from 'node:child_process';

/** What the built `cperia` command prints. */
export function cperia(args: readonly string[], input = ''): string {
  return execFileSync(process.execPath, ['out/main/cli.js', ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 30 });
}

export function solutionOf(game: string): string[] {
  return cperia(['solve', game]).trimEnd().split('\n');
}
