import type { Verb } from '../language/verbs/verb';
import { containsPhrase } from '../language/words';
import type { Command } from '../model/command';
import { Entity, type Noun } from '../model/noun';
import { ANYTHING, OUTSIDE } from '../model/state';
import { Thing } from '../model/thing';
import type { Variable } from '../model/variable';

/** What sets a rule off. The planner switches on `kind`, as it does for conditions and effects. */
export type Trigger =
  CommandTrigger | AfterTrigger | AnyCommandTrigger | TopicTrigger | ArrivalTrigger | EveryTurnTrigger | FuseTrigger;

export type Slot = Entity | typeof ANYTHING | undefined;

/** "give fish to cat". */
export class CommandTrigger {
  readonly kind = 'command';

  constructor(
    readonly verb: Verb,
    readonly noun: Slot,
    readonly second: Slot,
    /** What has to be said or asked about. */
    readonly words: readonly string[] | undefined,
    /** The trigger as written, with each id replaced by its slot. */
    readonly sentence: readonly (string | 'X' | 'Y')[],
  ) {}

  get hasWildcard(): boolean {
    return this.noun === ANYTHING || this.second === ANYTHING;
  }

  /** Ways to type it. The author's own verb may be one that the program takes for itself, such as LOAD. */
  get sentences(): (readonly string[])[] {
    return [this.sentence, this.sentence.with(0, this.verb.id)];
  }

  /** The word before the second noun. */
  get preposition(): string | undefined {
    const word = this.sentence[this.sentence.indexOf('Y') - 1];
    return this.sentence.indexOf('Y') > 1 && word !== 'X' ? word : undefined;
  }

  matches({ noun, second, words }: Omit<Command, 'verb'>): boolean {
    const fits = (slot: Slot, named: Noun | undefined): boolean => (slot === ANYTHING ? !!named : slot === named);
    return fits(this.noun, noun) && fits(this.second, second) && (!this.words || containsPhrase(words, this.words));
  }

  /** Whether it matches every command that another trigger of the same verb does. */
  covers(other: CommandTrigger): boolean {
    const fits = (slot: Slot, its: Slot): boolean => slot === its || (slot === ANYTHING && its !== undefined);
    const hearsAll = !this.words || containsPhrase(other.words, this.words);
    return fits(this.noun, other.noun) && fits(this.second, other.second) && hearsAll;
  }

  /** The command that fires it. The arguments stand in for wildcards. */
  command(anyNoun?: Noun, anySecond?: Noun): Command {
    return {
      verb: this.verb,
      noun: this.noun === ANYTHING ? anyNoun : this.noun,
      second: this.second === ANYTHING ? anySecond : this.second,
      preposition: this.preposition,
      words: this.words,
    };
  }

  /** The same as a player would type it. */
  text(anyNoun?: Noun, anySecond?: Noun): string {
    const { noun, second } = this.command(anyNoun, anySecond);
    const phrase = (named: Noun | undefined): string => named?.phrase ?? ANYTHING;
    return this.sentence.map((word) => (word === 'X' ? phrase(noun) : word === 'Y' ? phrase(second) : word)).join(' ');
  }

  /** The same for the player to read, with names as they are printed. */
  get printedText(): string {
    const nameOf = (slot: Slot): string => (slot instanceof Entity ? slot.short : ANYTHING);
    return this.sentence
      .map((word) => (word === 'X' ? nameOf(this.noun) : word === 'Y' ? nameOf(this.second) : word))
      .join(' ');
  }

  /** What must be in the bag whatever the rule needs: the thing given, put or thrown, or the tool after "with". */
  held(anyNoun?: Noun, anySecond?: Noun): Thing | undefined {
    const { noun, second } = this.command(anyNoun, anySecond);
    const tool = this.preposition === 'with' || this.preposition === 'using' ? second : undefined;
    const held = this.verb.traits.holds ? noun : tool;
    return held instanceof Thing && !held.fixed ? held : undefined;
  }
}

/** "player enters crypt", "cat enters kitchen". */
export class ArrivalTrigger {
  readonly kind = 'arrival';

  constructor(
    /** PLAYER or a character's id. */
    readonly who: string,
    /** A room's id, OUTSIDE or ANYTHING. */
    readonly room: string,
  ) {}

  get hasWildcard(): boolean {
    return this.room === ANYTHING;
  }

  matches(room: string): boolean {
    return this.room === room || (this.room === ANYTHING && room !== OUTSIDE);
  }
}

/** "after put cloak on hook". */
export class AfterTrigger {
  readonly kind = 'after';

  constructor(readonly command: CommandTrigger) {}

  get hasWildcard(): boolean {
    return this.command.hasWildcard;
  }
}

/** The commands that have all the parts that are given here. */
export type CommandPattern = Pick<Command, 'verb' | 'noun' | 'second' | 'direction'>;

/** "any command". */
export class AnyCommandTrigger {
  readonly kind = 'anyCommand';
  readonly hasWildcard = true;

  constructor(readonly exceptions: readonly CommandPattern[]) {}

  catches(command: Command): boolean {
    const parts = ['verb', 'noun', 'second', 'direction'] as const;
    const isExcepted = (pattern: CommandPattern): boolean =>
      parts.every((part) => pattern[part] === undefined || pattern[part] === command[part]);
    return !command.verb.traits.outOfWorld && !this.exceptions.some(isExcepted);
  }
}

/** Choosing a topic that has needs or effects. */
export class TopicTrigger {
  readonly kind = 'topic';
  readonly hasWildcard = false;

  constructor(
    readonly speaker: Entity,
    /** Among the speaker's topics. */
    readonly index: number,
  ) {}
}

/** "every turn". */
export class EveryTurnTrigger {
  readonly kind = 'everyTurn';
  readonly hasWildcard = false;
}

/** "fuse runs out". */
export class FuseTrigger {
  readonly kind = 'fuse';
  readonly hasWildcard = false;

  constructor(readonly fuse: Variable) {}
}
