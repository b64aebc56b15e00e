import type { Outcome } from '../../core/game';
import type { Command } from '../command';
import type { Turn } from '../turn';

/** What a verb does when no rule of the world takes it over. One that changes anything lets time pass. */
export interface Action {
  perform(turn: Turn, command: Command): Outcome;
}
