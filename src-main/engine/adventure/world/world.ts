import type { Status } from '../../core/game';
import type { VerbTable } from '../language/verbTable';
import type { Wording } from '../language/wording';
import { BAG, type AdventureState, type Place } from '../state';
import { Companion, Monster, type Character } from './characters';
import type { Exit } from './exit';
import { FloorPlan } from './floorPlan';
import type { Detail, Piece, Thing } from './noun';
import { Roamer } from './roamer';
import type { Room } from './room';
import type { Rulebook } from './rulebook';
import type { Scoring } from './scoring';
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
type WorldFacts = Pick<
  World,
  | 'id' | 'title' | 'blurb' | 'goal' | 'opening' | 'endings' | 'start' | 'bagHolds' | 'roomHolds'
  | 'rooms' | 'floorNames' | 'details' | 'things' | 'characters' | 'flags' | 'rulebook' | 'hints' | 'scoring'
  | 'verbs' | 'wording' | 'prose' | 'pictures'
>;

/** All that never changes in an adventure. */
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
  readonly rulebook: Rulebook;
  readonly hints: readonly Hint[];
  readonly scoring: Scoring;
  readonly verbs: VerbTable;
  readonly wording: Wording;
  /** Every piece of prose in World.yaml, with its line. */
  readonly prose: readonly Variant[];
  /** The picture files that it names, with their lines. */
  readonly pictures: ReadonlyMap<string, number>;

  readonly pieces: readonly Piece[];
  readonly companions: readonly Companion[];
  readonly roamers: readonly Roamer[];
  private readonly roomsById: ReadonlyMap<string, Room>;
  private readonly thingsById: ReadonlyMap<string, Thing>;
  private readonly charactersById: ReadonlyMap<string, Character>;
  private plan: FloorPlan | undefined;

  constructor(facts: WorldFacts) {
    this.id = facts.id;
    this.title = facts.title;
    this.blurb = facts.blurb;
    this.goal = facts.goal;
    this.opening = facts.opening;
    this.endings = facts.endings;
    this.start = facts.start;
    this.bagHolds = facts.bagHolds;
    this.roomHolds = facts.roomHolds;
    this.rooms = facts.rooms;
    this.floorNames = facts.floorNames;
    this.details = facts.details;
    this.things = facts.things;
    this.characters = facts.characters;
    this.flags = facts.flags;
    this.rulebook = facts.rulebook;
    this.hints = facts.hints;
    this.scoring = facts.scoring;
    this.verbs = facts.verbs;
    this.wording = facts.wording;
    this.prose = facts.prose;
    this.pictures = facts.pictures;

    this.pieces = [...this.things, ...this.characters];
    this.companions = this.characters.filter((character) => character instanceof Companion);
    this.roamers = this.characters.filter((character) => character instanceof Roamer);
    this.roomsById = byId(this.rooms);
    this.thingsById = byId(this.things);
    this.charactersById = byId(this.characters);
  }

  get floorPlan(): FloorPlan {
    return (this.plan ??= new FloorPlan(this.roomsById, this.room(this.start)));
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

  piece(id: string): Piece | undefined {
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
      places: new Map(this.pieces.map((piece) => [piece.id, piece.start])),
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
