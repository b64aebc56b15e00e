import { Companion } from '../../model/characters';
import type { Entity } from '../../model/noun';
import { HERE, NOWHERE, type AdventureState, type Place } from '../../model/state';
import { isItem, Thing } from '../../model/thing';
import { DEEPEST_NESTING, type World } from '../../model/world';
import type { Rulebook } from '../../rules/rulebook';

/** The places at which each entity can ever be from one state on, apart from where the player takes it. */
export class PossibleLocations {
  private readonly world: World;
  private readonly places: Set<Place>[];
  private readonly rooms = new Map<Entity, readonly string[] | undefined>();

  constructor({ world, rules }: Rulebook, state: AdventureState) {
    this.world = world;
    this.places = state.places.map((place) => new Set([place]));
    for (const { consequence, otherwise } of rules) {
      for (const effect of [...consequence.effects, ...(otherwise?.effects ?? [])]) {
        if (effect.kind === 'moveEntity') this.places[effect.entity.index].add(effect.to);
      }
    }
    for (const roamer of world.roamers) {
      for (const room of roamer.route) this.places[roamer.index].add(room);
      for (const thing of roamer.steals) this.places[thing.index].add(roamer.id);
    }
  }

  of(entity: Entity): Place[] {
    return [...this.places[entity.index]].filter((place) => place !== HERE);
  }

  /** Whether all that cannot travel is at one of its places. An old save in an edited world may have it elsewhere. */
  allows(state: AdventureState): boolean {
    return this.world.entities.every(
      (entity) => !this.roomsOf(entity) || this.places[entity.index].has(entity.placeIn(state)),
    );
  }

  /** The only rooms in which the player can meet it, or nothing if it can travel anywhere. */
  roomsOf(entity: Entity, depth = 0): readonly string[] | undefined {
    if (entity instanceof Thing && entity.traits.doorOf) return entity.traits.doorOf;
    const travels =
      isItem(entity) || entity instanceof Companion || (entity instanceof Thing && entity.properties.aboard);
    if (travels || depth > DEEPEST_NESTING || this.rooms.has(entity)) return this.rooms.get(entity);
    // Two things that can each hold the other are taken to travel.
    this.rooms.set(entity, undefined);
    const rooms = [...this.places[entity.index]].map((place) => {
      const holder = this.world.holder(place);
      return holder
        ? this.roomsOf(holder, depth + 1)
        : place === NOWHERE
          ? []
          : this.world.hasRoom(place)
            ? [place]
            : undefined;
    });
    if (rooms.every((some) => some !== undefined)) this.rooms.set(entity, [...new Set(rooms.flat())]);
    return this.rooms.get(entity);
  }
}
