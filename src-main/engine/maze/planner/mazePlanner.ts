import { Budget } from '../../core/budget';
import type { Finding } from '../../core/errors';
import type { Advice, Planner, Search, Verdict } from '../../core/planner';
import { nameOf, squaresOf } from '../geometry';
import type { MazeMap } from '../mapFile';
import { endingText } from '../narration';
import { SYMBOL, WARP_SYMBOLS, type MazeState } from '../state';
import { type Key, wins } from '../turn';
import { adviceFrom } from './advice';
import { Chart } from './chart';
import { KnownSolution } from './knownSolution';
import { Reach } from './reach';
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
      this.recall(state) ?? new StagedSearch(state, new Budget(USUAL_STATES * effort, onProgress), this.known).run();
    return verdict.kind === 'winnable' && !wins(state, verdict.plan) ? { kind: 'unknown' } : verdict;
  }

  advise(state: MazeState, plan: readonly string[]): Advice {
    return adviceFrom(state, plan);
  }

  fingerprint({ terrain, player, fuses, limit, steps, bombs, ending }: MazeState): string {
    const burning = fuses.map((fuse) => `${nameOf(fuse)} ${fuse.steps}`).sort();
    return [...terrain, nameOf(player), ...burning, limit - steps, bombs, ending].join('/');
  }

  audit(): Finding[] {
    const { start, path, headerLine, rowLines } = this.map;
    const chart = new Chart(start);
    const reach = new Reach(chart, chart);
    const findings: Finding[] = [];
    const stranded = (symbol: string, name: string, severity: Finding['severity']): void => {
      for (const square of squaresOf(start.terrain, symbol)) {
        const cell = chart.cellOf(square);
        if (reach.disturbs(cell) || reach.includes(chart.landing[cell])) continue;
        const message = `${name} in column ${square.column + 1} can never be reached.`;
        findings.push({ severity, file: path, line: rowLines[square.row], message });
      }
    };
    stranded(SYMBOL.hostage, 'The hostage', 'error');
    stranded(SYMBOL.exit, 'The exit', chart.exits.some((cell) => reach.includes(cell)) ? 'warning' : 'error');
    stranded(SYMBOL.bomb, 'The bomb', 'warning');
    for (const digit of WARP_SYMBOLS) stranded(digit, `Warp ${digit}`, 'warning');
    if (chart.hostages.length === 0) {
      findings.push({ severity: 'warning', file: path, line: headerLine, message: 'The maze has no hostage to free.' });
    }
    return findings.slice(0, MOST_FINDINGS);
  }

  /** The rest of the known solution, for a player who has kept to it. */
  private recall(state: MazeState): Verdict | undefined {
    const { known } = this;
    const here = this.fingerprint(state);
    const place =
      known?.states.findIndex((passed) => passed.steps === state.steps && this.fingerprint(passed) === here) ?? -1;
    return known && place >= 0
      ? { kind: 'winnable', plan: known.keys.slice(place), shortest: known.shortest }
      : undefined;
  }
}
