import type { Budget } from '../../../core/budget';
import type { Search, Verdict } from '../../../core/planner';
import { Scene } from '../../model/scene';
import type { AdventureState } from '../../model/state';
import type { Rulebook } from '../../rules/rulebook';
import { unlessTooLarge } from '../relaxation/factTable';
import { RelaxedPlanningGraph } from '../relaxation/planningGraph';
import { RelaxedReachability } from '../relaxation/reachability';
import { UnsolvabilityProver } from '../relaxation/unsolvabilityProver';
import { shortened } from './actionElimination';
import { budgetFor } from './budgetFor';
import { ExhaustiveSearch } from './exhaustiveSearch';
import { LossReason } from './lossReason';
import type { Move } from './move';
import { MoveGenerator } from './moveGenerator';
import { PlanSearch } from './planSearch';
import { Simulator } from './stateNode';

/** A win that has been found is not yet a verdict: it has still to be typed out and replayed. */
type Answer = Exclude<Verdict, { kind: 'winnable' }> | { readonly kind: 'found'; readonly moves: readonly Move[] };

/** An exhaustive search keeps its states, so this bounds its memory however great the effort. */
const MOST_MOVES_KEPT = 200_000;

/** "Can this state be won?", put to each method in turn, the cheapest first. */
export class SolverPortfolio {
  private readonly budget: Budget;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly state: AdventureState,
    search?: Search,
  ) {
    this.budget = budgetFor(rulebook, search);
  }

  answer(): Answer {
    return (
      unlessTooLarge<Answer>(() => this.search(RelaxedPlanningGraph.shared(this.rulebook, this.state))) ?? {
        kind: 'unknown',
      }
    );
  }

  private search(graph: RelaxedPlanningGraph): Answer {
    const { rulebook, state, budget } = this;
    const scene = new Scene(rulebook.world, state);
    const reach = RelaxedReachability.towardsWin(graph, scene, budget);
    if (!reach.canWin) return { kind: 'lost', reason: new LossReason(graph, scene, reach).sentence(budget) };

    const start = new Simulator(rulebook).nodeAt(state);
    const generator = new MoveGenerator(rulebook);
    const planSearch = new PlanSearch(graph, generator, start);
    // A win that is there to be found is nearly always found at once, so a proof is tried before searching on.
    const early = planSearch.findWin(budget.share(0.05));
    if (!early && new UnsolvabilityProver(graph, budget.share(0.15)).provesLoss(scene)) {
      return { kind: 'lost', reason: LossReason.NO_ORDER };
    }
    const end =
      early ??
      planSearch.findWin(budget.share(0.35)) ??
      new ExhaustiveSearch(graph, generator, budget.part(MOST_MOVES_KEPT)).run(start);
    if (end === 'lost') return { kind: 'lost', reason: LossReason.NO_WAY };
    if (end === 'unknown') return { kind: 'unknown' };
    // A plan that followed the relaxation straight to a win has only the errands that the relaxation asked for.
    const isDirect = early && !planSearch.hasDetoured(early);
    return { kind: 'found', moves: isDirect ? end.moves : shortened(start, end, budget.share(0.1)) };
  }
}
