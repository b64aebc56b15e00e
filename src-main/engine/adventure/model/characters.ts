import type { Name } from '../language/name';
import type { Sort } from '../language/wording';
import type { Figure } from './artNames';
import type { AllOf } from './condition';
import { Entity, type EntityInit } from './noun';
import type { AdventureState } from './state';
import type { Text } from './text';
import type { World } from './world';

export type Role = 'monster' | 'companion' | 'roamer' | 'bystander';

export interface Topic {
  readonly names: Name;
  readonly answer: Text;
}

export interface CharacterInit extends EntityInit {
  readonly figure: Figure;
  readonly beatenFlag?: string;
  readonly topics: readonly Topic[];
}

/** Someone who stays where they are put. The other kinds of character add to this. */
export class Character extends Entity {
  readonly role: Role = 'bystander';
  readonly figure: Figure;
  readonly beatenFlag: string | undefined;
  readonly topics: readonly Topic[];
  protected readonly sorts: Record<'beaten' | 'unbeaten', Sort> = { unbeaten: 'person', beaten: 'person' };

  constructor(init: CharacterInit, ...otherWords: string[]) {
    super(init, ...otherWords);
    this.figure = init.figure;
    this.beatenFlag = init.beatenFlag;
    this.topics = init.topics;
  }

  isBeaten(state: AdventureState): boolean {
    return this.beatenFlag !== undefined && state.flags.has(this.beatenFlag);
  }

  sortIn(state: AdventureState): Sort {
    return this.isBeaten(state) ? this.sorts.beaten : this.sorts.unbeaten;
  }

  sentence(state: AdventureState, world: World): string {
    return this.here.in(state) ?? world.wording.of('character-here', { thing: this });
  }
}

/** Never attacks first, and leaves a body. */
export class Monster extends Character {
  override readonly role = 'monster';
  protected override readonly sorts = { unbeaten: 'monster', beaten: 'body' } as const;

  constructor(init: CharacterInit) {
    super(init, 'monster', 'creature', 'enemy');
  }

  override sentence(state: AdventureState, world: World): string {
    return (
      this.here.in(state) ?? world.wording.of(this.isBeaten(state) ? 'body-here' : 'monster-here', { thing: this })
    );
  }
}

/** Goes where the player goes, and takes no place in the bag. */
export class Companion extends Character {
  override readonly role = 'companion';

  constructor(
    init: CharacterInit,
    readonly follows: AllOf,
  ) {
    super(init);
  }

  isFollowing(state: AdventureState): boolean {
    return this.isHere(state) && this.follows.holds(state);
  }

  override sentence(state: AdventureState, world: World): string {
    if (!this.isFollowing(state)) return super.sentence(state, world);
    return this.here.in(state) ?? world.wording.of('companion-here', { thing: this });
  }
}
