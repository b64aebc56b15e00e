import type { Light } from '../../../src-main/engine/adventure/model/artNames';
import { box, fade, glow, oval, puff, repeat, star, wash, type Drawing } from '../drawing/shapes';
import type { RandomSource } from './surfaces';
import { FLOOR, type Viewport } from './viewport';

export const isNight = (light: Light): boolean => light !== 'day' && light !== 'dawn' && light !== 'sunset';

export function hills({ width }: Viewport, y: number, random: RandomSource): string {
  const hill = (i: number): string =>
    `Q${((i + 0.5) * width) / 7} ${y - 10 - random() * 46} ${((i + 1) * width) / 7} ${y}`;
  return `M0 ${FLOOR}V${y}${repeat(7, hill)}V${FLOOR}Z`;
}

export const starField = ({ width, top }: Viewport, random: RandomSource, count = 60): string =>
  repeat(count, () => star(random() * width, top + random() * (170 - top), 1.2 + random() ** 3 * 4));

/** Down to the horizon, with nothing on it. */
export function openSky(viewport: Viewport, random: RandomSource, light: Light): Drawing {
  const { width, top } = viewport;
  const whole = box(0, top, width, FLOOR - top);
  const clouds = repeat(5, (i) => puff((i + random()) * (width / 5), 30 + random() * 90, 60 + random() * 40, 12, 11));
  if (light === 'day') return [fade(whole, ['blue', 1], ['sky', 1], ['parchment', 1]), wash('white', clouds, 0.7)];
  if (light === 'dawn') {
    const x = viewport.along(0.95);
    return [
      fade(whole, ['blue', 1], ['rose', 1], ['glow', 1], ['glow', 1]),
      glow('glow', x, 160, 420, 1),
      wash('white', oval(x, 160, 46)),
      wash('white', clouds, 0.5),
    ];
  }
  if (light === 'sunset') {
    const x = viewport.along(0.8);
    return [
      fade(whole, ['dusk', 1], ['rose', 1], ['flame', 1], ['glow', 1]),
      glow('glow', x, 140, 170, 0.9),
      wash('white', oval(x, 140, 24), 0.9),
      wash('wine', clouds, 0.25),
    ];
  }
  return [
    fade(whole, ['night', 1], ['dusk', 1], [light === 'magic' ? 'magic' : 'blue', 1]),
    wash('white', starField(viewport, random), 0.85),
    wash('moon', clouds, 0.12),
  ];
}

export function skyAndHills(viewport: Viewport, random: RandomSource, light: Light): Drawing {
  const day = light === 'day' || light === 'dawn';
  return [
    ...openSky(viewport, random, light),
    wash(day ? 'teal' : 'dusk', hills(viewport, 176, random), day ? 0.5 : 1),
    wash(day ? 'moss' : 'night', hills(viewport, 200, random)),
  ];
}
