import type { Outcome } from '../../core/game';
import type { Command } from '../model/command';
import type { Turn } from '../rules/turn';

/**
 * How a command turned out, or an alternate to hand over to: another action for the same command, or another command,
 * which meets the world's rules as if it had been typed.
 */
export type ActionResult = Outcome | Action | Command;

/** What a verb does when neither a rule nor a stock operator takes it over. One that changes anything lets time pass. */
export interface Action {
  perform(turn: Turn, command: Command): ActionResult;
}
