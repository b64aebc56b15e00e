import DoorClosed from '@lucide/svelte/icons/door-closed';
import EyeOff from '@lucide/svelte/icons/eye-off';
import Footprints from '@lucide/svelte/icons/footprints';
import Lock from '@lucide/svelte/icons/lock';
import type { WorldData } from '../../src-main/engine/adventure/loader/schema';
import type { ExitOutline, WorldOutline } from '../../src-main/engine/authoring/world/outline';
import type { ListOption } from './options';

export const BARRIERS = {
  none: { label: 'Nothing', Icon: Footprints, remark: '' },
  door: { label: 'A door', Icon: DoorClosed, remark: 'a door' },
  locked: { label: 'A locked door', Icon: Lock, remark: 'locked' },
  secret: { label: 'It is secret', Icon: EyeOff, remark: 'secret' },
};

/** "north to Walled Garden (locked, one way)". */
export function describeExit({ direction, to, back, barrier, hasConditions }: ExitOutline, data: WorldData): string {
  const remarks = [
    BARRIERS[barrier].remark,
    hasConditions && barrier !== 'secret' && 'not always open',
    to !== undefined && !back && 'one way',
  ].filter(Boolean);
  const place = to === undefined ? 'the outside' : data.rooms[to].name;
  return `${direction} to ${place}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`;
}

/** Every exit, those that lead away from the start first: a lock or a guard belongs on the side that is reached first. */
export function exitsFromStart({ data, rooms }: WorldOutline): (ListOption & { to?: number })[] {
  const reached = new Set([
    Math.max(
      0,
      data.rooms.findIndex(({ id }) => String(id) === String(data.start)),
    ),
  ]);
  for (const room of reached) for (const { to } of rooms[room].exits) reached.add(to ?? room);
  const order = [...new Set([...reached, ...rooms.keys()])];
  const all = order
    .flatMap((room) => rooms[room].exits)
    .map(({ room, direction, to, back }) => ({
      value: `${data.rooms[room].id} ${direction}`,
      label: `From ${data.rooms[room].name}, ${direction} to ${to === undefined ? 'the outside' : data.rooms[to].name}`,
      group:
        to !== undefined && back && order.indexOf(to) < order.indexOf(room) ? 'The same, on the way back' : undefined,
      to,
    }));
  return all.sort((one, other) => Number(Boolean(one.group)) - Number(Boolean(other.group)));
}
