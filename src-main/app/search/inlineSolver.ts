import type { Game } from '../../engine/core/game';
import type { Planner, Verdict } from '../../engine/core/planner';
import type { SearchRequest, Solver } from '../../engine/session/solver';

/** Searches on the thread that asks, which suits a script: it has nothing else to do meanwhile. */
export class InlineSolver implements Solver {
  async plannerFor<State>(game: Game<State>): Promise<Planner<State>> {
    return (await import('../../engine/planners')).plannerFor(game);
  }

  async judge<State>(game: Game<State>, state: State, search?: SearchRequest): Promise<Verdict> {
    return (await this.plannerFor(game)).judge(state, search);
  }
}
