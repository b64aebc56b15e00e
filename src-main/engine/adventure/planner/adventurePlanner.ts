import type { Finding } from '../../errors';
import type { Advice, Planner, Search, Verdict } from '../../planner';
import type { Adventure } from '../adventure';
import type { AdventureState } from '../state';
import { Adviser } from './adviser';
import { Budget } from './budget';
import { Campaign } from './campaign';
import { Chart } from './chart';
import { ExhaustiveSearch } from './exhaustiveSearch';
import { Loss } from './loss';
import { Outlook } from './outlook';
import { keyOf, Position, ruleAwardsOf } from './position';
import { Repertoire } from './repertoire';

const USUAL_STATES = 60_000;
/** A larger world has longer walks. */
const STATES_PER_ROOM = 60;

/** The guide's knowledge of adventures. docs/guide.md gives the outline. */
export class AdventurePlanner implements Planner<AdventureState> {
  constructor(private readonly game: Adventure) {}

  judge(state: AdventureState, search?: Search): Verdict {
    if (state.status === 'won') return { kind: 'winnable', plan: [] };
    if (state.status !== 'playing') return { kind: 'lost', reason: 'The game is over.' };
    const { world } = this.game;
    const budget = this.budgetFor(search);
    const chart = new Chart(world, state);
    const outlook = new Outlook(chart, state, budget);
    if (!outlook.canWin) return { kind: 'lost', reason: new Loss(chart, state, outlook).reason(budget) };

    const start = Position.at(world, state);
    const repertoire = new Repertoire(world);
    const end =
      new Campaign(chart, repertoire, budget.share(0.5)).findWin(start) ??
      new ExhaustiveSearch(chart, repertoire, budget).run(start);
    if (end === 'lost') return { kind: 'lost', reason: Loss.NO_WAY };
    const plan = end === 'unknown' ? undefined : end.typedFrom(state, this.game.parser());
    return plan ? { kind: 'winnable', plan } : { kind: 'unknown' };
  }

  advise(state: AdventureState, plan: readonly string[], noticed: ReadonlySet<string>): Advice {
    return new Adviser(this.game, state, noticed).adviceOn(plan);
  }

  fingerprint(state: AdventureState): string {
    return `${keyOf(this.game.world, state)} ${ruleAwardsOf(state)}`;
  }

  audit(): Finding[] {
    return [];
  }

  private budgetFor({ effort = 1, onProgress }: Search = {}): Budget {
    return new Budget(effort * (USUAL_STATES + STATES_PER_ROOM * this.game.world.rooms.length), onProgress);
  }
}
