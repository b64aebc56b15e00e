import { CPeriaError } from '../core/errors';
import type { Game } from '../core/game';
import type { Planner, Search, Verdict } from '../core/planner';

/** What of a search can be sent to another thread. */
export type SearchRequest = Omit<Search, 'onProgress'>;

/** How the guide reaches a game's planner. */
export interface Solver {
  /** For the questions that need no search. */
  plannerFor<State>(game: Game<State>): Promise<Planner<State>>;
  /** Searches, perhaps on another thread. Rejects with SearchCancelled if the player stops it. */
  judge<State>(game: Game<State>, state: State, search?: SearchRequest): Promise<Verdict>;
}

export class SearchCancelled extends CPeriaError {
  constructor() {
    super('The search was stopped.');
  }
}
