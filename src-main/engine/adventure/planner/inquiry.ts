import type { Budget } from '../../core/budget';
import type { Search, Verdict } from '../../core/planner';
import type { AdventureState } from '../model/state';
import type { World } from '../model/world';
import type { Rulebook } from '../rules/rulebook';
import { budgetFor } from './budgetFor';
import { Campaign } from './campaign';
import { Chart } from './chart';
import { ExhaustiveSearch } from './exhaustiveSearch';
import { Forecast } from './forecast';
import { Loss } from './loss';
import type { Move } from './move';
import { Outlook } from './outlook';
import { Position } from './position';
import { Repertoire } from './repertoire';

/** A win that has been found is not yet a verdict: it has still to be typed out and replayed. */
type Answer = Exclude<Verdict, { kind: 'winnable' }> | { readonly kind: 'found'; readonly moves: readonly Move[] };

/** An exhaustive search keeps its states, so this bounds its memory however large the world or the effort. */
const MOST_STATES_KEPT = 60_000;

/** "Can this state be won?", put to each method in turn, the cheapest first. */
export class Inquiry {
  private readonly budget: Budget;
  private readonly chart: Chart;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly state: AdventureState,
    search?: Search,
  ) {
    const { world } = rulebook;
    this.budget = budgetFor(world, search);
    this.chart = new Chart(this.rulebook, state);
  }

  answer(): Answer {
    const { state, chart, budget } = this;
    const outlook = Outlook.from(chart, state, budget);
    if (!outlook.canWin) return { kind: 'lost', reason: new Loss(chart, state, outlook).reason(budget) };

    const start = Position.at(this.rulebook, state);
    const repertoire = new Repertoire(this.rulebook);
    const campaign = new Campaign(chart, repertoire, start);
    // A win that is there to be found is nearly always found at once, so a proof is tried before searching on.
    const early = campaign.findWin(budget.share(0.05));
    if (!early && new Forecast(chart, budget.share(0.25)).provesLoss(chart.truthsIn(state))) {
      return { kind: 'lost', reason: Loss.NO_ORDER };
    }
    const end =
      early ??
      campaign.findWin(budget.share(0.3)) ??
      new ExhaustiveSearch(chart, repertoire, budget.share(0.4, MOST_STATES_KEPT)).run(start);
    if (end === 'lost') return { kind: 'lost', reason: Loss.NO_WAY };
    return end === 'unknown' ? { kind: 'unknown' } : { kind: 'found', moves: end.moves };
  }

  get world(): World {
    return this.rulebook.world;
  }
}
