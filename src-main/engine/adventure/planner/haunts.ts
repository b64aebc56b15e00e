import { Companion } from '../model/characters';
import { isItem, type Entity } from '../model/noun';
import { HERE, NOWHERE, type AdventureState, type Place } from '../model/state';
import type { World } from '../model/world';
import { MoveEntity } from '../rules/effect';
import type { Rulebook } from '../rules/rulebook';

/** The places at which each entity can ever be from one state on, apart from where the player takes it. */
export class Haunts {
  private readonly places = new Map<Entity, Set<Place>>();

  constructor(
    private readonly rulebook: Rulebook,
    state: AdventureState,
  ) {
    const { world } = rulebook;
    for (const entity of world.entities) this.places.set(entity, new Set([entity.placeIn(state)]));
    for (const { consequence, otherwise } of this.rulebook.rules) {
      for (const effect of [...consequence.effects, ...(otherwise?.effects ?? [])]) {
        if (effect instanceof MoveEntity) this.places.get(effect.entity)?.add(effect.to);
      }
    }
    for (const roamer of world.roamers) {
      for (const room of roamer.route) this.places.get(roamer)?.add(room);
      for (const thing of roamer.steals) this.places.get(thing)?.add(roamer.id);
    }
  }

  of(entity: Entity): Place[] {
    return [...(this.places.get(entity) ?? [])].filter((place) => place !== HERE);
  }

  /** The only rooms in which the player can meet it, or nothing if it can travel anywhere. */
  roomsOf(entity: Entity): string[] | undefined {
    const places = [...(this.places.get(entity) ?? [])].filter((place) => place !== NOWHERE);
    const travels = isItem(entity) || entity instanceof Companion || places.some((place) => !this.world.hasRoom(place));
    return travels ? undefined : places;
  }

  get world(): World {
    return this.rulebook.world;
  }
}
