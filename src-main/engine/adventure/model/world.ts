import type { Status } from '../../core/game';
import type { VerbTable } from '../language/verbTable';
import type { Wording } from '../language/wording';
import type { EndingScene } from './artNames';
import { Companion, Monster, type Character } from './characters';
import type { Exit } from './exit';
import type { Hint, JournalEntry } from './guidance';
import type { Detail, Entity } from './noun';
import { Roamer } from './roamer';
import type { Room } from './room';
import { RoomGrid } from './roomGrid';
import type { Scoring } from './scoring';
import { usualEndingArt } from './settingDefaults';
import type { Theme } from './soundNames';
import { BAG, type AdventureState, type Place } from './state';
import type { Text, Variant } from './text';
import type { Thing } from './thing';
import type { Variables } from './variable';

/** How many containers and surfaces deep one of them may be. */
export const DEEPEST_NESTING = 20;

export interface Ending {
  /** That of a default ending is its result. */
  readonly id: string;
  readonly result: Exclude<Status, 'playing'>;
  readonly title?: string;
  readonly text: string;
  /** Further paragraphs, which may depend on how the game stood when it ended. */
  readonly notes?: readonly Text[];
  readonly art?: EndingScene;
  readonly music?: Theme;
}

/** What the loader supplies. The rest follows from it. */
// prettier-ignore
type WorldInit = Pick<
  World,
  | 'id' | 'title' | 'blurb' | 'goal' | 'opening' | 'endings' | 'amusing' | 'start' | 'bagHolds' | 'roomHolds'
  | 'rooms' | 'floorNames' | 'details' | 'things' | 'characters' | 'variables' | 'hints' | 'journal' | 'scoring'
  | 'verbs' | 'wording' | 'prose' | 'pictures' | 'music'
>;

/** The rooms, things and characters of an adventure: all that never changes in it, but for its rules. */
export class World {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly goal: string;
  readonly opening: string;
  readonly endings: ReadonlyMap<string, Ending>;
  /** Things to try, for a player who has won. */
  readonly amusing: readonly string[];
  readonly start: string;
  readonly bagHolds: number;
  readonly roomHolds: number;
  readonly rooms: readonly Room[];
  readonly floorNames: ReadonlyMap<number, string>;
  /** Scenery that is in every room. */
  readonly details: readonly Detail[];
  readonly things: readonly Thing[];
  readonly characters: readonly Character[];
  readonly variables: Variables;
  readonly hints: readonly Hint[];
  /** Without one, GOALS makes its own. */
  readonly journal: readonly JournalEntry[] | undefined;
  readonly scoring: Scoring;
  readonly verbs: VerbTable;
  readonly wording: Wording;
  /** Every piece of prose in World.yaml, with its line. */
  readonly prose: readonly Variant[];
  /** The picture files and icons that it names, with their lines. */
  readonly pictures: ReadonlyMap<string, number>;
  readonly music: Theme | undefined;

  readonly entities: readonly Entity[];
  readonly companions: readonly Companion[];
  readonly roamers: readonly Roamer[];
  readonly lights: readonly Thing[];
  readonly vehicles: readonly Thing[];
  /** The containers and surfaces. */
  readonly holders: readonly Thing[];
  readonly doors: readonly Thing[];
  readonly hasDarkness: boolean;
  private readonly holdersById: ReadonlyMap<string, Entity>;
  private readonly roomsById: ReadonlyMap<string, Room>;
  private readonly thingsById: ReadonlyMap<string, Thing>;
  private readonly charactersById: ReadonlyMap<string, Character>;
  private grid: RoomGrid | undefined;

  constructor(init: WorldInit) {
    this.id = init.id;
    this.title = init.title;
    this.blurb = init.blurb;
    this.goal = init.goal;
    this.opening = init.opening;
    this.endings = init.endings;
    this.amusing = init.amusing;
    this.start = init.start;
    this.bagHolds = init.bagHolds;
    this.roomHolds = init.roomHolds;
    this.rooms = init.rooms;
    this.floorNames = init.floorNames;
    this.details = init.details;
    this.things = init.things;
    this.characters = init.characters;
    this.variables = init.variables;
    this.hints = init.hints;
    this.journal = init.journal;
    this.scoring = init.scoring;
    this.verbs = init.verbs;
    this.wording = init.wording;
    this.prose = init.prose;
    this.pictures = init.pictures;
    this.music = init.music;

    this.entities = [...this.things, ...this.characters];
    this.companions = this.characters.filter((character) => character instanceof Companion);
    this.roamers = this.characters.filter((character) => character instanceof Roamer);
    this.lights = this.things.filter(({ traits }) => traits.light);
    this.vehicles = this.things.filter(({ properties }) => properties.aboard);
    this.holders = this.things.filter(({ traits }) => traits.holder);
    this.doors = this.things.filter(({ traits }) => traits.doorOf);
    this.hasDarkness = this.rooms.some(({ dark }) => dark);
    this.holdersById = byId([...this.holders, ...this.characters]);
    this.roomsById = byId(this.rooms);
    this.thingsById = byId(this.things);
    this.charactersById = byId(this.characters);
  }

  get roomGrid(): RoomGrid {
    return (this.grid ??= new RoomGrid(this.roomsById, this.room(this.start)));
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

  /** The character, container or surface that a place names. */
  holder(place: Place): Entity | undefined {
    return this.holdersById.get(place);
  }

  holderOf(entity: Entity, state: AdventureState): Entity | undefined {
    return this.holder(entity.placeIn(state));
  }

  /** A holder that these places put inside itself, or too deep within others. No state may have one. */
  misplacedHolder(places: readonly Place[]): Thing | undefined {
    return this.holders.find((thing) => {
      let outer: Entity | undefined = thing;
      for (let depth = 0; outer && depth <= DEEPEST_NESTING; depth++) outer = this.holder(places[outer.index]);
      return outer !== undefined;
    });
  }

  /** How a game that is over has ended. */
  endingOf({ ending, status }: AdventureState): Ending | undefined {
    return this.endings.get(ending ?? status);
  }

  artOf({ art, result }: Ending): EndingScene {
    return art ?? usualEndingArt(this.room(this.start).art.setting, result);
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
    return this.hasRoom(place) ? this.roomHolds : (this.thing(place)?.traits.capacity ?? Infinity);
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
    const awarding = [room, ...this.things.filter((thing) => this.startsCarried(thing))].filter(
      ({ points }) => points > 0,
    );
    return {
      status: 'playing',
      turn: 0,
      room: room.id,
      places: this.entities.map(({ start }) => start),
      values: this.variables.all.map(({ domain }) => domain.initial),
      awards: new Map(awarding.map(({ award, points }) => [award, points])),
      visited: new Set([room.id]),
      unlit: new Set(room.dark ? [room.id] : []),
      lastSeen: new Map(),
      trail: undefined,
      lastWords: '',
    };
  }

  private startsCarried({ start }: Entity): boolean {
    const holder = this.holder(start);
    return start === BAG || (holder !== undefined && this.startsCarried(holder));
  }
}

function byId<Value extends { readonly id: string }>(values: readonly Value[]): Map<string, Value> {
  return new Map(values.map((value) => [value.id, value]));
}
