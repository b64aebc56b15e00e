import { Name } from '../language/name';
import type { Pronoun, Sort } from '../language/wording';
import type { Icon, Prop } from './artNames';
import type { AllOf } from './condition';
import { BAG, NOWHERE, type AdventureState, type Place } from './state';
import type { Replies, Text } from './text';
import type { World } from './world';

export interface NounInit {
  readonly id: string;
  readonly name: string;
  readonly short?: string;
  readonly words: readonly string[];
  readonly text: Text;
  readonly replies: Replies;
  readonly pronoun: Pronoun;
  readonly proper?: boolean;
  readonly picture?: string;
  /** In World.yaml. */
  readonly line: number;
}

/** Anything that a command can name. */
export abstract class Noun {
  readonly id: string;
  readonly name: string;
  readonly text: Text;
  readonly replies: Replies;
  readonly pronoun: Pronoun;
  readonly picture: string | undefined;
  readonly line: number;
  /** "the dagger", "Medusa". */
  readonly the: string;
  /** "the silver dagger". */
  readonly theFull: string;
  readonly names: Name;

  constructor(init: NounInit, ...otherWords: string[]) {
    this.id = init.id;
    this.name = init.name;
    this.text = init.text;
    this.replies = init.replies;
    this.pronoun = init.pronoun;
    this.picture = init.picture;
    this.line = init.line;
    const definite = (name: string): string => (init.proper || /^the /i.test(name) ? name : `the ${name}`);
    this.the = definite(init.short ?? init.name);
    this.theFull = definite(init.name);
    this.names = new Name([init.name, ...(init.short ? [init.short] : []), ...init.words], otherWords);
  }

  /** Its name as a player would type it. */
  get phrase(): string {
    return this.names.phrase;
  }

  abstract sortIn(state: AdventureState): Sort;
}

/** Scenery that belongs to a room, or to every room, and that no rule needs. */
export class Detail extends Noun {
  constructor(
    init: NounInit,
    readonly prop?: Prop,
  ) {
    super(init);
  }

  sortIn(): Sort {
    return this.pronoun === 'you' ? 'self' : 'scenery';
  }
}

export interface EntityInit extends NounInit {
  readonly start: Place;
  readonly here: Text;
}

/** A thing or a character: a noun with a place, which can change. */
export abstract class Entity extends Noun {
  readonly start: Place;
  protected readonly here: Text;

  constructor(init: EntityInit, ...otherWords: string[]) {
    super(init, init.id, ...otherWords);
    this.start = init.start;
    this.here = init.here;
  }

  placeIn(state: AdventureState): Place {
    return state.places.get(this.id) ?? NOWHERE;
  }

  isHere(state: AdventureState): boolean {
    return this.placeIn(state) === state.room;
  }

  isCarried(state: AdventureState): boolean {
    return this.placeIn(state) === BAG;
  }

  /** How the room's text tells of it. */
  abstract sentence(state: AdventureState, world: World): string;
}

export interface ThingInit extends EntityInit {
  readonly fixed: boolean;
  readonly read: Text;
  readonly worth: number;
  readonly points: number;
  readonly icon: Icon;
  readonly prop?: Prop;
  readonly changed?: AllOf;
}

export class Thing extends Entity {
  readonly fixed: boolean;
  readonly writing: Text;
  readonly worth: number;
  readonly points: number;
  readonly icon: Icon;
  readonly prop: Prop | undefined;
  readonly changed: AllOf | undefined;

  constructor(init: ThingInit) {
    super(init);
    this.fixed = init.fixed;
    this.writing = init.read;
    this.worth = init.worth;
    this.points = init.points;
    this.icon = init.icon;
    this.prop = init.prop;
    this.changed = init.changed;
  }

  get award(): string {
    return `thing:${this.id}`;
  }

  sortIn(): Sort {
    return this.fixed ? 'scenery' : 'item';
  }

  sentence(state: AdventureState, world: World): string {
    return this.here.in(state) ?? (this.fixed ? '' : world.wording.of('item-here', { thing: this }));
  }
}

/** Whether it is a thing that can be carried. */
export function isItem(noun: Noun | undefined): noun is Thing & { readonly fixed: false } {
  return noun instanceof Thing && !noun.fixed;
}
