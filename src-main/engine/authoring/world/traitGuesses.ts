// What the first name of a new thing says about what it does.

import { headsOf, iconByName, propByName } from '../../adventure/loader/artByName';
import type { ThingData, WorldData } from '../../adventure/loader/schema';
import type { Prop } from '../../adventure/model/artNames';
import type { IconFinder } from './artGuesses';
import { NEW_THING_NAME } from './placeholders';

const LIGHTS = ['torch', 'flashlight', 'lantern', 'candle'];
const WITH_LIDS: readonly Prop[] = ['chest', 'coffin', 'cupboard', 'safe', 'fridge', 'bin', 'lockers', 'space-locker'];
const KEYS_WHEN_NEW = ['id', 'name', 'text', 'in'];

/** Nothing, unless the thing is still as it was added. */
export function traitsByName(
  data: WorldData,
  thing: ThingData,
  name: string,
  findIcon: IconFinder,
): Partial<ThingData> {
  const isNew =
    thing.name === NEW_THING_NAME &&
    Object.entries(thing).every(([key, value]) => value === undefined || KEYS_WHEN_NEW.includes(key));
  if (!isNew) return {};
  const head = headsOf(name).at(-1) ?? '';
  if (LIGHTS.includes(head)) return { light: true, ...(head === 'torch' && { art: 'flashlight' }) };
  const prop = propByName(name);
  const isInRoom = data.rooms.some(({ id }) => String(id) === String(thing.in));
  // What has a picture as an item may well be meant as one, and so may a "jar of honey".
  if (!prop || !isInRoom || name.includes(' of ') || iconByName(name) || findIcon(name)) return {};
  const article = /^(?:an?|the) /i.test(name) ? '' : /^[aeiou]/i.test(name) ? 'an ' : 'a ';
  return {
    fixed: true,
    here: /[^s]s$/.test(name) ? `There are ${name} here.` : `There is ${article}${name} here.`,
    ...(WITH_LIDS.includes(prop) && { container: true, open: false }),
  };
}
