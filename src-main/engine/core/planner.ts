import type { Finding } from './errors';

/** The answer to "can I still win?". */
export type Verdict =
  /** `plan` has been replayed to a win through the real rules. `shortest` is set only where search proved it. */
  | { readonly kind: 'winnable'; readonly plan: readonly string[]; readonly shortest?: boolean }
  /** Proved. `reason` is a sentence in the game's words. */
  | { readonly kind: 'lost'; readonly reason: string }
  | { readonly kind: 'unknown' };

/** Something short of the win that hints can lead to. It is plain data, which only its own planner can read. */
export interface Aim {
  readonly kind: string;
  readonly ids: readonly string[];
}

/** What a player's question comes to: an aim, or none for the win itself, or an answer that needs no hints. */
export type AimChoice = { readonly aim: Aim | undefined } | { readonly answer: string };

export interface Search {
  /** The plan has to meet this on its way, and as soon as it can. */
  readonly first?: Aim;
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
  readonly goal: string;
  /** What `goal` speaks of. */
  readonly goalMark?: Mark;
  readonly command: string;
  readonly mark?: Mark;
  /** While this stays the same from turn to turn, asking again does not start over with the nudge. `goal` by default. */
  readonly subject?: string;
  /** What the player should come by before this, best first, if a plan can be found for one. */
  readonly first?: readonly Aim[];
}

export interface Planner<State> {
  judge(state: State, search?: Search): Verdict;
  /** @param noticed the ids of what the player has examined or read, from `noticed` events */
  advise(state: State, plan: readonly string[], noticed: ReadonlySet<string>, aim?: Aim): Advice;
  /** For HINT ABOUT, in a game that has more than one puzzle to a position. */
  chooseAim?(state: State, plan: readonly string[], noticed: ReadonlySet<string>, about: string): AimChoice;
  isMet?(aim: Aim, state: State, noticed: ReadonlySet<string>): boolean;
  /** Equal for two states exactly when the same commands play out alike in both. */
  fingerprint(state: State): string;
  /** What only a search can tell an author: unreachable things, rules that never fire, dead ends. */
  audit(search?: Search): Finding[];
}
