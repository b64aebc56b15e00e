import type { Budget } from '../../core/budget';
import type { Verdict } from '../../core/planner';
import { countOf } from '../../core/text/english';
import { stepsIn } from '../rules/moves';
import type { MazeState } from '../rules/state';
import { BeamSearch, type HeuristicWeights } from './beamSearch';
import { LowerBounds } from './lowerBounds';
import { SearchGrid } from './searchGrid';
import { searchAStar } from './aStar';
import type { KnownSolution } from './knownSolution';
import { UNREACHABLE } from './distanceFinder';

/** In states. No stage may have more than the last of these, which is what bounds a search's memory. */
const STAGE = { quick: 30_000, rejoin: 30_000, thorough: 400_000, largest: 2_200_000 };

/** Each beam weights walls and bombs differently, because a maze that misleads one seldom misleads the next. */
const WEIGHTS: readonly HeuristicWeights[] = [
  { wall: 3, bomb: 2, fetch: 3 },
  { wall: 6, bomb: 4, fetch: 6 },
  { wall: 4, bomb: 1, fetch: 1 },
  { wall: 2, bomb: 2, fetch: 4 },
  { wall: 4, bomb: 2, fetch: 3 },
  { wall: 12, bomb: 6, fetch: 8 },
];
const NO_BLASTING: HeuristicWeights = { wall: UNREACHABLE, bomb: 0, fetch: 0 };
/** On a maze of more cells than this, evaluating every blast is so slow that a plain walk is tried first. */
const HUGE = 2500;
const NARROWEST = 20;
const WIDENING = 2;
/** A plan is shortened until the search has spent this share of its budget, which usually takes under a second. */
const SHORTENING_SHARE = 0.065;

/** One search from one position: the proofs first, then A* and beam searches of growing width. */
export class StagedSearch {
  private readonly grid: SearchGrid;
  private readonly bounds: LowerBounds;
  private readonly leftAfterShortening: number;

  constructor(
    private readonly state: MazeState,
    private readonly budget: Budget,
    private readonly known?: KnownSolution,
  ) {
    this.grid = new SearchGrid(state);
    this.bounds = new LowerBounds(this.grid);
    this.leftAfterShortening = budget.left * (1 - SHORTENING_SHARE);
  }

  /** A plan in this verdict has yet to be replayed through the real rules. */
  run(): Verdict {
    const reason = this.bounds.proofOfLoss();
    if (reason) return { kind: 'lost', reason };
    return (
      this.aStar(Math.min(STAGE.quick, this.budget.left / 3)) ??
      winning(this.known?.rejoin(this.grid, this.budget.part(STAGE.rejoin))) ??
      (this.grid.cells.length > HUGE ? this.beam(NARROWEST, NO_BLASTING) : undefined) ??
      this.widen() ??
      this.aStar(STAGE.largest) ?? { kind: 'unknown' }
    );
  }

  private widen(): Verdict | undefined {
    const { budget } = this;
    for (let stage = 0, width = NARROWEST; width >= NARROWEST; stage++) {
      const before = budget.left;
      const found = this.beam(width, WEIGHTS[stage % WEIGHTS.length]);
      const cost = Math.max(before - budget.left, width);
      const verdict =
        this.shortened(found, stage + 1) ??
        (stage === 1 ? this.aStar(Math.min(STAGE.thorough, budget.left / 2)) : undefined);
      if (verdict) return verdict;
      // A beam that the budget cuts short is all wasted, so the next is no wider than can be paid for.
      const affordable = (0.9 * Math.min(budget.left, STAGE.largest)) / cost;
      // A beam that costs less than its width in a single step was never full, and a wider one would find no more.
      if (stage >= WEIGHTS.length && cost < 20 * width) break;
      width = Math.floor(width * Math.min(WIDENING, affordable));
    }
    return undefined;
  }

  /** Spends the rest of a short allowance on beams that must beat the best plan so far. */
  private shortened(found: Verdict | undefined, firstStage: number): Verdict | undefined {
    if (found?.kind !== 'winnable') return undefined;
    const budget = this.budget.part(this.budget.left - this.leftAfterShortening);
    let { plan } = found;
    for (let stage = firstStage; stage < firstStage + WEIGHTS.length && !budget.isSpent; stage++) {
      const grid = new SearchGrid({ ...this.state, limit: this.state.steps + stepsIn(plan) - 1 });
      plan = new BeamSearch(grid, this.bounds, NARROWEST, WEIGHTS[stage % WEIGHTS.length], budget).run() ?? plan;
    }
    return { kind: 'winnable', plan };
  }

  private beam(width: number, weights: HeuristicWeights): Verdict | undefined {
    return winning(new BeamSearch(this.grid, this.bounds, width, weights, this.budget.part(STAGE.largest)).run());
  }

  private aStar(states: number): Verdict | undefined {
    const result = searchAStar(this.grid, this.bounds, this.budget.part(states));
    if (result.kind === 'unfinished') return undefined;
    if (result.kind === 'shortest') return { kind: 'winnable', plan: result.keys, shortest: true };

    const left = countOf(this.state.limit - this.state.steps, 'step');
    const reason = result.blastIsCertain
      ? 'Whatever you do, a blast will catch you or a hostage.'
      : `I have tried every way, and none frees everyone and reaches the exit${result.ranOutOfSteps ? ` in the ${left} left` : ''}.`;
    return { kind: 'lost', reason };
  }
}

function winning(plan: readonly string[] | undefined): Verdict | undefined {
  return plan && { kind: 'winnable', plan };
}
