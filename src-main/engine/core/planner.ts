import type { Finding } from './errors';

/** The answer to "can I still win?". */
export type Verdict =
  /** `plan` has been replayed to a win through the real rules. `shortest` is set only where search proved it. */
  | { readonly kind: 'winnable'; readonly plan: readonly string[]; readonly shortest?: boolean }
  /** Proved. `reason` is a sentence in the game's words. */
  | { readonly kind: 'lost'; readonly reason: string }
  | { readonly kind: 'unknown' };

export interface Search {
  /** Multiplies the planner's usual budget of states. Budgets never count time, so results repeat. */
  readonly effort?: number;
  /** Called now and then with the share of the budget that is spent, from 0 to 1. */
  readonly onProgress?: (spent: number) => void;
}

/** What the window points at for a hint. */
export type Mark =
  | { readonly kind: 'exit'; readonly direction: string }
  | { readonly kind: 'things'; readonly ids: readonly string[] }
  | { readonly kind: 'square'; readonly row: number; readonly column: number };

/** The three levels of a hint. */
export interface Advice {
  readonly nudge: string;
  /** While this stays the same from turn to turn, asking again does not start over with the nudge. */
  readonly goal: string;
  /** What `goal` speaks of. */
  readonly goalMark?: Mark;
  readonly command: string;
  readonly mark?: Mark;
}

export interface Planner<State> {
  judge(state: State, search?: Search): Verdict;
  /** @param noticed the ids of what the player has examined or read, from `noticed` events */
  advise(state: State, plan: readonly string[], noticed: ReadonlySet<string>): Advice;
  /** Equal for two states exactly when the same commands play out alike in both. */
  fingerprint(state: State): string;
  /** What only a search can tell an author: unreachable things, rules that never fire, dead ends. */
  audit(search?: Search): Finding[];
}
