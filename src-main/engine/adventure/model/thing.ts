import type { Sort } from '../language/wording';
import type { Icon, Prop } from './artNames';
import type { AllOf } from './condition';
import { Entity, type EntityInit, type Noun } from './noun';
import type { Access, Scene } from './scene';
import type { AdventureState } from './state';
import type { Text } from './text';
import type { Property, Variable } from './variable';

export interface ThingInit extends EntityInit {
  readonly fixed: boolean;
  readonly read: Text;
  readonly worth: number;
  readonly points: number;
  readonly icon: Icon;
  readonly prop?: Prop;
  readonly changed?: AllOf;
  readonly traits: ThingTraits;
  readonly properties: Properties;
}

/** What can be done with a thing, beyond carrying it. */
export interface ThingTraits {
  readonly holder?: 'container' | 'surface';
  /** How many items it holds. */
  readonly capacity: number;
  /** What it holds can be seen while it is closed. */
  readonly clear: boolean;
  /** The id of what locks and unlocks it. */
  readonly key?: string;
  readonly edible: boolean;
  /** When it gives light, if it is on or has no switch. */
  readonly light?: AllOf;
  /** The ids of the clothes that cannot be put on or taken off while it is worn. */
  readonly over: readonly string[];
  /** For a vehicle that cannot go everywhere, the rooms that it can go to. */
  readonly range?: readonly string[];
  /** For a door, the rooms whose exits it stands in. */
  readonly doorOf?: readonly string[];
}

/** A thing has a variable for each way in which it can change: it opens only if it has `open`, and so on. */
export type Properties = Readonly<Partial<Record<Property, Variable>>>;

export class Thing extends Entity {
  readonly fixed: boolean;
  readonly writing: Text;
  readonly worth: number;
  readonly points: number;
  readonly icon: Icon;
  readonly prop: Prop | undefined;
  readonly changed: AllOf | undefined;
  readonly traits: ThingTraits;
  readonly properties: Properties;

  constructor(init: ThingInit) {
    super(init);
    this.fixed = init.fixed;
    this.writing = init.read;
    this.worth = init.worth;
    this.points = init.points;
    this.icon = init.icon;
    this.prop = init.prop;
    this.changed = init.changed;
    this.traits = init.traits;
    this.properties = init.properties;
  }

  get award(): string {
    return `thing:${this.id}`;
  }

  /** How a sentence says that it holds something. */
  get preposition(): 'in' | 'on' {
    return this.traits.holder === 'surface' ? 'on' : 'in';
  }

  is(property: Property, state: AdventureState): boolean {
    return this.properties[property]?.isSet(state) ?? false;
  }

  isClosed(state: AdventureState): boolean {
    return this.properties.open?.in(state) === 0;
  }

  isShining(scene: Scene): boolean {
    return this.properties.on?.in(scene.state) !== 0 && (this.traits.light?.holds(scene) ?? false);
  }

  /** The variable that must be set for what it holds to be accessible, if there is one. */
  gateFor(access: Access): Variable | undefined {
    const { holder, clear } = this.traits;
    return holder === 'container' && !(access === 'sight' && clear) ? this.properties.open : undefined;
  }

  grants(access: Access, state: AdventureState): boolean {
    return this.gateFor(access)?.in(state) !== 0;
  }

  sortIn(): Sort {
    return this.fixed ? 'scenery' : 'item';
  }

  /** Within something else, it has a sentence of its own only where the author put it. */
  sentence(scene: Scene): string {
    const { state, world } = scene;
    if (this.is('aboard', state)) return world.wording.of('aboard', { thing: this, preposition: this.preposition });
    if (world.holderOf(this, state)) return (this.placeIn(state) === this.start && this.here.in(scene)) || '';
    return (
      this.here.in(scene) ?? (this.fixed ? '' : world.wording.of('item-here', { thing: this, ground: scene.ground }))
    );
  }
}

/** Whether it is a thing that can be carried. */
export function isItem(noun: Noun | undefined): noun is Thing & { readonly fixed: false } {
  return noun instanceof Thing && !noun.fixed;
}

/** Whether it is a container or a surface. */
export function isHolder(noun: Noun | undefined): noun is Thing & { readonly traits: { readonly holder: string } } {
  return noun instanceof Thing && noun.traits.holder !== undefined;
}
