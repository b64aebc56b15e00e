// The icons that look different when open, or when their light is out.
import type { Icon } from '../../../src-main/engine/adventure/model/artNames';
import { box, crease, gleam, line, oval, rod, solid, type Drawing } from '../drawing/shapes';
import { unlitFlashlight } from './modern';

export const OPENED: Partial<Record<Icon, Drawing>> = {
  box: [
    solid('wood-light', 'M8 28L5 4H59L56 28Z'),
    solid('wine', 'M13 27L11 9H53L51 27Z'),
    solid('wood', box(8, 28, 48, 28, 2)),
    line('M16 30V54M48 30V54', 'gold', 1, 3),
    solid('gold', box(27, 28, 10, 10, 2)),
  ],
};

export const UNLIT: Partial<Record<Icon, Drawing>> = {
  candle: [
    rod('gold', 2.5, oval(52, 47, 6)),
    solid('parchment', box(23, 24, 14, 30, 2)),
    crease('M28 25v9'),
    solid('gold', 'M8 51H52Q48 60 30 60T8 51Z'),
    rod('stone', 1, 'M30 23V17'),
  ],
  flashlight: unlitFlashlight,
  lantern: [
    rod('iron', 2, oval(32, 9, 6)),
    solid('dusk', 'M18 23H46L43 53H21Z'),
    gleam('M22 28L23 40'),
    line('M32 51V44', 'stone-light'),
    crease('M25 23L26 53M39 23L38 53'),
    solid('iron', 'M14 24L26 13H38L50 24Z', box(17, 52, 30, 7, 2)),
  ],
  orb: [solid('gold', 'M20 44H44L50 59H14Z'), solid('dusk', oval(32, 28, 21)), gleam('M18 25Q20 15 29 13')],
};
