import type { Outcome } from '../../core/game';
import type { Command } from '../model/command';
import type { Turn } from '../rules/turn';

/** How a command turned out, or the alternate: another action, which takes the command over. */
export type ActionResult = Outcome | Action;

/** What a verb does when no rule of the world takes it over. One that changes anything lets time pass. */
export interface Action {
  perform(turn: Turn, command: Command): ActionResult;
}

/** Performs an action, and then each alternate that it hands over to. */
export function run(action: Action, turn: Turn, command: Command): Outcome {
  let result: ActionResult = action;
  while (typeof result !== 'string') result = result.perform(turn, command);
  return result;
}
