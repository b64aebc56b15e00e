import type { Direction } from '../../adventure/language/directions';
import type { RoomData, WorldData } from '../../adventure/loader/schema';
import { CPeriaError } from '../../core/errors';
import { GONE, setAt } from './dataPath';
import type { WorkingCopy } from './workingCopy';

/** An exit with its keys, even where the file has only the room that it leads to. */
export type ExitData = Extract<NonNullable<RoomData['exits']>[Direction], object>;

/** An exit, by the index of its room. */
export interface ExitAddress {
  readonly room: number;
  readonly direction: Direction;
}

// prettier-ignore
export const OPPOSITES: Readonly<Record<Direction, Direction>> = {
  north: 'south', south: 'north', east: 'west', west: 'east', northeast: 'southwest', southwest: 'northeast',
  northwest: 'southeast', southeast: 'northwest', up: 'down', down: 'up', in: 'out', out: 'in',
};

export function exitsOf({ exits = {} }: RoomData): [Direction, ExitData][] {
  return Object.entries(exits).map(([way, exit]) => [way as Direction, typeof exit === 'object' ? exit : { to: exit }]);
}

export function exitAt(copy: WorkingCopy, { room, direction }: ExitAddress): ExitData {
  const exit = exitsOf(copy.room(room)).find(([way]) => way === direction)?.[1];
  if (!exit) throw new CPeriaError(GONE);
  return exit;
}

/** A key whose value is `undefined` is removed, and an exit that was or becomes a plain one is written the short way. */
export function changeExit(copy: WorkingCopy, address: ExitAddress, keys: Partial<ExitData>): void {
  const before = exitAt(copy, address);
  const entries = Object.entries({ ...before, ...keys }).filter(([, value]) => value !== undefined);
  const path = ['rooms', address.room, 'exits', address.direction];
  setAt(copy.data, path, entries.length === 1 ? entries[0][1] : Object.fromEntries(entries));
}

/** The exit that is the other half of this one's passage. */
export function wayBack({ data }: { data: WorldData }, room: number, direction: Direction): ExitAddress | undefined {
  const here = data.rooms[room];
  const leadingTo = (from: RoomData, to: RoomData): Direction[] =>
    exitsOf(from).flatMap(([way, exit]) => (String(exit.to) === String(to.id) ? way : []));
  const to = exitsOf(here).find(([way]) => way === direction)?.[1].to;
  const other = data.rooms.findIndex(({ id }) => String(id) === String(to));
  if (other < 0 || other === room) return undefined;
  const [there, back] = [leadingTo(here, data.rooms[other]), leadingTo(data.rooms[other], here)];
  if (back.includes(OPPOSITES[direction])) return { room: other, direction: OPPOSITES[direction] };
  // Those that bend are paired in order.
  const bending = (ways: Direction[], others: Direction[]): Direction[] =>
    ways.filter((way) => !others.includes(OPPOSITES[way]));
  const partner = bending(back, there)[bending(there, back).indexOf(direction)];
  return partner && { room: other, direction: partner };
}
