import type { Finding } from '../../errors';
import type { Advice, Planner, Verdict } from '../../planner';
import type { MazeMap } from '../mapFile';
import { gridOf, type MazeState } from '../state';
import { wins } from '../turn';

/** Knows the stored solution, and says of any position off it that it cannot tell. */
export class MazePlanner implements Planner<MazeState> {
  constructor(
    readonly map: MazeMap,
    readonly path: string,
    private readonly solution: readonly string[] = [],
  ) {}

  judge(state: MazeState): Verdict {
    const plan = this.solution.map((_, from) => this.solution.slice(from)).find((keys) => wins(state, keys));
    return plan ? { kind: 'winnable', plan } : { kind: 'unknown' };
  }

  advise(_state: MazeState, plan: readonly string[]): Advice {
    return { nudge: 'Look for the nearest hostage.', goal: 'Free everyone and reach the exit.', command: plan[0] };
  }

  fingerprint(state: MazeState): string {
    return JSON.stringify([gridOf(state), state.fuses, state.steps, state.limit, state.bombs, state.ending]);
  }

  audit(): Finding[] {
    return [];
  }
}
