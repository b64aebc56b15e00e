// The drawing of a thing whose author chose none: one that goes by a word of its name, or else one that fits its use.

import type { Icon, Prop } from '../model/artNames';
import { iconByName, propByName } from './artByName';
import type { ThingData } from './schema';

export function defaultIcon({ name, light, container, surface, open, locked, wearable }: ThingData): Icon {
  const named = iconByName(name);
  if (named) return named;
  if (light) return 'lantern';
  if (container) return (open ?? locked) === undefined ? 'basket' : 'box';
  return surface ? 'tray' : wearable ? 'cloak' : 'bundle';
}

/** Plain scenery stays in the text. What holds things, carries the player or switches has a state to show. */
export function defaultProp({ name, light, container, surface, vehicle, switch: power }: ThingData): Prop | undefined {
  if (!container && !surface && !vehicle && power === undefined) return undefined;
  const named = propByName(name);
  return named ?? (vehicle ? 'cart' : container ? 'chest' : surface ? 'table' : light ? 'lamp' : 'lever');
}
