import type { GameEvent, Outcome } from '../core/game';
import type { Mark, Verdict } from '../core/planner';
import { aside, type Passage, refusal } from '../core/text/passage';

/** Everything that came of one line. */
export interface Reply<Event extends GameEvent = GameEvent> {
  readonly outcome: Outcome;
  readonly passages: readonly Passage[];
  readonly events: readonly Event[];
  /** The game was not played forward but jumped: UNDO, REDO, LOAD, RESTART or REWIND. */
  readonly jumped?: boolean;
  readonly corrected?: readonly string[];
  /** It answers a clause that asked for nothing, and is left out if another of its line asked for something. */
  readonly isRemark?: boolean;
  readonly verdict?: Verdict['kind'];
  /** After the last level of HINT: what to type next, and what to point at. */
  readonly command?: string;
  readonly mark?: Mark;
  /** After SOLUTION: commands that win from here, for the window to play one by one. */
  readonly solution?: readonly string[];
  /** The player asked to stop playing. */
  readonly leave?: 'menu' | 'exit';
}

export function done(text: string): Reply {
  return { outcome: 'done', passages: [aside(text)], events: [] };
}

export function refused(text: string): Reply {
  return { outcome: 'refused', passages: [refusal(text)], events: [] };
}

/** One line of the transcript and its answer. The opening has no line. */
export interface Exchange {
  readonly line?: string;
  readonly passages: readonly Passage[];
}

export const GUIDE_MODES = ['off', 'request', 'always'] as const;
export type GuideMode = (typeof GUIDE_MODES)[number];
