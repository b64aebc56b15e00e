import { Budget } from '../../core/budget';
import type { Finding } from '../../core/errors';
import type { Advice, Planner, Search, Verdict } from '../../core/planner';
import { nameOf, squaresOf } from '../rules/geometry';
import type { MazeMap } from '../format/mapFile';
import { endingText } from '../text/narration';
import { SYMBOL, WARP_SYMBOLS, type MazeState } from '../rules/state';
import { type Key, wins } from '../rules/moves';
import { hintFromPlan } from './hints';
import { SearchGrid } from './searchGrid';
import { KnownSolution } from './knownSolution';
import { ReachableCells } from './reachableCells';
import { StagedSearch } from './stagedSearch';

const USUAL_STATES = 4_000_000;
const MOST_FINDINGS = 20;

export class MazePlanner implements Planner<MazeState> {
  private readonly known: KnownSolution | undefined;

  /** @param shortest whether `solution` is proved to be a shortest game */
  constructor(
    private readonly map: MazeMap,
    solution?: readonly Key[],
    shortest = false,
  ) {
    this.known = solution && new KnownSolution(map.start, solution, shortest);
  }

  judge(state: MazeState, { effort = 1, onProgress }: Search = {}): Verdict {
    if (state.ending === 'escaped') return { kind: 'winnable', plan: [] };
    if (state.ending) return { kind: 'lost', reason: endingText(state.ending, state) };

    const verdict =
      this.followKnownSolution(state) ??
      new StagedSearch(state, new Budget(USUAL_STATES * effort, onProgress), this.known).run();
    return verdict.kind === 'winnable' && !wins(state, verdict.plan) ? { kind: 'unknown' } : verdict;
  }

  advise(state: MazeState, plan: readonly string[]): Advice {
    return hintFromPlan(state, plan);
  }

  fingerprint({ terrain, player, fuses, limit, steps, bombs, ending }: MazeState): string {
    const burning = fuses.map((fuse) => `${nameOf(fuse)} ${fuse.steps}`).sort();
    return [...terrain, nameOf(player), ...burning, limit - steps, bombs, ending].join('/');
  }

  audit(): Finding[] {
    const { start, path, headerLine, rowLines } = this.map;
    const grid = new SearchGrid(start);
    const reachable = new ReachableCells(grid, grid);
    const findings: Finding[] = [];
    const stranded = (symbol: string, name: string, severity: Finding['severity']): void => {
      for (const square of squaresOf(start.terrain, symbol)) {
        const cell = grid.cellOf(square);
        if (reachable.canUse(cell) || reachable.includes(grid.landing[cell])) continue;
        const message = `${name} in column ${square.column + 1} can never be reached.`;
        findings.push({ severity, file: path, line: rowLines[square.row], message });
      }
    };
    stranded(SYMBOL.hostage, 'The hostage', 'error');
    stranded(SYMBOL.exit, 'The exit', grid.exits.some((cell) => reachable.includes(cell)) ? 'warning' : 'error');
    stranded(SYMBOL.bomb, 'The bomb', 'warning');
    for (const digit of WARP_SYMBOLS) stranded(digit, `Warp ${digit}`, 'warning');
    if (grid.hostages.length === 0) {
      findings.push({ severity: 'warning', file: path, line: headerLine, message: 'The maze has no hostage to free.' });
    }
    return findings.slice(0, MOST_FINDINGS);
  }

  /** The rest of the known solution, for a player who has kept to it. */
  private followKnownSolution(state: MazeState): Verdict | undefined {
    const { known } = this;
    const here = this.fingerprint(state);
    const place =
      known?.states.findIndex((passed) => passed.steps === state.steps && this.fingerprint(passed) === here) ?? -1;
    return known && place >= 0
      ? { kind: 'winnable', plan: known.keys.slice(place), shortest: known.shortest }
      : undefined;
  }
}
