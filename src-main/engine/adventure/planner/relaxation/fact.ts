import { Companion } from '../../model/characters';
import type { Command } from '../../model/command';
import type { Exit } from '../../model/exit';
import type { Entity } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { BAG, type AdventureState, type Place } from '../../model/state';
import type { Variable } from '../../model/variable';
import type { GroundedRule } from './groundedRule';

export type Meaning =
  /** `in`: the player can act there. `entered`: they have just walked in, and may yet be turned away. */
  | { readonly kind: 'in' | 'entered'; readonly room: string }
  | { readonly kind: 'value'; readonly variable: Variable; readonly least: number; readonly most: number }
  /** `arrived`: a character has just walked in. */
  | { readonly kind: 'at' | 'away' | 'arrived'; readonly entity: Entity; readonly place: Place }
  /** It can come to be in any room that the player can: it is carried, ridden or following, or a rule brings it. */
  | { readonly kind: 'portable'; readonly entity: Entity }
  /** It only follows from other facts, by axioms. */
  | { readonly kind: 'derived'; readonly entity?: Entity }
  /** `done`: the stock operator that an "after" rule waits for has just been applied. */
  | { readonly kind: 'done' | 'always' | 'never' | 'won' };

/** Something that may come to be true. */
export class Fact {
  readonly givenBy: Operator[] = [];
  /** By their indices, so that a pass over the graph need not touch those that stay out of reach. */
  readonly neededBy: number[] = [];
  /** Whether it is made true by walking somewhere. */
  readonly isDestination: boolean;

  constructor(
    readonly index: number,
    readonly meaning: Meaning,
    /** Left out for an event, and for a fact that axioms derive. */
    readonly test?: (scene: Scene) => boolean,
  ) {
    this.isDestination = 'room' in meaning;
  }

  /** What has to be in the bag or following, if that is what it says. */
  get luggage(): Entity | undefined {
    const { meaning } = this;
    if (meaning.kind === 'at' && meaning.place === BAG) return meaning.entity;
    return meaning.kind === 'portable' && meaning.entity instanceof Companion ? meaning.entity : undefined;
  }

  isRoomOf({ room }: AdventureState): boolean {
    return 'room' in this.meaning && this.meaning.room === room;
  }

  holds(scene: Scene): boolean {
    return this.test?.(scene) ?? false;
  }
}

/** What the player does to apply an operator. */
export type PlayerAction =
  | { readonly kind: 'walk'; readonly exit: Exit }
  | { readonly kind: 'stock'; readonly command: Command }
  | { readonly kind: 'wait' }
  | { readonly kind: 'rule'; readonly rule: GroundedRule };

/** Once all that it needs is true, all that it gives can be. One with no action is an axiom. */
export class Operator {
  readonly gives: Fact[] = [];
  readonly rule: GroundedRule | undefined;
  /** Whether it does no more than take the player to another room. */
  readonly isTravel: boolean;

  constructor(
    readonly index: number,
    readonly needs: readonly Fact[],
    readonly action?: PlayerAction,
    /** In turns. An axiom that is there only for soundness has a high one, which keeps it out of plans. */
    readonly cost = action ? 1 : 0,
  ) {
    this.rule = action?.kind === 'rule' ? action.rule : undefined;
    this.isTravel = action?.kind === 'walk' || (this.rule?.isShortcut ?? false);
  }

  /** The stock verb that applies it, if one does. */
  get verb(): string | undefined {
    return this.action?.kind === 'stock' ? this.action.command.verb.id : undefined;
  }
}
