// The drawing of a thing whose author chose none: one that goes by a word of its name, or else one that fits its use.

import { wordsOf } from '../language/words';
import { ICONS, PROPS, type Icon, type Prop } from '../model/artNames';
import type { ThingData } from './schema';

const ICON_SYNONYMS: Readonly<Record<string, Icon>> = {
  lamp: 'lantern',
  coat: 'cloak',
  coins: 'coin',
  note: 'letter',
  card: 'keycard',
  wrench: 'spanner',
};
const PROP_SYNONYMS: Readonly<Record<string, Prop>> = {
  hook: 'coat-hook',
  peg: 'coat-hook',
  shelf: 'shelves',
  locker: 'lockers',
  oven: 'cooker',
  tv: 'television',
};

/** In "brass key" the last word says what it is, and in "box of matches" the last before "of". */
function byName<Art extends string>(name: string, all: readonly Art[], synonyms: Record<string, Art>): Art | undefined {
  const head = wordsOf(name.split(' of ')[0]).at(-1) ?? '';
  return Object.hasOwn(synonyms, head) ? synonyms[head] : all.find((art) => art === head);
}

export function defaultIcon({ name, light, container, surface, open, locked, wearable }: ThingData): Icon {
  const named = byName(name, ICONS, ICON_SYNONYMS);
  if (named) return named;
  if (light) return 'lantern';
  if (container) return (open ?? locked) === undefined ? 'basket' : 'box';
  return surface ? 'tray' : wearable ? 'cloak' : 'bundle';
}

/** Plain scenery stays in the text. What holds things, carries the player or switches has a state to show. */
export function defaultProp({ name, light, container, surface, vehicle, switch: power }: ThingData): Prop | undefined {
  if (!container && !surface && !vehicle && power === undefined) return undefined;
  const named = byName(name, PROPS, PROP_SYNONYMS);
  return named ?? (vehicle ? 'cart' : container ? 'chest' : surface ? 'table' : light ? 'lamp' : 'lever');
}
