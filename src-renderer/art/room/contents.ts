// What is in or on a thing is drawn on its ledge, and so on for what those hold.
import type { Icon } from '../../../src-main/engine/adventure/model/artNames';
import type { ItemView, ThingView } from '../../../src-main/engine/adventure/view/view';
import { at, both, crease, oval, shade, solid, type Drawing } from '../drawing/shapes';
import { drawIcon, ICON_SIZE } from '../icons';
import type { Ledge } from '../props/ledges';
import type { Sprite } from './sprite';
import { standing } from './placement';

/** The side of an item's square where it lies on the floor. */
export const ITEM = 62;
/** Its side on a ledge with room to spare, in the measure of the holder's drawing. */
const HELD = 44;
/** The share of a peeping thing that is below the rim. */
const SUNK = 0.22;

/** An item that stands on the origin. */
export const drawItem = (item: ItemView): Drawing => [at(-ITEM / 2, -ITEM, drawIcon(item), ITEM / ICON_SIZE)];

// prettier-ignore
const FLAT_ICONS: ReadonlySet<Icon> = new Set([
  'axe', 'bone', 'book', 'cloak', 'dagger', 'feather', 'fish', 'flute', 'gloves', 'hammer', 'key', 'keycard', 'label',
  'letter', 'map', 'paper', 'pencil', 'screwdriver', 'shield', 'sock', 'spanner', 'spoon', 'sticker', 'sword',
  'tarnished-tray', 'tray', 'wand', 'worm',
]);

/** An item on the floor with its shadow: lying down, if it is one that could not stand. */
export function drawItemOnFloor(item: ItemView): Drawing {
  if (!FLAT_ICONS.has(item.icon) || item.picture || item.contents.length > 0)
    return [shade(oval(0, -6, 22, 6), 0.4), ...drawItem(item)];
  const turned = at(0, 0, [at(0, ITEM / 2, drawItem(item))], 1.15, 24);
  return [shade(oval(0, -19, 33, 17), 0.3), { ...at(0, -22, [turned]), foreshortened: 0.58 }];
}

export const ledgeOfItem = ({ holder }: ItemView): Ledge =>
  holder === 'container' ? { y: -36, width: 60, hold: 'peep' } : { y: -30, width: 66, hold: 'stand' };

/** The player, from behind and from the waist up. */
const PASSENGER: Drawing = [
  solid('blue', 'M-15-40Q-24-20-26 0H26Q24-20 15-40Z'),
  ...both(crease('M9-22L13-2')),
  solid('wood', oval(0, -53, 15)),
  solid('blue', 'M-17-42Q0-48 17-42Q12-24 0-20Q-12-24-17-42Z'),
];

/** The sprites of all that a thing holds, to be drawn straight after its own. */
export function contentsOf(
  holder: Sprite,
  thing: ThingView,
  ledge: Ledge,
  places: ReadonlyMap<string, number>,
): Sprite[] {
  const line = holder.y + ledge.y * holder.scale;
  const placeOf = ({ id }: ItemView): number => (places.get(id) ?? 0) + (thing.aboard === undefined ? 0 : 1);
  // An odd number of places, filled from the middle outwards. A vehicle keeps the middle one for the player.
  const count = Math.max(1, ...thing.contents.map((item) => placeOf(item) + 1)) | 1;
  const step = Math.min(HELD * 0.95, ledge.width / Math.max(count - 0.6, 1)) * holder.scale;
  const side = ledge.hold === 'hang' ? ITEM * holder.scale : Math.min(HELD * holder.scale, Math.max(step * 1.3, 20));
  const foot = line + side * { stand: 0.06, peep: SUNK, hang: 0.92 }[ledge.hold];

  const held = thing.contents
    .toSorted((a, b) => placeOf(b) - placeOf(a))
    .flatMap((item) => {
      const place = placeOf(item);
      const x = holder.x + Math.ceil(place / 2) * step * (place % 2 ? 1 : -1);
      const { box, ...placement } = standing(x, foot, { width: ITEM, height: ITEM }, side / ITEM);
      const width = Math.min(side, step);
      const sprite: Sprite = {
        key: `noun ${item.id} in ${thing.id}`,
        layer: holder.layer,
        drawing: drawItem(item),
        noun: item,
        rim: ledge.hold === 'peep' ? line : undefined,
        ...placement,
        box: { ...box, x: x - width / 2, width, height: ledge.hold === 'peep' ? line - box.y : side },
      };
      return [sprite, ...contentsOf(sprite, item, ledgeOfItem(item), places)];
    });
  if (!thing.aboard) return held;
  const seat = standing(holder.x, line, { width: 52, height: 68 }, holder.scale);
  return [...held, { key: `passenger ${thing.id}`, layer: holder.layer, drawing: PASSENGER, ...seat }];
}
