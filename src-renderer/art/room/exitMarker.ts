import type { ExitView } from '../../../src-main/engine/adventure/view/view';
import { BEARINGS, degreesOf } from '../bearings';
import { at, box, line, oval, solid, wash } from '../drawing/shapes';
import type { Sprite } from './sprite';

/** A small sign in place of an exit's drawing, for a room whose author has painted its doors already. */
export function markerOf(sprite: Sprite, { direction, open }: ExitView): Sprite {
  const bearing = BEARINGS[direction];
  const turn = bearing ? degreesOf(bearing) : direction === 'up' || direction === 'in' ? 0 : 180;
  const sign = open
    ? [at(0, 0, [solid('glow', 'M0-14L13 1H5V13H-5V1H-13Z')], 1, turn)]
    : [line('M-6-2C-7-17 7-17 6-2', 'glow', 1, 3), solid('glow', box(-10, -3, 20, 15, 3))];
  const { x, y, width, height } = sprite.box;
  const drawing = [wash('ink', oval(0, 0, 22), 0.7), line(oval(0, 0, 22), 'glow'), ...sign];
  return { ...sprite, x: x + width / 2, y: y + height / 2, scale: 1, drawing, barrier: undefined };
}
