import { append } from '../../core/lists';
import { Companion } from '../model/characters';
import { AtPlace, FlagIs, InRoom, type AllOf, type Condition } from '../model/condition';
import type { Entity } from '../model/noun';
import { BAG, HERE, type AdventureState, type Place } from '../model/state';
import type { World } from '../model/world';
import { Way } from './way';

type Meaning =
  | { readonly kind: 'in' | 'entered'; readonly room: string }
  | { readonly kind: 'set' | 'unset'; readonly flag: string }
  | { readonly kind: 'at' | 'away' | 'arrived'; readonly entity: Entity; readonly place: Place }
  | { readonly kind: 'near' | 'loose' | 'moved'; readonly entity: Entity }
  | { readonly kind: 'either' | 'always' | 'never' | 'won' };

/** Something that may come to be true. */
export class Fact {
  readonly givenBy: Way[] = [];
  readonly neededBy: Way[] = [];
  /** Whether it is made true by walking somewhere. */
  readonly isDestination: boolean;

  constructor(
    readonly index: number,
    readonly meaning: Meaning,
    /** Left out for an event, and for a fact that only follows from others. */
    readonly holds: (state: AdventureState) => boolean = () => false,
  ) {
    this.isDestination = 'room' in meaning;
  }

  /** What has to be in the bag or following, if that is what it says. */
  get luggage(): Entity | undefined {
    const { meaning } = this;
    if (meaning.kind === 'at' && meaning.place === BAG) return meaning.entity;
    return meaning.kind === 'loose' && meaning.entity instanceof Companion ? meaning.entity : undefined;
  }
}

/** The facts of one world, each made when it is first asked for, and the ways between them. */
export class Facts {
  readonly all: Fact[] = [];
  readonly ways: Way[] = [];
  private readonly byName = new Map<string, Fact>();
  private readonly places = new Map<Entity, Place[]>();
  readonly always = this.fact('always', { kind: 'always' }, () => true);
  readonly never = this.fact('never', { kind: 'never' });
  readonly won = this.fact('won', { kind: 'won' }, ({ status }) => status === 'won');

  constructor(private readonly world: World) {}

  in(room: string): Fact {
    return this.fact(`in ${room}`, { kind: 'in', room }, (state) => state.room === room);
  }

  /** The player has just come in by an exit, which is what sets off a rule on entering. */
  entered(room: string): Fact {
    return this.fact(`entered ${room}`, { kind: 'entered', room });
  }

  flag(flag: string, isSet: boolean): Fact {
    const kind = isSet ? 'set' : 'unset';
    return this.fact(`${kind} ${flag}`, { kind, flag }, ({ flags }) => flags.has(flag) === isSet);
  }

  at(entity: Entity, place: Place): Fact {
    const name = `at ${entity.id} ${place}`;
    if (!this.byName.has(name)) append(this.places, entity, place);
    return this.fact(name, { kind: 'at', entity, place }, (state) => entity.placeIn(state) === place);
  }

  /** A roamer has just walked in. */
  arrived(entity: Entity, place: Place): Fact {
    return this.fact(`arrived ${entity.id} ${place}`, { kind: 'arrived', entity, place });
  }

  /** In the player's room, whichever that is. */
  near(entity: Entity): Fact {
    return this.fact(`near ${entity.id}`, { kind: 'near', entity }, (state) => entity.isHere(state));
  }

  /** It can come to be in any room that the player can: it is carried, or follows, or a rule brings it. */
  loose(entity: Entity): Fact {
    const follows = (state: AdventureState): boolean => entity instanceof Companion && entity.isFollowing(state);
    return this.fact(`loose ${entity.id}`, { kind: 'loose', entity }, follows);
  }

  moved(entity: Entity): Fact {
    return this.fact(`moved ${entity.id}`, { kind: 'moved', entity });
  }

  either(choices: readonly Fact[]): Fact {
    const open = [...new Set(choices)].filter((fact) => fact !== this.never);
    if (open.includes(this.always)) return this.always;
    if (open.length < 2) return open[0] ?? this.never;
    return this.following(`either ${open.map(({ index }) => index).join()}`, { kind: 'either' }, open);
  }

  both(first: Fact, second: Fact): Fact {
    const name = `both ${first.index} ${second.index}`;
    if (this.byName.has(name)) return this.fact(name, { kind: 'either' });
    const fact = this.fact(name, { kind: 'either' });
    this.connect([first, second], [fact]);
    return fact;
  }

  /** The places at which some fact speaks of this entity. */
  placesOf(entity: Entity): readonly Place[] {
    return this.places.get(entity) ?? [];
  }

  /** What must be true for all of these to hold, with the player in `room` if that is known. */
  meeting({ conditions }: AllOf, room?: string): Fact[] {
    const met = conditions.map((condition) => this.of(condition, true, room));
    const opposites = conditions.map((condition) => this.of(condition, false, room));
    const placed = met.flatMap(({ meaning }) => (meaning.kind === 'at' ? meaning : []));
    const isImpossible =
      opposites.some((fact) => fact !== this.always && met.includes(fact)) ||
      placed.some((one) => placed.some((other) => one.entity === other.entity && one.place !== other.place)) ||
      new Set(placed.filter(({ place }) => place === BAG)).size > this.world.bagHolds;
    return isImpossible ? [this.never] : met;
  }

  /** What must be true for one of these to fail, at a moment when all of `given` hold. */
  failing({ conditions }: AllOf, given: readonly Fact[], room?: string): Fact {
    const canFail = (condition: Condition): boolean => {
      const fact = this.of(condition, true, room);
      return fact === this.always || !given.includes(fact);
    };
    return this.either(conditions.filter(canFail).map((condition) => this.of(condition, false, room)));
  }

  /** A condition or its opposite. What the facts cannot express counts as true, so that nothing possible is missed. */
  of(condition: Condition, isMet: boolean, room?: string): Fact {
    if (condition instanceof FlagIs) return this.flag(condition.flag, condition.wanted === isMet);
    if (condition instanceof InRoom) {
      if (room !== undefined) return condition.rooms.includes(room) === isMet ? this.always : this.never;
      return isMet ? this.either(condition.rooms.map((id) => this.in(id))) : this.always;
    }
    const entity = condition instanceof AtPlace ? this.world.entity(condition.entity) : undefined;
    if (!(condition instanceof AtPlace) || !entity) return this.always;
    const place = condition.place === HERE ? room : condition.place;
    if (condition.wanted === isMet) return place === undefined ? this.near(entity) : this.at(entity, place);
    return place === undefined ? this.always : this.away(entity, place);
  }

  connect(needs: readonly Fact[], gives: readonly Fact[], doing?: Way['doing']): void {
    if (needs.includes(this.never)) return;
    const real = [...new Set(needs)].filter((fact) => fact !== this.always);
    const way = new Way(this.ways.length, real.length > 0 ? real : [this.always], gives, doing);
    this.ways.push(way);
    for (const fact of way.needs) fact.neededBy.push(way);
    for (const fact of way.gives) fact.givenBy.push(way);
  }

  private away(entity: Entity, place: Place): Fact {
    const isAway = (state: AdventureState): boolean => entity.placeIn(state) !== place;
    return this.following(`away ${entity.id} ${place}`, { kind: 'away', entity, place }, [this.moved(entity)], isAway);
  }

  /** A fact that follows from any one of its causes. */
  private following(name: string, meaning: Meaning, causes: readonly Fact[], holds?: Fact['holds']): Fact {
    const isNew = !this.byName.has(name);
    const fact = this.fact(name, meaning, holds);
    if (isNew) for (const cause of causes) this.connect([cause], [fact]);
    return fact;
  }

  private fact(name: string, meaning: Meaning, holds?: Fact['holds']): Fact {
    let fact = this.byName.get(name);
    if (!fact) {
      fact = new Fact(this.all.length, meaning, holds);
      this.all.push(fact);
      this.byName.set(name, fact);
    }
    return fact;
  }
}
