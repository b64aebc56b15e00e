import type { Verb } from '../language/verbs/verb';
import { containsPhrase } from '../language/words';
import type { Command } from '../model/command';
import type { AllOf } from '../model/condition';
import { Thing, type Entity, type Noun } from '../model/noun';
import { ANYTHING, BAG, OUTSIDE, type AdventureState } from '../model/state';
import type { Consequence } from './consequence';

export type Slot = Entity | typeof ANYTHING | undefined;

/** "give fish to cat". */
export class CommandTrigger {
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
      words: this.words,
    };
  }

  /** The same as a player would type it. */
  text(anyNoun?: Noun, anySecond?: Noun): string {
    const { noun, second } = this.command(anyNoun, anySecond);
    const phrase = (named: Noun | undefined): string => named?.phrase ?? ANYTHING;
    return this.sentence.map((word) => (word === 'X' ? phrase(noun) : word === 'Y' ? phrase(second) : word)).join(' ');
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

export class Rule {
  constructor(
    readonly triggers: readonly (CommandTrigger | ArrivalTrigger)[],
    readonly needs: AllOf,
    readonly consequence: Consequence,
    readonly otherwise: Consequence | undefined,
    /** In World.yaml. */
    readonly line: number,
  ) {}

  get hasEffects(): boolean {
    return this.consequence.effects.length > 0;
  }

  needsCarried(noun: Noun): boolean {
    return this.needs.wantedAt(BAG).includes(noun.id);
  }

  consequenceIn(state: AdventureState): Consequence | undefined {
    return this.needs.holds(state) ? this.consequence : this.otherwise;
  }
}
