import DoorClosed from '@lucide/svelte/icons/door-closed';
import EyeOff from '@lucide/svelte/icons/eye-off';
import Footprints from '@lucide/svelte/icons/footprints';
import Lock from '@lucide/svelte/icons/lock';
import type { WorldData } from '../../src-main/engine/adventure/loader/schema';
import type { ExitOutline } from '../../src-main/engine/authoring/world/outline';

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
