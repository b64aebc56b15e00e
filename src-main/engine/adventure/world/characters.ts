import type { Figure } from '../artNames';
import type { Name } from '../language/name';
import type { AdventureState } from '../state';
import type { CharacterView } from '../view';
import type { Needs } from './condition';
import { Piece, type PieceFacts, type Sort } from './noun';
import type { Text } from './text';
import type { World } from './world';

export interface Topic {
  readonly names: Name;
  readonly answer: Text;
}

export interface CharacterFacts extends PieceFacts {
  readonly figure: Figure;
  readonly beatenFlag?: string;
  readonly topics: readonly Topic[];
}

/** Someone who stays where they are put. The other kinds of character add to this. */
export class Character extends Piece {
  readonly role: CharacterView['role'] = 'bystander';
  readonly figure: Figure;
  readonly beatenFlag: string | undefined;
  readonly topics: readonly Topic[];
  protected readonly sorts: Record<'beaten' | 'unbeaten', Sort> = { unbeaten: 'person', beaten: 'person' };

  constructor(facts: CharacterFacts, ...otherWords: string[]) {
    super(facts, ...otherWords);
    this.figure = facts.figure;
    this.beatenFlag = facts.beatenFlag;
    this.topics = facts.topics;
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

  constructor(facts: CharacterFacts) {
    super(facts, 'monster', 'creature', 'enemy');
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
    facts: CharacterFacts,
    readonly follows: Needs,
  ) {
    super(facts);
  }

  isFollowing(state: AdventureState): boolean {
    return this.isHere(state) && this.follows.holds(state);
  }

  override sentence(state: AdventureState, world: World): string {
    if (!this.isFollowing(state)) return super.sentence(state, world);
    return this.here.in(state) ?? world.wording.of('companion-here', { thing: this });
  }
}
