// What stands in a passage. Each barrier comes with all that it needs to be passed, so the world stays winnable.

import { iconByName } from '../../adventure/loader/artByName';
import type { ThingData } from '../../adventure/loader/schema';
import { CPeriaError } from '../../core/errors';
import { GONE } from './dataPath';
import { deleteAt } from './deleting';
import { changeExit, type ExitAddress, type ExitData, exitAt, wayBack } from './exits';
import { usesIn } from './uses';
import type { WorkingCopy } from './workingCopy';
import type { Barrier } from './worldEdit';

const KEY_TEXT = 'It must fit a lock somewhere.';
const LEVER_TEXT = 'It looks as if it wants to be pulled.';
/** Two keys or doors that a player could not tell apart would each need a "Which one?". */
const METALS = ['iron', 'silver', 'copper', 'golden', 'rusty', 'tiny', 'crooked', 'heavy'];
const PAINTS = ['wooden', 'red', 'blue', 'green', 'black', 'white', 'yellow', 'grey'];

export function barrierOf(exit: ExitData, door: ThingData | undefined): Barrier {
  return exit.secret ? 'secret' : door ? (door.locked ? 'locked' : 'door') : 'none';
}

export function setBarrier(copy: WorkingCopy, address: ExitAddress, barrier: Barrier): void {
  const exit = exitAt(copy, address);
  const door = copy.thing(exit.door);
  if (barrier === barrierOf(exit, door)) return;
  if (exit.secret) {
    discardLever(copy, exit);
    changePassage(copy, address, { secret: undefined, needs: undefined });
  }
  if (door?.locked) discardKey(copy, door);
  if (door && (barrier === 'none' || barrier === 'secret')) deleteAt(copy, ['things', copy.indexOf('things', door.id)]);

  if (barrier === 'secret') hide(copy, address, 'lever');
  if (barrier === 'door') doorIn(copy, address);
  if (barrier === 'locked') lockWithKey(copy, copy.indexOf('things', doorIn(copy, address).id), true);
}

/** Both ways at once. */
export function changePassage(copy: WorkingCopy, address: ExitAddress, keys: Partial<ExitData>): void {
  const back = wayBack(copy, address.room, address.direction);
  for (const end of back ? [address, back] : [address]) changeExit(copy, end, keys);
}

/** The door that stands in a passage, which is a new one if it had none. */
export function doorIn(copy: WorkingCopy, address: ExitAddress): ThingData {
  const door =
    copy.thing(exitAt(copy, address).door) ??
    copy.addThing(unusedName(copy, PAINTS, 'door'), { door: true, text: 'It is a stout door.' });
  changePassage(copy, address, { door: door.id });
  return door;
}

/** A new key lies in the first room, where it is sure to be within reach. */
export function lockWithKey(copy: WorkingCopy, index: number, keepsKey: boolean): void {
  const { things = [], start, rooms } = copy.data;
  if (!things[index]) throw new CPeriaError(GONE);
  lock(things[index], (keepsKey && copy.thing(things[index].key)) || addKey(copy, start ?? rooms[0].id));
}

export function lock(thing: ThingData, key: ThingData | undefined): void {
  Object.assign(thing, { locked: true, open: undefined, key: key?.id });
}

export function addKey(copy: WorkingCopy, room: string | number, name = unusedName(copy, METALS, 'key')): ThingData {
  return copy.addThing(name, { in: room, art: iconByName(name) ? undefined : 'key', text: KEY_TEXT });
}

/** Makes a passage secret, until a new thing in its room is pulled. @returns the flag that says that it is open */
export function hide(copy: WorkingCopy, address: ExitAddress, name: string): string {
  const here = `There is a ${name} here.`;
  const lever = copy.addThing(name, {
    in: copy.room(address.room).id,
    fixed: true,
    art: 'lever',
    here,
    text: LEVER_TEXT,
  });
  const flag = copy.freeId('passage found');
  lever.changed = { set: flag };
  copy.addRule({
    on: [`pull ${lever.id}`, `push ${lever.id}`],
    needs: { unset: flag },
    do: [{ set: flag }],
    say: 'Something rumbles, and a secret passage opens.',
  });
  changePassage(copy, address, { secret: true, needs: { set: flag } });
  return flag;
}

/** A key that the author has described, or found another use for, stays in the world. */
function discardKey(copy: WorkingCopy, door: ThingData): void {
  const key = copy.thing(door.key);
  delete door.locked;
  const uses = usesIn(copy.data).filter(
    ({ kind, id, path }) => kind === 'thing' && id === key?.id && path[0] !== 'hints',
  );
  if (key?.text === KEY_TEXT && uses.length === 1) deleteAt(copy, ['things', copy.indexOf('things', key.id)]);
}

function discardLever(copy: WorkingCopy, { needs }: ExitData): void {
  const lever = (copy.data.things ?? []).findIndex(
    ({ text, changed }) => text === LEVER_TEXT && changed?.set === needs?.set,
  );
  if (lever >= 0) deleteAt(copy, ['things', lever]);
}

function unusedName({ data }: WorkingCopy, adjectives: readonly string[], noun: string): string {
  const names = adjectives.map((adjective) => `${adjective} ${noun}`);
  return names.find((name) => !data.things?.some((thing) => thing.name === name)) ?? noun;
}
