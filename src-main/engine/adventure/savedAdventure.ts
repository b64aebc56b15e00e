import * as z from 'zod/mini';
import { SaveError } from '../core/errors';
import { STATUSES, type Decoded } from '../core/game';
import { append } from '../core/lists';
import { capitalise, countOf, listOf } from '../core/text/english';
import type { Entity } from './model/noun';
import { BAG, NOWHERE, type AdventureState, type Place, type Trail } from './model/state';
import { isHolder, isItem, Thing } from './model/thing';
import type { Variable, VariableKind } from './model/variable';
import type { World } from './model/world';
import type { Rulebook } from './rules/rulebook';
import { Turn } from './rules/turn';
import { packTrail, unpackTrail, type SavedTrail } from './savedTrail';

const ids = z.array(z.string());
const count = z.int().check(z.minimum(0));

const snapshotSchema = z.object({
  status: z.enum(STATUSES),
  turn: count,
  room: z.string(),
  /** What is at each place. */
  places: z.record(z.string(), ids),
  flags: ids,
  routeSteps: z.record(z.string(), count),
  awards: z.record(z.string(), count),
  visited: ids,
  lastSeen: z.record(z.string(), z.string()),
  /** Oldest first. */
  trail: ids,
  olderTrail: z.optional(ids),
  lastWords: z.string(),
  // What follows is left out where a world has no use for it.
  ending: z.optional(z.string()),
  unlit: z.optional(ids),
  /** By kind and then by id: all the variables but flags and the roamers' steps. */
  values: z.optional(z.record(z.string(), z.record(z.string(), z.union([z.int(), z.string()])))),
});

type Snapshot = z.infer<typeof snapshotSchema>;

export function encodeState(world: World, state: AdventureState): Omit<Snapshot, keyof SavedTrail> & SavedTrail {
  const places = new Map<Place, string[]>();
  for (const entity of world.entities) append(places, entity.placeIn(state), entity.id);
  const values = new Map<VariableKind, [string, string | number][]>();
  for (const variable of world.variables.all) {
    const isIdle = ['flag', 'fuse', 'asked'].includes(variable.kind) && !variable.isSet(state);
    if (!isIdle) append(values, variable.kind, [variable.id, variable.nameOf(variable.in(state))]);
  }
  const others = [...values].filter(([kind]) => kind !== 'flag' && kind !== 'route');
  return {
    status: state.status,
    turn: state.turn,
    room: state.room,
    places: Object.fromEntries(places),
    flags: (values.get('flag') ?? []).map(([id]) => id),
    routeSteps: Object.fromEntries(values.get('route') ?? []) as Snapshot['routeSteps'],
    awards: Object.fromEntries(state.awards),
    visited: [...state.visited],
    lastSeen: Object.fromEntries(state.lastSeen),
    ...packTrail(state.trail),
    lastWords: state.lastWords,
    ...(state.ending !== undefined && { ending: state.ending }),
    ...(state.unlit.size > 0 && { unlit: [...state.unlit] }),
    ...(others.length > 0 && {
      values: Object.fromEntries(others.map(([kind, pairs]) => [kind, Object.fromEntries(pairs)])),
    }),
  };
}

const MOST_NAMED = 10;

/** How a note names each kind of variable that an edit has taken away. A roamer's step goes with the roamer. */
const DROPPED: Readonly<Record<string, string>> = {
  flag: 'the flag',
  variable: 'the variable',
  fuse: 'the fuse',
  asked: 'the topic',
};

function impossible(cause: string): never {
  throw new SaveError('impossible', cause);
}

/** Turns a snapshot back into a state of a world that may have been edited since. */
export class SaveDecoder {
  private readonly notes: string[] = [];
  private readonly world: World;
  private readonly saved: Snapshot;

  constructor(
    private readonly rulebook: Rulebook,
    data: unknown,
  ) {
    this.world = rulebook.world;
    const { data: saved, error } = snapshotSchema.safeParse(data);
    const [part] = error?.issues[0].path ?? [];
    this.saved = saved ?? impossible(part ? `its "${String(part)}" is missing or damaged` : 'it holds no adventure');
  }

  /** @throws SaveError when it is no possible state of this world */
  decode(): Decoded<AdventureState> {
    const { world, saved } = this;
    const trail = unpackTrail(saved, world);
    const room = this.room(trail);
    const isRoom = (id: string): boolean => world.hasRoom(id);
    const isPlace = (id: string): boolean => isRoom(id) || id === BAG || id === NOWHERE;
    const places = this.places();
    const state: AdventureState = {
      status: saved.status,
      turn: saved.turn,
      room,
      places,
      values: this.values(),
      awards: new Map(
        Object.entries(saved.awards).flatMap(([name, points]) => {
          const most = world.scoring.awards.get(name);
          return most === undefined ? [] : [[name, Math.min(points, most)] as const];
        }),
      ),
      visited: new Set([...saved.visited.filter(isRoom), room]),
      unlit: new Set(saved.unlit?.filter((id) => isRoom(id) && world.room(id).dark)),
      lastSeen: new Map(Object.entries(saved.lastSeen).filter(([id, place]) => world.entity(id) && isPlace(place))),
      trail: room === saved.room ? trail : trail?.earlier,
      lastWords: saved.lastWords,
      ...(saved.ending !== undefined && this.hasEnding(saved.ending) && { ending: saved.ending }),
    };
    const turn = new Turn(this.rulebook, state);
    this.noteDropped(
      'the room',
      saved.visited.filter((id) => !isRoom(id) && id !== saved.room),
    );
    this.noteDropped(
      'the points for',
      Object.keys(saved.awards)
        .filter((name) => !world.scoring.awards.has(name) && name.startsWith('rule:'))
        .map((name) => name.slice('rule:'.length)),
    );
    this.reconcile(turn);
    this.shedExcess(turn);
    turn.updateMemory();
    return { state: turn.state, notes: this.notes };
  }

  /** Each variable has its saved value if it still can, and otherwise the one that it starts with. */
  private values(): number[] {
    const { world, saved } = this;
    const values = world.variables.all.map(({ domain }) => domain.initial);
    const kinds = {
      ...saved.values,
      flag: Object.fromEntries(saved.flags.map((id) => [id, 1])),
      route: saved.routeSteps,
    };
    for (const [kind, entries] of Object.entries<Record<string, string | number>>(kinds)) {
      const dropped: string[] = [];
      for (const [id, written] of Object.entries(entries)) {
        const variable = world.variables.find(kind as VariableKind, id);
        if (variable) values[variable.index] = this.valueOf(variable, written);
        else if (Object.hasOwn(DROPPED, kind) || (written === 1 && world.thing(id))) dropped.push(id);
      }
      this.noteDropped(Object.hasOwn(DROPPED, kind) ? DROPPED[kind] : `"${kind}" for`, dropped);
    }
    return values;
  }

  private valueOf(variable: Variable, written: string | number): number {
    const { names, most, initial } = variable.domain;
    if (variable.kind === 'route' && typeof written === 'number') return written % (most + 1);
    const saved = names ? names.indexOf(String(written)) : written;
    const value = typeof saved === 'string' || (names && saved < 0) ? initial : variable.clamp(saved);
    if (value !== saved && variable.kind === 'variable') {
      this.notes.push(`"${variable.id}" can no longer be ${written}, and is now ${variable.nameOf(value)}.`);
    }
    return value;
  }

  private hasEnding(id: string): boolean {
    const isKnown = this.world.endings.get(id)?.result === this.saved.status;
    if (!isKnown) this.noteDropped('the ending', [id]);
    return isKnown;
  }

  private noteDropped(what: string, ids: readonly string[]): void {
    if (ids.length === 0) return;
    const list =
      listOf(ids.slice(0, MOST_NAMED).map((id) => `"${id}"`)) + (ids.length > MOST_NAMED ? ', and more' : '');
    const plural = ids.length > 1 && /^the \w+$/.test(what) ? 's' : '';
    this.notes.push(`The world no longer has ${`${what}${plural} ${list}`.trim()}.`);
  }

  /** What moved back to where it started is no longer worn or ridden, and what is open is not locked. */
  private reconcile(turn: Turn): void {
    for (const thing of this.world.things) {
      const { open, locked, worn, aboard } = thing.properties;
      if (worn && !thing.isInBag(turn.state)) turn.assign(worn, 0);
      if (aboard && (!thing.isHere(turn.state) || turn.scene.vehicle !== thing)) turn.assign(aboard, 0);
      if (locked && open?.isSet(turn.state)) turn.assign(locked, 0);
    }
  }

  private room(trail: Trail | undefined): string {
    const { world, saved } = this;
    if (!saved.visited.includes(saved.room))
      impossible(`it puts you in a room, "${saved.room}", that you never entered`);
    if (world.hasRoom(saved.room)) return saved.room;
    const room = trail?.room ?? world.start;
    this.notes.push(`The room that you were in is gone, so you are in ${world.room(room).the}.`);
    return room;
  }

  private places(): Place[] {
    const { world } = this;
    const saved = new Map<string, Place>();
    for (const [place, contents] of Object.entries(this.saved.places)) {
      for (const id of contents) {
        if (saved.has(id)) impossible(`${world.entity(id)?.the ?? `"${id}"`} is in two places`);
        saved.set(id, place);
      }
    }
    this.noteDropped(
      '',
      [...saved.keys()].filter((id) => !world.entity(id)),
    );
    // What is new goes unnamed, because the player has yet to find it.
    const added = world.entities.filter(({ id }) => !saved.has(id)).length;
    if (added > 0) this.notes.push(`The world has gained ${countOf(added, 'thing')} since this save.`);
    const places = world.entities.map((entity) => this.placeOf(entity, saved.get(entity.id), saved));
    const misplaced = world.misplacedHolder(places);
    return misplaced ? impossible(`${misplaced.the} is inside itself, or too deep within other things`) : places;
  }

  private placeOf(entity: Entity, place: Place | undefined, saved: ReadonlyMap<string, Place>): Place {
    const { world } = this;
    if (place === undefined || (entity instanceof Thing && entity.traits.doorOf)) return entity.start;
    if (place === NOWHERE || world.hasRoom(place) || isHolder(world.holder(place))) return place;
    const isHeld = place === BAG || world.character(place) !== undefined;
    if (isHeld && world.character(entity.id)) impossible(`${entity.the} is being carried`);
    if (isHeld && (isItem(entity) || place !== BAG)) return place;
    const isKnown = this.saved.visited.includes(place) || saved.has(place) || place === BAG;
    const subject = isKnown || entity.id in this.saved.lastSeen ? capitalise(entity.the) : 'Something';
    this.notes.push(`${subject} cannot be where it was, and is back where it started.`);
    return entity.start;
  }

  /** A limit may have been lowered, or a new thing may start in a full room. The excess goes to the first room with space. */
  private shedExcess(turn: Turn): void {
    const { world } = this;
    const counts = new Map<Place, number>();
    const hasSpace = (place: Place): boolean => (counts.get(place) ?? 0) < world.capacityOf(place);
    const excess = world.things.filter(isItem).filter((thing) => {
      const place = thing.placeIn(turn.state);
      if (!hasSpace(place)) return true;
      counts.set(place, (counts.get(place) ?? 0) + 1);
      return false;
    });
    for (const thing of excess) {
      const room = [turn.state.room, ...turn.state.visited, ...world.rooms.map(({ id }) => id)].find(hasSpace);
      if (room === undefined) impossible('it has more items than the bag and the rooms can hold');
      counts.set(room, (counts.get(room) ?? 0) + 1);
      turn.put(thing, room);
      const where = turn.state.visited.has(room) ? world.room(room).the : 'another room';
      this.notes.push(`There was no space for ${thing.the}, which is now in ${where}.`);
    }
  }
}
