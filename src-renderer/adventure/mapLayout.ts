import type { MapRoomView, PassageView } from '../../src-main/engine/adventure/view/view';
import { BEARINGS, degreesOf } from '../art/bearings';

// Lengths are in em, so that the plan grows and shrinks with its lettering.
export const ROOM = { width: 6.2, height: 5.2 };
const CELL = { width: 7.8, height: 6.8 };
const MARGIN = 1.8;
/** How far beyond its room's wall a passage runs when its far end is not on the plan. */
const STUB = 0.8;

export interface MapPoint {
  readonly x: number;
  readonly y: number;
}

export interface PlacedRoom extends MapPoint {
  readonly room: MapRoomView;
  /** Ways that cannot be drawn flat: stairs, and ways in and out. */
  readonly stairs: readonly PassageView[];
}

export interface Corridor {
  readonly from: MapPoint;
  readonly to: MapPoint;
  /** Drawn as a thin line, because its rooms are not neighbours and it runs between the others. */
  readonly distant: boolean;
}

export interface PassageSign extends MapPoint {
  readonly kind: 'shut' | 'door' | 'outside' | 'unexplored' | 'one-way';
  readonly degrees: number;
}

/** Where the rooms of one floor, and the passages between them, go on the paper. */
export class MapLayout {
  readonly width: number;
  readonly height: number;
  readonly rooms: readonly PlacedRoom[];
  readonly corridors: Corridor[] = [];
  readonly signs: PassageSign[] = [];
  readonly #byId: ReadonlyMap<string | undefined, PlacedRoom>;

  constructor(rooms: readonly MapRoomView[]) {
    const left = Math.min(...rooms.map(({ x }) => x));
    const top = Math.min(...rooms.map(({ y }) => y));
    const ids = new Set<string | undefined>(rooms.map(({ id }) => id));
    this.rooms = rooms.map((room) => ({
      room,
      x: MARGIN + ROOM.width / 2 + (room.x - left) * CELL.width,
      y: MARGIN + ROOM.height / 2 + (room.y - top) * CELL.height,
      stairs: room.passages.filter(({ direction, to }) => !BEARINGS[direction] && !ids.has(to)),
    }));
    this.width = Math.max(...this.rooms.map(({ x }) => x)) + ROOM.width / 2 + MARGIN;
    this.height = Math.max(...this.rooms.map(({ y }) => y)) + ROOM.height / 2 + MARGIN;
    this.#byId = new Map(this.rooms.map((placed) => [placed.room.id, placed]));
    for (const placed of this.rooms) {
      for (const passage of placed.room.passages) this.#draw(placed, passage);
    }
  }

  #draw(from: PlacedRoom, passage: PassageView): void {
    const beyond = this.#byId.get(passage.to);
    const offset = beyond && { x: beyond.room.x - from.room.x, y: beyond.room.y - from.room.y };
    const step = BEARINGS[passage.direction] ?? (offset && { x: Math.sign(offset.x), y: Math.sign(offset.y) });
    if (!step) return;

    const outside = (by: number): MapPoint => beyondWall(from, step, by);
    const neighbour = offset?.x === step.x && offset.y === step.y ? beyond : undefined;
    this.corridors.push({ from, to: neighbour ?? outside(STUB), distant: false });
    if (beyond && !neighbour) this.#drawDistant(from, outside(STUB), beyond);

    const kind = signFor(passage);
    if (kind) this.signs.push({ ...outside(kind === 'outside' ? 1 : STUB), kind, degrees: degreesOf(step) });
  }

  /** It keeps to the gaps between rooms, so that it never seems to lead to one that it only passes. */
  #drawDistant(from: PlacedRoom, start: MapPoint, to: PlacedRoom): void {
    const back = to.room.passages.find((passage) => passage.to === from.room.id && BEARINGS[passage.direction]);
    const backStep = back && BEARINGS[back.direction];
    const end = backStep ? beyondWall(to, backStep, STUB) : to;
    const [first, last] = [cornerNear(from, start, to), cornerNear(to, end, from)];
    // The way there and the way back must turn at the same corner, to be one line.
    const bend = from.room.id < to.room.id ? { x: last.x, y: first.y } : { x: first.x, y: last.y };
    const points = [start, first, bend, last, end];
    const isDrawn = (a: MapPoint, b: MapPoint): boolean =>
      this.corridors.some((corridor) => corridor.distant && isSame(corridor.from, b) && isSame(corridor.to, a));
    points.slice(1).forEach((point, index) => {
      if (!isDrawn(points[index], point)) this.corridors.push({ from: points[index], to: point, distant: true });
    });
  }
}

const isSame = (a: MapPoint, b: MapPoint): boolean => Math.hypot(a.x - b.x, a.y - b.y) < 0.01;

function beyondWall(room: MapPoint, step: MapPoint, by: number): MapPoint {
  return { x: room.x + step.x * (ROOM.width / 2 + by), y: room.y + step.y * (ROOM.height / 2 + by) };
}

/** Where the gaps cross at a corner of a room: one on the side of `door`, and otherwise towards `other`. */
function cornerNear(room: MapPoint, door: MapPoint, other: MapPoint): MapPoint {
  const side = (axis: 'x' | 'y'): number =>
    Math.sign(door[axis] - room[axis]) || Math.sign(other[axis] - room[axis]) || 1;
  return beyondWall(room, { x: side('x'), y: side('y') }, STUB);
}

function signFor({ open, door, leadsOutside, oneWay, to }: PassageView): PassageSign['kind'] | undefined {
  if (!open) return door === 'closed' ? 'door' : 'shut';
  if (leadsOutside) return 'outside';
  if (oneWay) return 'one-way';
  return to === undefined ? 'unexplored' : undefined;
}

/** All that the plan shows of a room, in words. */
export function describeRoom(room: MapRoomView, names: ReadonlyMap<string | undefined, string>): string {
  const ways = room.passages.map(({ direction, to, open, door, oneWay, leadsOutside }) => {
    const end = leadsOutside ? 'the way out' : names.has(to) ? `to ${names.get(to)}` : 'unexplored';
    return `${direction} ${end}${open ? '' : ` (${door && door !== 'open' ? door : 'shut'})`}${oneWay ? ' (one way)' : ''}`;
  });
  const seen = [
    ...room.items.map(({ name }) => name),
    ...room.characters.map(({ name, beaten }) => (beaten ? `${name} (beaten)` : name)),
  ];
  return [ways.length > 0 && `Ways: ${ways.join(', ')}.`, seen.length > 0 && `Last seen here: ${seen.join(', ')}.`]
    .filter(Boolean)
    .join(' ');
}
