// Each ending is a square whose subject keeps to the middle, since a wide box crops the top and the bottom.
import {
  at,
  both,
  box,
  crease,
  line,
  oval,
  polygon,
  repeat,
  rod,
  seededRandom,
  shade,
  solid,
  star,
  wash,
  type Stroke,
} from '../drawing/shapes';
import { brightEyes, happyEyes, head } from '../figures/faces';

export const ENDING_SIZE = 800;
export const SKY = box(0, 0, ENDING_SIZE, 520);

/** Someone walking away from us. */
export function traveller(x: number, y: number, size: number): Stroke {
  const strokes = [
    shade(oval(0, 0, 30, 6), 0.35),
    ...both(rod('wood-dark', 7, 'M8-20V-3')),
    solid('blue', 'M-15-74Q-26-44-30-16Q0-8 30-16Q26-44 15-74Z'),
    crease('M-8-56L-13-16M8-56L13-16'),
    solid('wood', oval(0, -88, 16)),
    solid('blue', 'M-17-76Q0-82 17-76Q12-58 0-54Q-12-58-17-76Z'),
  ];
  return at(x, y, strokes, size);
}

export const rays = (x: number, y: number): Stroke =>
  wash(
    'white',
    repeat(12, (i) =>
      polygon(
        [x, y],
        ...[0, 0.22].map((d): [number, number] => [
          x + Math.cos(i * 0.524 + d) * 800,
          y + Math.sin(i * 0.524 + d) * 800,
        ]),
      ),
    ),
    0.13,
  );

/** The same traveller, coming towards us. */
export function travellerFacing(x: number, y: number, size: number, isGlad: boolean): Stroke {
  const face = [
    solid('blue', 'M-29 20C-40-14-18-36 0-42C18-36 40-14 29 20Q0 36-29 20Z'),
    head('skin'),
    solid('wood', 'M-23 10C-32-36 32-36 23 10Q18-16 0-15T-23 10Z'),
    ...(isGlad ? happyEyes : [...brightEyes, ...both(line('M4-10L14-6'))]),
    isGlad ? solid('wine', 'M-8 10Q0 13 8 10Q0 22-8 10Z') : line('M-6 16Q0 11 6 16'),
  ];
  const strokes = [
    shade(oval(0, 0, 30, 6), 0.35),
    solid('blue', 'M-16-74Q-28-44-31-14Q0-8 31-14Q28-44 16-74Z'),
    ...both(rod('wood-dark', 7, 'M7-26L8-3')),
    solid('sand', 'M-8-72H8L14-24H-14Z'),
    line('M-11-42H11', 'wood-dark', 1, 4),
    ...both(solid('skin', oval(21, -40, 5))),
    solid('gold', oval(0, -69, 3)),
    at(0, -89, face, 0.72),
  ];
  return at(x, y, strokes, size);
}

export function meadow(): Stroke {
  const random = seededRandom('meadow');
  const flowers = (): string =>
    repeat(18, (i) => star((i % 2 ? 600 : 0) + random() * 210, 540 + random() * 250, 7, 5, 0.55));
  return at(0, 0, [wash('white', flowers()), wash('rose', flowers()), wash('glow', flowers())]);
}
