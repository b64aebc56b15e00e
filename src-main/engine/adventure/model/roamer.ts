import { listOf } from '../../core/text/english';
import { Character, type CharacterInit } from './characters';
import type { AllOf } from './condition';
import type { Scene } from './scene';
import type { AdventureState } from './state';
import type { Text } from './text';
import type { Thing } from './thing';
import type { Variable } from './variable';

export type RoamerLine = 'heard' | 'arrives' | 'lingers' | 'leaves' | 'steals' | 'stashes';

/** Walks its route one room a turn, watched or not, and steals as it goes. */
export class Roamer extends Character {
  override readonly role = 'roamer';

  constructor(
    init: CharacterInit,
    readonly route: readonly string[],
    /** How far along the route it is. */
    readonly step: Variable,
    /** In the order that it prefers them. */
    readonly steals: readonly Thing[],
    readonly lair: string | undefined,
    /** While these hold, it puts off leaving a room that the player has just walked into. */
    readonly lingers: AllOf | undefined,
    readonly lines: Readonly<Record<RoamerLine, Text>>,
  ) {
    super(init);
  }

  /** Its index in the route, or -1 while a rule has it somewhere else. */
  stepIn(state: AdventureState): number {
    const step = this.step.in(state);
    const place = this.placeIn(state);
    return this.route[step] === place ? step : this.route.indexOf(place);
  }

  isRoaming(state: AdventureState): boolean {
    return !this.isBeaten(state) && this.stepIn(state) >= 0;
  }

  lingersIn(scene: Scene): boolean {
    const { state } = scene;
    if (!this.lingers || !this.isHere(state) || !this.isRoaming(state)) return false;
    return this.route[this.nextStep(state)] !== state.room && this.lingers.holds(scene);
  }

  lootIn(state: AdventureState): Thing[] {
    return this.steals.filter((thing) => thing.placeIn(state) === this.id);
  }

  override sentence(scene: Scene): string {
    const { state, world } = scene;
    const loot = this.lootIn(state).map((thing) => thing.the);
    const holding = loot.length > 0 ? ` ${world.wording.of('roamer-holds', { thing: this, list: listOf(loot) })}` : '';
    return super.sentence(scene) + holding;
  }

  nextStep(state: AdventureState): number {
    return (this.stepIn(state) + 1) % this.route.length;
  }
}
