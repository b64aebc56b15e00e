import type { Command } from '../model/command';
import { isItem, type Thing } from '../model/noun';
import { BAG, type AdventureState } from '../model/state';
import type { PlannedGame } from './plannedGame';

/** Far enough for any puzzle in a world of ordinary size, and near enough to take no time that a player could feel. */
const FURTHEST = 80;

/** One command of a plan, played ahead of time. */
export class Foreseen {
  constructor(
    readonly line: string,
    readonly command: Command,
    readonly before: AdventureState,
    readonly after: AdventureState,
  ) {}

  /** The flags that it sets, and `won` if it wins: what an author's hint can be for. */
  get achievements(): string[] {
    const flags = [...this.after.flags].filter((flag) => !this.before.flags.has(flag));
    return this.after.status === 'won' ? ['won', ...flags] : flags;
  }

  get picked(): Thing | undefined {
    const { verb, noun } = this.command;
    return verb.id === 'pick' && isItem(noun) && noun.placeIn(this.after) === BAG ? noun : undefined;
  }

  /** Whether it is only walking, waiting, picking up or dropping. */
  get isPlain(): boolean {
    const { verb, noun } = this.command;
    return verb.id === 'move' || verb.id === 'wait' || (['pick', 'drop'].includes(verb.id) && isItem(noun));
  }

  /** Whether it solves something, or some part of it. A command that only takes the player elsewhere does not. */
  get isMilestone(): boolean {
    return this.achievements.length > 0 || (!this.isPlain && this.after.room === this.before.room);
  }
}

/** Plays a plan as far as its first milestone. */
export function preview(game: PlannedGame, from: AdventureState, plan: readonly string[]): Foreseen[] {
  const parser = game.parser();
  const steps: Foreseen[] = [];
  for (const line of plan.slice(0, FURTHEST)) {
    const state = steps.at(-1)?.after ?? from;
    const reading = parser.parse(line, state);
    if (reading.kind !== 'command') break;
    const step = new Foreseen(line, reading.command, state, game.apply(state, reading.command).state);
    steps.push(step);
    if (step.isMilestone) break;
  }
  return steps;
}
