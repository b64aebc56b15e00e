import * as z from 'zod/mini';
import { SaveError } from '../core/errors';
import { STATUSES, type Decoded } from '../core/game';
import { append } from '../core/lists';
import { capitalise, countOf, listOf } from '../core/text/english';
import { isItem, type Entity } from './model/noun';
import { BAG, NOWHERE, type AdventureState, type Place, type Trail } from './model/state';
import type { World } from './model/world';
import type { Rulebook } from './rules/rulebook';
import { Turn } from './rules/turn';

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
  lastWords: z.string(),
});

type Snapshot = z.infer<typeof snapshotSchema>;

export function encodeState(state: AdventureState): Snapshot {
  const places = new Map<Place, string[]>();
  for (const [id, place] of state.places) append(places, place, id);
  const trail: string[] = [];
  for (let step = state.trail; step; step = step.earlier) trail.push(step.room);
  return {
    status: state.status,
    turn: state.turn,
    room: state.room,
    places: Object.fromEntries(places),
    flags: [...state.flags],
    routeSteps: Object.fromEntries(state.routeSteps),
    awards: Object.fromEntries(state.awards),
    visited: [...state.visited],
    lastSeen: Object.fromEntries(state.lastSeen),
    trail: trail.reverse(),
    lastWords: state.lastWords,
  };
}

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
    const room = this.room();
    const isRoom = (id: string): boolean => world.hasRoom(id);
    const isPlace = (id: string): boolean => isRoom(id) || id === BAG || id === NOWHERE;
    const places = this.places();
    const trail = saved.trail.filter(isRoom);
    if (room !== saved.room) trail.pop();
    const state: AdventureState = {
      status: saved.status,
      turn: saved.turn,
      room,
      places,
      flags: new Set(saved.flags.filter((flag) => world.flags.has(flag))),
      routeSteps: new Map(
        world.roamers.map(({ id, route }) => [
          id,
          Object.hasOwn(saved.routeSteps, id) ? saved.routeSteps[id] % route.length : 0,
        ]),
      ),
      awards: new Map(
        Object.entries(saved.awards).flatMap(([name, points]) => {
          const most = world.scoring.awards.get(name);
          return most === undefined ? [] : [[name, Math.min(points, most)] as const];
        }),
      ),
      visited: new Set([...saved.visited.filter(isRoom), room]),
      lastSeen: new Map(Object.entries(saved.lastSeen).filter(([id, place]) => world.entity(id) && isPlace(place))),
      trail: trail.reduce<Trail | undefined>((earlier, id) => ({ room: id, earlier }), undefined),
      lastWords: saved.lastWords,
    };
    const turn = new Turn(this.rulebook, state);
    this.shedExcess(turn);
    turn.updateMemory();
    return { state: turn.state, notes: this.notes };
  }

  private room(): string {
    const { world, saved } = this;
    if (!saved.visited.includes(saved.room))
      impossible(`it puts you in a room, "${saved.room}", that you never entered`);
    if (world.hasRoom(saved.room)) return saved.room;
    const room = saved.trail.findLast((id) => world.hasRoom(id)) ?? world.start;
    this.notes.push(`The room that you were in is gone, so you are in ${world.room(room).the}.`);
    return room;
  }

  private places(): Map<string, Place> {
    const { world } = this;
    const saved = new Map<string, Place>();
    for (const [place, contents] of Object.entries(this.saved.places)) {
      for (const id of contents) {
        if (saved.has(id)) impossible(`${world.entity(id)?.the ?? `"${id}"`} is in two places`);
        saved.set(id, place);
      }
    }
    const gone = [...saved.keys()].filter((id) => !world.entity(id)).map((id) => `"${id}"`);
    if (gone.length > 0)
      this.notes.push(`The world no longer has ${listOf(gone.slice(0, 10))}${gone.length > 10 ? ', and more' : ''}.`);
    // What is new goes unnamed, because the player has yet to find it.
    const added = world.entities.filter(({ id }) => !saved.has(id)).length;
    if (added > 0) this.notes.push(`The world has gained ${countOf(added, 'thing')} since this save.`);
    return new Map(world.entities.map((entity) => [entity.id, this.placeOf(entity, saved.get(entity.id), saved)]));
  }

  private placeOf(entity: Entity, place: Place | undefined, saved: ReadonlyMap<string, Place>): Place {
    const { world } = this;
    if (place === undefined) return entity.start;
    if (place === NOWHERE || world.hasRoom(place)) return place;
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
