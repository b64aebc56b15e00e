import { CPeriaError } from '../errors';
import type { Game } from '../game';
import type { Verdict } from '../planner';

/** Whoever runs the planner for the guide: another thread in the window, the same one in a script. */
export interface Oracle {
  /** Rejects with SearchCancelled if the player stops the search. */
  judge<State>(game: Game<State>, state: State, effort?: number): Promise<Verdict>;
}

export class SearchCancelled extends CPeriaError {
  constructor() {
    super('The search was stopped.');
  }
}

export class DirectOracle implements Oracle {
  async judge<State>(game: Game<State>, state: State, effort?: number): Promise<Verdict> {
    return game.planner().judge(state, { effort });
  }
}
