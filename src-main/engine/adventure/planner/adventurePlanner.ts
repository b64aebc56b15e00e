import type { Finding } from '../../core/errors';
import type { Advice, Aim, AimChoice, Planner, Search, Verdict } from '../../core/planner';
import { Scene } from '../model/scene';
import type { AdventureState } from '../model/state';
import { Audit } from './audit/audit';
import { Adviser } from './hints/adviser';
import { AimChooser } from './hints/aimChooser';
import { playAhead } from './hints/preview';
import { Target } from './hints/target';
import { reach } from './hints/targetSearch';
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
    if (search?.first) return this.judgeByWayOf(Target.of(this.game.rulebook, search.first), state, search);
    const answer = new SolverPortfolio(this.game.rulebook, state, search).answer();
    if (answer.kind !== 'found') return answer;
    const plan = Replay.winning(this.game, state, answer.moves);
    return plan ? { kind: 'winnable', plan } : { kind: 'unknown' };
  }

  advise(state: AdventureState, plan: readonly string[], noticed: ReadonlySet<string>, aim?: Aim): Advice {
    return new Adviser(this.game, state, noticed).adviceOn(plan, aim && Target.of(this.game.rulebook, aim));
  }

  chooseAim(state: AdventureState, plan: readonly string[], noticed: ReadonlySet<string>, about: string): AimChoice {
    return new AimChooser(this.game, state, plan, noticed).choose(about);
  }

  isMet(aim: Aim, state: AdventureState, noticed: ReadonlySet<string>): boolean {
    return Target.of(this.game.rulebook, aim).isMet(new Scene(this.game.world, state), noticed);
  }

  fingerprint(state: AdventureState): string {
    return `${keyOf(this.game.world, state)} ${ruleAwardsOf(state)}`;
  }

  audit(search?: Search): Finding[] {
    return new Audit(this.game, search).findings();
  }

  /** Where the straight way to the target spoils the win, or ends the game, an ordinary plan may pass it anyway. */
  private judgeByWayOf(target: Target, state: AdventureState, { onProgress }: Search): Verdict {
    const direct = reach(this.game, state, target, { onProgress });
    const rest = direct && this.judge(direct.state, { onProgress });
    if (direct && rest?.kind === 'winnable') return { kind: 'winnable', plan: [...direct.lines, ...rest.plan] };
    const verdict = this.judge(state, { onProgress });
    if (verdict.kind !== 'winnable') return verdict;
    const passes = [...playAhead(this.game, state, verdict.plan)].some((step) => step.meets(target));
    return passes ? verdict : { kind: 'unknown' };
  }
}
