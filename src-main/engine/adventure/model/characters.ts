import type { Sort } from '../language/wording';
import type { Figure } from './artNames';
import type { AllOf } from './condition';
import { Entity, type EntityInit } from './noun';
import type { Access, Scene } from './scene';
import type { AdventureState } from './state';
import type { Variable } from './variable';

export type Role = 'monster' | 'companion' | 'roamer' | 'bystander';

export interface CharacterInit extends EntityInit {
  readonly figure: Figure;
  readonly beatenFlag?: Variable;
}

/** Someone who stays where they are put. The other kinds of character add to this. */
export class Character extends Entity {
  readonly role: Role = 'bystander';
  readonly figure: Figure;
  readonly beatenFlag: Variable | undefined;
  protected readonly sorts: Record<'beaten' | 'unbeaten', Sort> = { unbeaten: 'person', beaten: 'person' };

  constructor(init: CharacterInit, ...otherWords: string[]) {
    super(init, ...otherWords);
    this.figure = init.figure;
    this.beatenFlag = init.beatenFlag;
  }

  isBeaten(state: AdventureState): boolean {
    return this.beatenFlag?.isSet(state) ?? false;
  }

  grants(access: Access): boolean {
    return access !== 'grasp';
  }

  sortIn(state: AdventureState): Sort {
    return this.isBeaten(state) ? this.sorts.beaten : this.sorts.unbeaten;
  }

  sentence(scene: Scene): string {
    return this.here.in(scene) ?? scene.world.wording.of('character-here', { thing: this });
  }
}

/** Never attacks first, and leaves a body. */
export class Monster extends Character {
  override readonly role = 'monster';
  protected override readonly sorts = { unbeaten: 'monster', beaten: 'body' } as const;

  constructor(init: CharacterInit) {
    super(init, 'monster', 'creature', 'enemy');
  }

  override sentence(scene: Scene): string {
    return (
      this.here.in(scene) ??
      scene.world.wording.of(this.isBeaten(scene.state) ? 'body-here' : 'monster-here', {
        thing: this,
        ground: scene.ground,
      })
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

  isFollowing(scene: Scene): boolean {
    return this.isHere(scene.state) && this.follows.holds(scene);
  }

  override sentence(scene: Scene): string {
    if (!this.isFollowing(scene)) return super.sentence(scene);
    return this.here.in(scene) ?? scene.world.wording.of('companion-here', { thing: this });
  }
}
