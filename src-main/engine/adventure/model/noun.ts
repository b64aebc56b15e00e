import { looksPlural, withDefiniteArticle } from '../language/grammar';
import { Name } from '../language/name';
import type { Pronoun, Sort } from '../language/wording';
import type { Prop } from './artNames';
import type { AllOf } from './condition';
import type { Access, Scene } from './scene';
import { BAG, type AdventureState, type Place } from './state';
import type { Replies, Text } from './text';

export interface NounInit {
  readonly id: string;
  readonly name: string;
  readonly short?: string;
  readonly words: readonly string[];
  readonly text: Text;
  readonly replies: Replies;
  readonly pronoun: Pronoun;
  readonly proper?: boolean;
  readonly plural?: boolean;
  readonly picture?: string;
  /** In World.yaml. */
  readonly line: number;
}

/** Anything that a command can name. */
export abstract class Noun {
  readonly id: string;
  readonly name: string;
  /** Its name in stock sentences. */
  readonly short: string;
  readonly text: Text;
  readonly replies: Replies;
  readonly pronoun: Pronoun;
  /** Whether its name takes "are". Sam may be "they", and still be one person. */
  readonly isPlural: boolean;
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
    this.short = init.short ?? init.name;
    const isSeveral = / and |^the /i.test(init.name) || !init.proper;
    this.isPlural =
      init.plural ?? (init.pronoun === 'they' && isSeveral && (looksPlural(init.name) || / and /.test(init.name)));
    const definite = (name: string): string =>
      init.pronoun === 'you' ? 'yourself' : init.proper ? name : withDefiniteArticle(name);
    this.the = definite(this.short);
    this.theFull = definite(init.name);
    const printed = init.short ? [init.name, init.short] : [init.name];
    this.names = new Name([...printed, ...init.words], otherWords, printed.length);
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
    /** It is there only while these hold. */
    readonly when?: AllOf,
  ) {
    super(init);
  }

  sortIn(): Sort {
    return this.pronoun === 'you' ? 'self' : 'scenery';
  }
}

export interface EntityInit extends NounInit {
  readonly index: number;
  readonly start: Place;
  readonly here: Text;
}

/** A thing or a character: a noun with a place, which can change. */
export abstract class Entity extends Noun {
  /** Its position in a state's `places`. */
  readonly index: number;
  readonly start: Place;
  readonly here: Text;

  constructor(init: EntityInit, ...otherWords: string[]) {
    super(init, init.id, ...otherWords);
    this.index = init.index;
    this.start = init.start;
    this.here = init.here;
  }

  placeIn(state: AdventureState): Place {
    return state.places[this.index];
  }

  isHere(state: AdventureState): boolean {
    return this.placeIn(state) === state.room;
  }

  isInBag(state: AdventureState): boolean {
    return this.placeIn(state) === BAG;
  }

  /** Whether it gives this access to what it holds. */
  abstract grants(access: Access, state: AdventureState): boolean;

  /** How the room's text tells of it. */
  abstract sentence(scene: Scene): string;
}
