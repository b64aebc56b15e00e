// Rooms and passages, as an author draws them on the map.

import { dequal } from 'dequal';
import { DIRECTIONS, type Direction, isCompassPoint } from '../../adventure/language/directions';
import type { WorldData } from '../../adventure/loader/schema';
import { type GridRoom, type MapCell, OFFSETS, RoomGrid } from '../../adventure/model/roomGrid';
import { CPeriaError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { withCommas } from '../../core/text/english';
import { settingBeside, settingByName } from './artGuesses';
import { renameKey, setAt } from './dataPath';
import { removeExit } from './deleting';
import { type ExitAddress, exitAt, exitsOf, OPPOSITES, wayBack } from './exits';
import { PLACEHOLDERS } from './placeholders';
import { type WorkingCopy } from './workingCopy';
import type { DataPath } from './worldEdit';

/** In the order of the rooms. */
export function cellsOf({ rooms, start }: WorldData): MapCell[] {
  const sites = rooms.map((room): GridRoom => ({
    id: String(room.id),
    site: room,
    exits: exitsOf(room).map(([direction, { to }]) => ({ direction, to: String(to) })),
  }));
  const byId = new Map(sites.map((site) => [site.id, site]));
  const grid = new RoomGrid(byId, byId.get(String(start)) ?? sites[0]);
  return sites.map(({ id }) => grid.cellOf(id));
}

/** The exits decide where most rooms lie. A room that they would put elsewhere than `wanted` is given its `cell`. */
export function keepCells({ data }: WorkingCopy, wanted: ReadonlyMap<object, MapCell>): void {
  const pinned = new Set<object>();
  for (;;) {
    const cells = cellsOf(data);
    const astray = data.rooms.filter(
      (room, at) => wanted.has(room) && !pinned.has(room) && !dequal(cells[at], wanted.get(room)),
    );
    if (astray.length === 0) return;
    for (const room of astray) {
      const { floor, x, y } = wanted.get(room) as MapCell;
      pinned.add(
        Object.assign(room, { cell: [x, y], floor: floor === 0 && room.floor === undefined ? undefined : floor }),
      );
    }
  }
}

/** It is in keeping with the room that it adjoins. */
export function addRoom(copy: WorkingCopy, { room, direction }: ExitAddress): DataPath {
  if (copy.data.rooms.length >= LIMITS.rooms)
    throw new CPeriaError(`A world has at most ${withCommas(LIMITS.rooms)} rooms.`);
  const { setting, light } = copy.room(room).art ?? {};
  const name = `Room ${copy.data.rooms.length + 1}`;
  const path = copy.append('rooms', {
    id: copy.freeId(name),
    name,
    art: (setting ?? light) && { setting: setting && settingBeside(setting), light },
  });
  copy.descriptions.push(PLACEHOLDERS.description);
  connect(copy, room, Number(path[1]), direction);
  return path;
}

/** A room that is still as it was made, and is now called "Old Kitchen", is drawn as a kitchen. */
export function suitSetting(copy: WorkingCopy, index: number, name: string): void {
  const room = copy.room(index);
  const setting = settingByName(name);
  const isAsMade =
    /^(Room \d+|First Room)$/.test(room.name) || (!room.art && copy.descriptions[index] === PLACEHOLDERS.description);
  if (setting && isAsMade && !room.art?.staging) room.art = { ...room.art, setting, light: undefined };
}

/** The way back comes with it. */
export function connect(copy: WorkingCopy, room: number, to: number, given?: Direction): DataPath {
  const [here, there] = [copy.room(room), copy.room(to)];
  if (room === to) throw new CPeriaError('A passage needs two rooms.');
  const existing = exitsOf(here).find(([, exit]) => String(exit.to) === String(there.id));
  if (existing && !given) return ['rooms', room, 'exits', existing[0]];
  const cells = cellsOf(copy.data);
  const direction = given ?? bearings(cells[room], cells[to]).find((way) => isFree(copy, room, to, way));
  if (!direction) throw new CPeriaError(`“${here.name}” or “${there.name}” has a passage on that side already.`);
  claim(copy, room, direction, there.id);
  claim(copy, to, OPPOSITES[direction], here.id);
  return ['rooms', room, 'exits', direction];
}

/** Its passages turn to point at its neighbours, where they can. */
export function moveRoom(copy: WorkingCopy, room: number, cell: MapCell, cells: readonly MapCell[]): void {
  const other = cells.findIndex((taken) => dequal(taken, cell));
  if (other >= 0 && other !== room) throw new CPeriaError(`“${copy.room(other).name}” is there already.`);
  const moved = cells.with(room, cell);
  const crooked = (): [ExitAddress, Direction] | undefined => {
    for (const [at, from] of copy.data.rooms.entries()) {
      for (const [direction, exit] of exitsOf(from)) {
        const to = copy.indexOf('rooms', exit.to);
        if (to < 0 || (at === room) === (to === room) || !isCompassPoint(direction)) continue;
        const [truest] = bearings(moved[at], moved[to]);
        if (isFree(copy, at, to, truest)) return [{ room: at, direction }, truest];
      }
    }
    return undefined;
  };
  // One passage may have to wait for another to turn out of its way.
  for (let next = crooked(); next; next = crooked()) turnPassage(copy, ...next);
}

export function turnPassage(copy: WorkingCopy, address: ExitAddress, to: Direction): DataPath {
  const back = wayBack(copy, address.room, address.direction);
  turnExit(copy, address, to);
  if (back) turnExit(copy, back, OPPOSITES[to]);
  return ['rooms', address.room, 'exits', to];
}

export function setWayBack(copy: WorkingCopy, address: ExitAddress, exists: boolean): void {
  const back = wayBack(copy, address.room, address.direction);
  if (back && !exists) removeExit(copy, back.room, back.direction);
  if (back || !exists) return;
  const { to, kind, door, secret, needs } = exitAt(copy, address);
  const [there, id] = [copy.indexOf('rooms', to), copy.room(address.room).id];
  if (there < 0) throw new CPeriaError('There is no way back from outside.');
  const isPlain = [kind, door, secret, needs].every((value) => value === undefined);
  claim(copy, there, OPPOSITES[address.direction], isPlain ? id : { to: id, kind, needs, door, secret });
}

function turnExit(copy: WorkingCopy, { room, direction }: ExitAddress, to: Direction): void {
  if (to === direction) return;
  requireFree(copy, room, to);
  for (const at of [['exits'], ['art', 'staging'], ['hotspots']])
    renameKey(copy.data, ['rooms', room, ...at, direction], to);
}

function claim(copy: WorkingCopy, room: number, direction: Direction, exit: unknown): void {
  requireFree(copy, room, direction);
  setAt(copy.data, ['rooms', room, 'exits', direction], exit);
}

function requireFree(copy: WorkingCopy, room: number, direction: Direction): void {
  const { name, exits } = copy.room(room);
  if (exits?.[direction] !== undefined) throw new CPeriaError(`“${name}” has a way ${direction} already.`);
}

function isFree(copy: WorkingCopy, room: number, to: number, direction: Direction): boolean {
  return copy.room(room).exits?.[direction] === undefined && copy.room(to).exits?.[OPPOSITES[direction]] === undefined;
}

/** The directions in which one cell may be said to lie from another, the truest first. */
function bearings(from: MapCell, to: MapCell): Direction[] {
  if (from.floor !== to.floor) return [to.floor > from.floor ? 'up' : 'down'];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const alignment = (direction: Direction): number => {
    const [x, y] = OFFSETS[direction];
    return (x * dx + y * dy) / Math.hypot(x, y);
  };
  return DIRECTIONS.filter((direction) => isCompassPoint(direction) && alignment(direction) > 0).sort(
    (one, other) => alignment(other) - alignment(one),
  );
}
