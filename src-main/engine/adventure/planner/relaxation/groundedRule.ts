import type { Exit } from '../../model/exit';
import type { Consequence } from '../../rules/consequence';
import type { Rule } from '../../rules/rule';
import type { Trigger } from '../../rules/trigger';
import type { Operator } from './fact';

/** Whether a consequence changes more than the score. */
export function isEventful({ effects }: Consequence): boolean {
  return effects.some((effect) => effect.kind !== 'awardPoints');
}

/** One branch of a rule happening: in one room, where the rule ties it to one. */
export class GroundedRule {
  /** The first stands for its sure effects. Each of the others adds one that has a condition of its own. */
  readonly operators: Operator[] = [];
  /** All those that bring it about under the same needs. */
  readonly triggers: Trigger[];

  constructor(
    readonly rule: Rule,
    readonly consequence: Consequence,
    trigger: Trigger,
    readonly room: string | undefined,
    /** For a rule on leaving the world. */
    readonly wayOut?: Exit,
  ) {
    this.triggers = [trigger];
  }

  /** Whether it is a command that only moves the player, as climbing into a chute does. */
  get isShortcut(): boolean {
    const isOnlyTravel = this.consequence.effects.every(({ kind }) => kind === 'movePlayer' || kind === 'awardPoints');
    return this.triggers[0].kind === 'command' && isOnlyTravel && isEventful(this.consequence);
  }

  /** Whether it comes about by waiting. */
  get isTimed(): boolean {
    return this.triggers[0].kind === 'everyTurn' || this.triggers[0].kind === 'fuse';
  }

  /** Whether it may have to happen several times before any condition can tell. */
  get isIncremental(): boolean {
    return this.consequence.effects.some(({ kind }) => kind === 'add' || kind === 'transfer');
  }
}
