import type { Budget } from '../../core/budget';
import type { Verdict } from '../../core/planner';
import { countOf } from '../../core/text/english';
import type { MazeState } from '../state';
import { BeamSearch, type Prices } from './beamSearch';
import { Bounds } from './bounds';
import { Chart } from './chart';
import { searchExactly } from './exactSearch';
import type { KnownSolution } from './knownSolution';
import { FAR } from './surveyor';

/** In states. No stage may have more than the last of these, which is what bounds a search's memory. */
const STAGE = { glance: 30_000, rejoin: 30_000, thorough: 400_000, largest: 2_200_000 };

/** Each beam prices walls and bombs differently, because a maze that misleads one seldom misleads the next. */
const PRICES: readonly Prices[] = [
  { wall: 3, bomb: 2, fetch: 3 },
  { wall: 6, bomb: 4, fetch: 6 },
  { wall: 4, bomb: 1, fetch: 1 },
  { wall: 2, bomb: 2, fetch: 4 },
  { wall: 4, bomb: 2, fetch: 3 },
  { wall: 12, bomb: 6, fetch: 8 },
];
const NO_BLASTING: Prices = { wall: FAR, bomb: 0, fetch: 0 };
/** On a maze of more cells than this, weighing every blast is so dear that a plain walk is tried first. */
const HUGE = 2500;
const NARROWEST = 20;
const WIDENING = 2;

/** One search from one position: the proofs first, then exact search and ever wider beams by turns. */
export class StagedSearch {
  private readonly chart: Chart;
  private readonly bounds: Bounds;

  constructor(
    private readonly state: MazeState,
    private readonly budget: Budget,
    private readonly known?: KnownSolution,
  ) {
    this.chart = new Chart(state);
    this.bounds = new Bounds(this.chart);
  }

  /** A plan in this verdict has yet to be replayed through the real rules. */
  run(): Verdict {
    const reason = this.bounds.proofOfLoss();
    if (reason) return { kind: 'lost', reason };
    return (
      this.exactly(Math.min(STAGE.glance, this.budget.left / 3)) ??
      winning(this.known?.rejoin(this.chart, this.budget.part(STAGE.rejoin))) ??
      (this.chart.cells.length > HUGE ? this.beam(NARROWEST, NO_BLASTING) : undefined) ??
      this.widen() ??
      this.exactly(STAGE.largest) ?? { kind: 'unknown' }
    );
  }

  private widen(): Verdict | undefined {
    const { budget } = this;
    for (let stage = 0, width = NARROWEST; width >= NARROWEST; stage++) {
      const before = budget.left;
      const found = this.beam(width, PRICES[stage % PRICES.length]);
      const cost = Math.max(before - budget.left, width);
      const verdict = found ?? (stage === 1 ? this.exactly(Math.min(STAGE.thorough, budget.left / 2)) : undefined);
      if (verdict) return verdict;
      // A beam that the budget cuts short is all wasted, so the next is no wider than can be paid for.
      const affordable = (0.9 * Math.min(budget.left, STAGE.largest)) / cost;
      // A beam that costs less than its width in a single step was never full, and a wider one would find no more.
      if (stage >= PRICES.length && cost < 20 * width) break;
      width = Math.floor(width * Math.min(WIDENING, affordable));
    }
    return undefined;
  }

  private beam(width: number, prices: Prices): Verdict | undefined {
    return winning(new BeamSearch(this.chart, this.bounds, width, prices, this.budget.part(STAGE.largest)).run());
  }

  private exactly(states: number): Verdict | undefined {
    const result = searchExactly(this.chart, this.bounds, this.budget.part(states));
    if (result.kind === 'unfinished') return undefined;
    if (result.kind === 'shortest') return { kind: 'winnable', plan: result.keys, shortest: true };

    const left = countOf(this.state.limit - this.state.steps, 'step');
    const reason = result.doomed
      ? 'Whatever you do, a blast will catch you or a hostage.'
      : `I have tried every way, and none frees everyone and reaches the exit${result.hurried ? ` in the ${left} left` : ''}.`;
    return { kind: 'lost', reason };
  }
}

function winning(plan: readonly string[] | undefined): Verdict | undefined {
  return plan && { kind: 'winnable', plan };
}
