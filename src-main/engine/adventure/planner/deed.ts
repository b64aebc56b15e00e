import type { Exit } from '../model/exit';
import type { AdventureState } from '../model/state';
import type { Consequence } from '../rules/consequence';
import { AwardPoints, EndGame, MoveEntity, MovePlayer, SetFlag } from '../rules/effect';
import type { CommandTrigger, Rule } from '../rules/rule';
import type { Move } from './move';
import type { Repertoire } from './repertoire';

/** How the game ends, if it does. The first ending of a consequence is the one that counts. */
export function endingOf({ effects }: Consequence): EndGame['status'] | undefined {
  return effects.find((effect) => effect instanceof EndGame)?.status;
}

/** Whether it changes more than the score. */
export function isEventful({ effects }: Consequence): boolean {
  return effects.some((effect) => !(effect instanceof AwardPoints));
}

/** One branch of a rule happening: in one room, where the rule ties it to one. */
export class Deed {
  /** The commands that bring it about. A rule on entering a room has none. */
  readonly triggers: CommandTrigger[] = [];

  constructor(
    readonly rule: Rule,
    readonly consequence: Consequence,
    readonly room: string | undefined,
    /** For a rule on leaving the world. */
    private readonly wayOut?: Exit,
  ) {}

  /** Whether it is a command that only moves the player, as climbing into a chute does. */
  get isShortcut(): boolean {
    const effects = this.consequence.effects.filter((effect) => !(effect instanceof AwardPoints));
    return this.triggers.length > 0 && effects.length > 0 && effects.every((effect) => effect instanceof MovePlayer);
  }

  get flags(): string[] {
    return this.consequence.effects.flatMap((effect) => (effect instanceof SetFlag ? effect.flag : []));
  }

  get movedEntities(): MoveEntity[] {
    return this.consequence.effects.filter((effect) => effect instanceof MoveEntity);
  }

  moves(state: AdventureState, repertoire: Repertoire): Move[] {
    if (this.wayOut) return [repertoire.walk(this.wayOut)];
    return this.triggers.flatMap((trigger) => repertoire.firing(trigger, state));
  }
}
