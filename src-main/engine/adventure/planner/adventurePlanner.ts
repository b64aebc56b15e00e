import type { Finding } from '../../core/errors';
import type { Advice, Planner, Search, Verdict } from '../../core/planner';
import type { AdventureState } from '../model/state';
import { Audit } from './audit/audit';
import { Adviser } from './hints/adviser';
import type { PlannedGame } from './search/plannedGame';
import { Replay } from './search/replay';
import { SolverPortfolio } from './search/solverPortfolio';
import { keyOf, ruleAwardsOf } from './search/stateNode';

/** The guide's knowledge of adventures. docs/guide.md gives the outline. */
export class AdventurePlanner implements Planner<AdventureState> {
  constructor(private readonly game: PlannedGame) {}

  judge(state: AdventureState, search?: Search): Verdict {
    if (state.status === 'won') return { kind: 'winnable', plan: [] };
    if (state.status !== 'playing') return { kind: 'lost', reason: 'The game is over.' };
    const answer = new SolverPortfolio(this.game.rulebook, state, search).answer();
    if (answer.kind !== 'found') return answer;
    const plan = Replay.winning(this.game, state, answer.moves);
    return plan ? { kind: 'winnable', plan } : { kind: 'unknown' };
  }

  advise(state: AdventureState, plan: readonly string[], noticed: ReadonlySet<string>): Advice {
    return new Adviser(this.game, state, noticed).adviceOn(plan);
  }

  fingerprint(state: AdventureState): string {
    return `${keyOf(this.game.world, state)} ${ruleAwardsOf(state)}`;
  }

  audit(search?: Search): Finding[] {
    return new Audit(this.game, search).findings();
  }
}
