import { capitalise } from '../../core/text/english';
import { Character, Monster } from './characters';
import { EVERYWHERE } from './everywhere';
import type { Exit } from './exit';
import { Entity, type Detail, type Noun } from './noun';
import type { Room } from './room';
import { SETTING_DEFAULTS } from './settingDefaults';
import { BAG, type AdventureState, type Place } from './state';
import { isHolder, Thing } from './thing';
import type { World } from './world';

/** How well the player can get at something: see it, touch it, or take hold of it with nobody else in the way. */
export type Access = 'sight' | 'reach' | 'grasp';

/** What is around the player in one state. Seen, reachable and lit are defined here and nowhere else. */
export class Scene {
  readonly room: Room;
  private dark: boolean | undefined;
  private groups: (readonly Noun[])[] | undefined;

  constructor(
    readonly world: World,
    readonly state: AdventureState,
  ) {
    this.room = world.room(state.room);
  }

  get isDark(): boolean {
    const lightsUp = (light: Thing): boolean => this.isPresent(light) && light.isShining(this);
    return (this.dark ??= (this.room.dark?.holds(this) ?? false) && !this.world.lights.some(lightsUp));
  }

  /** What things are said to lie on here. */
  get ground(): string {
    return SETTING_DEFAULTS[this.room.art.setting].openCountry ? 'ground' : 'floor';
  }

  /** What is directly carried or worn. */
  get bag(): Thing[] {
    return this.world.itemsAt(BAG, this.state);
  }

  /** The things in sight on the floor that can be carried. */
  get items(): Thing[] {
    return this.isDark ? [] : this.world.itemsAt(this.room.id, this.state);
  }

  /** The items that are not carried but could be taken, from the floor or from whatever holds them. */
  get takeable(): Thing[] {
    return this.world.things.filter(
      (thing) => !thing.fixed && this.canAccess(thing, 'grasp') && !this.isCarried(thing),
    );
  }

  /** The fixed things in sight, but for doors. */
  get fixtures(): Thing[] {
    return this.world.things.filter((thing) => thing.fixed && !thing.traits.doorOf && this.isShown(thing));
  }

  get details(): readonly Detail[] {
    return this.isDark ? [] : this.room.details.filter(({ when }) => when?.holds(this) ?? true);
  }

  get characters(): Character[] {
    return this.world.characters.filter((character) => this.isShown(character));
  }

  get followers(): Character[] {
    return this.world.companions.filter((companion) => companion.isFollowing(this));
  }

  get livingMonster(): Character | undefined {
    return this.characters.find((character) => character instanceof Monster && !character.isBeaten(this.state));
  }

  /** What the player is in or on. */
  get vehicle(): Thing | undefined {
    return this.world.vehicles.find((vehicle) => vehicle.is('aboard', this.state));
  }

  /** All but the secret ones that are still shut. In the dark, only the ways to rooms that the player has been in. */
  get exits(): Exit[] {
    return this.room.exits.filter((exit) => exit.isApparent(this) && (!this.isDark || this.state.visited.has(exit.to)));
  }

  /** Those that are open, or need only a door opened. */
  get passableExits(): Exit[] {
    return this.exits.filter((exit) => exit.isPassable(this));
  }

  /** All that a command can name, in groups: where two answer to the same words, the earlier group is meant. */
  get nouns(): readonly (readonly Noun[])[] {
    if (this.groups) return this.groups;
    const entities = this.world.entities.filter((entity) => this.canAccess(entity, 'sight') || this.canReach(entity));
    if (this.isDark) return (this.groups = [entities, EVERYWHERE]);
    return (this.groups = [
      entities,
      this.details,
      this.exits.filter((exit) => !exit.isAliasIn(this)).map((exit) => exit.doorway),
      this.world.details,
    ]);
  }

  /** The same state as it would be for a player who stood in another room. */
  from(room: string): Scene {
    return room === this.state.room ? this : new Scene(this.world, { ...this.state, room });
  }

  /** A door can be found by touch, so that a player in the dark can still walk out. */
  canAccess(entity: Entity, access: Access): boolean {
    if (entity instanceof Thing && entity.traits.doorOf) {
      const isHere = this.room.exits.some((exit) => exit.door === entity.id && exit.isApparent(this));
      return isHere && (access !== 'sight' || !this.isDark);
    }
    const place = this.outermostPlace(entity, access);
    return place === BAG || (place === this.state.room && !this.isDark);
  }

  /** Scenery can always be reached, because it can be named only where it is. */
  canReach(noun: Noun): boolean {
    if (noun instanceof Entity) return this.canAccess(noun, 'reach');
    const { room, world } = this;
    const isIt = (other: Noun): boolean => other === noun;
    return room.details.some(isIt) || world.details.some(isIt) || room.exits.some(({ doorway }) => isIt(doorway));
  }

  /** Whether the room's text and picture tell of it. What a character has, they do not. */
  isShown(entity: Entity): boolean {
    return this.canAccess(entity, 'sight') && !this.keeperOf(entity);
  }

  /** Whether it could go to a place without being inside itself, or past the limit on nesting. */
  canNest(entity: Entity, place: Place): boolean {
    const { world, state } = this;
    return !isHolder(entity) || !world.holder(place) || !world.misplacedHolder(state.places.with(entity.index, place));
  }

  isCarried(noun: Noun): boolean {
    return noun instanceof Entity && this.outermostPlace(noun) === BAG;
  }

  /** The things and characters that hold it, innermost first. */
  holdersOf(entity: Entity): Entity[] {
    const holder = this.world.holderOf(entity, this.state);
    const holders = holder ? [holder] : [];
    for (const inner of holders) {
      const outer = this.world.holderOf(inner, this.state);
      if (outer) holders.push(outer);
    }
    return holders;
  }

  /** The character who has it, if any. */
  keeperOf(entity: Entity): Character | undefined {
    return this.holdersOf(entity).find((holder) => holder instanceof Character);
  }

  /** The items in or on a thing, as far as they can be seen there. */
  contentsOf(thing: Thing): Thing[] {
    return thing.traits.holder && thing.grants('sight', this.state) ? this.world.itemsAt(thing.id, this.state) : [];
  }

  /** The room, BAG or NOWHERE that it is in at last. Nothing, if a holder on the way out denies this access. */
  outermostPlace(entity: Entity, access?: Access): Place | undefined {
    const { world, state } = this;
    let outer = entity;
    for (let holder = world.holderOf(outer, state); holder; holder = world.holderOf(outer, state)) {
      if (access && !holder.grants(access, state)) return undefined;
      outer = holder;
    }
    return outer.placeIn(state);
  }

  /** Puts the value of each of the author's variables in its {blank}. */
  fill(text: string): string {
    if (!text.includes('{')) return text;
    const { variables } = this.world;
    return text.replace(/\{([^{}]+)\}/g, (blank, id: string) => {
      const exact = variables.find('variable', id);
      const variable = exact ?? variables.find('variable', id.toLowerCase());
      const value = variable && String(variable.nameOf(variable.in(this.state)));
      return value === undefined ? blank : exact ? value : capitalise(value);
    });
  }

  /** Whether it would be seen, if there were light. */
  private isPresent(thing: Thing): boolean {
    const place = this.outermostPlace(thing, 'sight');
    return place === BAG || place === this.state.room || (thing.traits.doorOf?.includes(this.state.room) ?? false);
  }
}
