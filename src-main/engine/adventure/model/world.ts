import type { Status } from '../../core/game';
import type { VerbTable } from '../language/verbTable';
import type { Wording } from '../language/wording';
import { Companion, Monster, type Character } from './characters';
import type { Exit } from './exit';
import { RoomGrid } from './roomGrid';
import type { Detail, Entity, Thing } from './noun';
import { Roamer } from './roamer';
import type { Room } from './room';
import type { Scoring } from './scoring';
import { BAG, type AdventureState, type Place } from './state';
import type { Variant } from './text';

/** The author's own words for one puzzle. */
export interface Hint {
  /** A flag, a thing's id, or `won`. */
  readonly for: string;
  readonly nudge: string;
  readonly goal: string;
  readonly clue?: string;
  readonly line: number;
}

/** What the loader supplies. The rest follows from it. */
// prettier-ignore
type WorldInit = Pick<
  World,
  | 'id' | 'title' | 'blurb' | 'goal' | 'opening' | 'endings' | 'start' | 'bagHolds' | 'roomHolds'
  | 'rooms' | 'floorNames' | 'details' | 'things' | 'characters' | 'flags' | 'hints' | 'scoring'
  | 'verbs' | 'wording' | 'prose' | 'pictures'
>;

/** The rooms, things and characters of an adventure: all that never changes in it, but for its rules. */
export class World {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly goal: string;
  readonly opening: string;
  readonly endings: Readonly<Record<Exclude<Status, 'playing'>, string>>;
  readonly start: string;
  readonly bagHolds: number;
  readonly roomHolds: number;
  readonly rooms: readonly Room[];
  readonly floorNames: ReadonlyMap<number, string>;
  /** Scenery that is in every room. */
  readonly details: readonly Detail[];
  readonly things: readonly Thing[];
  readonly characters: readonly Character[];
  /** Every flag that a rule can set. */
  readonly flags: ReadonlySet<string>;
  readonly hints: readonly Hint[];
  readonly scoring: Scoring;
  readonly verbs: VerbTable;
  readonly wording: Wording;
  /** Every entity of prose in World.yaml, with its line. */
  readonly prose: readonly Variant[];
  /** The picture files that it names, with their lines. */
  readonly pictures: ReadonlyMap<string, number>;

  readonly entities: readonly Entity[];
  readonly companions: readonly Companion[];
  readonly roamers: readonly Roamer[];
  private readonly roomsById: ReadonlyMap<string, Room>;
  private readonly thingsById: ReadonlyMap<string, Thing>;
  private readonly charactersById: ReadonlyMap<string, Character>;
  private plan: RoomGrid | undefined;

  constructor(init: WorldInit) {
    this.id = init.id;
    this.title = init.title;
    this.blurb = init.blurb;
    this.goal = init.goal;
    this.opening = init.opening;
    this.endings = init.endings;
    this.start = init.start;
    this.bagHolds = init.bagHolds;
    this.roomHolds = init.roomHolds;
    this.rooms = init.rooms;
    this.floorNames = init.floorNames;
    this.details = init.details;
    this.things = init.things;
    this.characters = init.characters;
    this.flags = init.flags;
    this.hints = init.hints;
    this.scoring = init.scoring;
    this.verbs = init.verbs;
    this.wording = init.wording;
    this.prose = init.prose;
    this.pictures = init.pictures;

    this.entities = [...this.things, ...this.characters];
    this.companions = this.characters.filter((character) => character instanceof Companion);
    this.roamers = this.characters.filter((character) => character instanceof Roamer);
    this.roomsById = byId(this.rooms);
    this.thingsById = byId(this.things);
    this.charactersById = byId(this.characters);
  }

  get roomGrid(): RoomGrid {
    return (this.plan ??= new RoomGrid(this.roomsById, this.room(this.start)));
  }

  get hasMonsters(): boolean {
    return this.characters.some((character) => character instanceof Monster);
  }

  hasRoom(id: string): boolean {
    return this.roomsById.has(id);
  }

  room(id: string): Room {
    const room = this.roomsById.get(id);
    if (!room) throw new Error(`There is no room "${id}".`);
    return room;
  }

  thing(id: string): Thing | undefined {
    return this.thingsById.get(id);
  }

  character(id: string): Character | undefined {
    return this.charactersById.get(id);
  }

  entity(id: string): Entity | undefined {
    return this.thing(id) ?? this.character(id);
  }

  /** The fewest steps from one room to another, by exits that pass the test. */
  route(from: string, to: string, passes: (exit: Exit) => boolean): Exit[] | undefined {
    const cameBy = new Map<string, Exit | undefined>([[from, undefined]]);
    for (const room of cameBy.keys()) {
      if (room === to) break;
      for (const exit of this.room(room).exits) {
        if (!exit.leadsOutside && !cameBy.has(exit.to) && passes(exit)) cameBy.set(exit.to, exit);
      }
    }
    const route: Exit[] = [];
    for (let exit = cameBy.get(to); exit; exit = cameBy.get(exit.from)) route.push(exit);
    return cameBy.has(to) ? route.reverse() : undefined;
  }

  /** The things at a place that can be carried. */
  itemsAt(place: Place, state: AdventureState): Thing[] {
    return this.things.filter((thing) => !thing.fixed && thing.placeIn(state) === place);
  }

  capacityOf(place: Place): number {
    if (place === BAG) return this.bagHolds;
    return this.hasRoom(place) ? this.roomHolds : Infinity;
  }

  isFull(place: Place, state: AdventureState): boolean {
    return this.itemsAt(place, state).length >= this.capacityOf(place);
  }

  /** Whether a place has more items than it holds, or a room more than one monster. */
  isOverfull(place: Place, state: AdventureState): boolean {
    const monsters = this.characters.filter((one) => one instanceof Monster && one.placeIn(state) === place);
    return this.itemsAt(place, state).length > this.capacityOf(place) || (monsters.length > 1 && this.hasRoom(place));
  }

  /** Before the player has looked about. */
  startingState(): AdventureState {
    const room = this.room(this.start);
    const awarding = [room, ...this.things.filter((thing) => thing.start === BAG)].filter(({ points }) => points > 0);
    return {
      status: 'playing',
      turn: 0,
      room: room.id,
      places: new Map(this.entities.map((entity) => [entity.id, entity.start])),
      flags: new Set(),
      routeSteps: new Map(this.roamers.map(({ id, route, start }) => [id, Math.max(0, route.indexOf(start))])),
      awards: new Map(awarding.map(({ award, points }) => [award, points])),
      visited: new Set([room.id]),
      lastSeen: new Map(),
      trail: undefined,
      lastWords: '',
    };
  }
}

function byId<Value extends { readonly id: string }>(values: readonly Value[]): Map<string, Value> {
  return new Map(values.map((value) => [value.id, value]));
}
