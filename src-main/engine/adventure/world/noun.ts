import type { Icon, Prop } from '../artNames';
import { Name } from '../language/name';
import { BAG, NOWHERE, type AdventureState, type Place } from '../state';
import type { Needs } from './condition';
import type { Replies, Text } from './text';
import type { World } from './world';

/** The sorts of noun that a stock reply tells apart. */
export type Sort = 'item' | 'scenery' | 'person' | 'monster' | 'body' | 'self';
export type Pronoun = 'he' | 'she' | 'it' | 'they' | 'you';

export interface NounFacts {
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

  constructor(facts: NounFacts, ...otherWords: string[]) {
    this.id = facts.id;
    this.name = facts.name;
    this.text = facts.text;
    this.replies = facts.replies;
    this.pronoun = facts.pronoun;
    this.picture = facts.picture;
    this.line = facts.line;
    const definite = (name: string): string => (facts.proper || /^the /i.test(name) ? name : `the ${name}`);
    this.the = definite(facts.short ?? facts.name);
    this.theFull = definite(facts.name);
    this.names = new Name([facts.name, ...(facts.short ? [facts.short] : []), ...facts.words], otherWords);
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
    facts: NounFacts,
    readonly prop?: Prop,
  ) {
    super(facts);
  }

  sortIn(): Sort {
    return this.pronoun === 'you' ? 'self' : 'scenery';
  }
}

export interface PieceFacts extends NounFacts {
  readonly start: Place;
  readonly here: Text;
}

/** A thing or a character: a noun with a place, which can change. */
export abstract class Piece extends Noun {
  readonly start: Place;
  protected readonly here: Text;

  constructor(facts: PieceFacts, ...otherWords: string[]) {
    super(facts, facts.id, ...otherWords);
    this.start = facts.start;
    this.here = facts.here;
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

export interface ThingFacts extends PieceFacts {
  readonly fixed: boolean;
  readonly read: Text;
  readonly worth: number;
  readonly points: number;
  readonly icon: Icon;
  readonly prop?: Prop;
  readonly changed?: Needs;
}

export class Thing extends Piece {
  readonly fixed: boolean;
  readonly writing: Text;
  readonly worth: number;
  readonly points: number;
  readonly icon: Icon;
  readonly prop: Prop | undefined;
  readonly changed: Needs | undefined;

  constructor(facts: ThingFacts) {
    super(facts);
    this.fixed = facts.fixed;
    this.writing = facts.read;
    this.worth = facts.worth;
    this.points = facts.points;
    this.icon = facts.icon;
    this.prop = facts.prop;
    this.changed = facts.changed;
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
