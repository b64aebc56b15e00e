import { steam } from '../drawing/motifs';
import {
  at,
  both,
  box,
  crease,
  fade,
  gleam,
  glow,
  line,
  oval,
  part,
  puff,
  repeat,
  rod,
  solid,
  star,
  stirring,
  times,
  wash,
} from '../drawing/shapes';
import type { Colour, Drawing } from '../drawing/shapes';
import type { PropArt } from './propArt';

function seating(colour: Colour, seats: number): Drawing {
  const half = seats * 26;
  return [
    ...both(solid('wood-dark', box(half - 2, -10, 9, 10))),
    ...times(seats, (i) => solid(colour, box(i * 52 - half, -88, 52, 54, 13))),
    solid(colour, box(-half - 4, -28, half * 2 + 8, 20, 4)),
    ...times(seats, (i) => solid(colour, box(i * 52 - half, -44, 52, 18, 7))),
    ...both(solid(colour, box(half - 3, -60, 21, 52, 10))),
    at(20 - half, -58, [solid('gold', box(-14, -14, 28, 28, 6))], 1, -14),
  ];
}

export const HOME = {
  armchair: { mounting: 'floor', width: 90, height: 88, draw: () => seating('red', 1) },
  cooker: {
    mounting: 'back',
    width: 84,
    height: 112,
    draw: (on) => [
      solid('white', box(-40, -80, 80, 80, 3)),
      solid(
        'iron',
        box(-42, -84, 84, 6, 2),
        repeat(4, (i) => oval(-24 + i * 16, -69, 3.5)),
      ),
      solid(on ? 'flame' : 'coal', box(-29, -48, 58, 36, 4)),
      rod('steel', 2, 'M-28-56H28'),
      rod('coal', 3, 'M2-101h22'),
      part('saucepan', solid('red', 'M-32-106H2V-90Q2-85-4-85H-26Q-32-85-32-90Z')),
      ...(on ? [glow('glow', 0, -30, 50, 0.7), ...steam(-16, -116)] : [gleam('M-20-24l12-16')]),
    ],
  },
  'floor-lamp': {
    mounting: 'back',
    width: 64,
    height: 164,
    burns: true,
    draw: (on) => [
      ...(on ? [glow('glow', 0, -134, 150, 0.75)] : []),
      rod('wood-dark', 4, 'M0-120V-6'),
      solid('wood-dark', 'M-20 0Q0-16 20 0Z'),
      line('M14-120v18'),
      solid(on ? 'glow' : 'sand', 'M-17-164H17L32-120H-32Z'),
      crease('M-7-162L-13-122M7-162L13-122'),
    ],
  },
  fridge: {
    opens: true,
    mounting: 'back',
    width: 104,
    height: 158,
    draw: (open) => [
      solid('white', box(-38, -158, 76, 158, 9)),
      line('M-38-112H38'),
      rod('steel', 3, 'M-28-140v18'),
      ...(open
        ? [
            solid('sky', box(-31, -106, 62, 98, 3)),
            glow('white', 0, -84, 50, 0.9),
            line('M-30-44H30M-30-78H30', 'white', 1, 3),
            solid('white', 'M36-112L52-116V4L36-2Z'),
          ]
        : [
            rod('steel', 3, 'M-28-100v28'),
            solid('glow', 'M0-94L22-92L20-66L-2-68Z'),
            wash('red', oval(11, -92, 3)),
            wash('teal', star(14, -136, 7, 5, 0.5)),
          ]),
    ],
  },
  'house-window': {
    mounting: 'wall',
    width: 124,
    height: 116,
    draw: (open, _variant, day) => [
      glow(day ? 'white' : 'moon', 0, -58, 110, 0.35),
      solid('white', box(-46, -108, 92, 102)),
      fade(box(-40, -102, 80, 90), [day ? 'sky' : 'night', 1], [day ? 'white' : 'blue', 1]),
      wash('white', day ? puff(-12, -80, 17, 7) : oval(14, -82, 8) + star(-16, -76, 3)),
      wash(day ? 'green' : 'night', 'M-40-12V-30Q-20-46 0-30Q20-40 40-32V-12Z'),
      rod('white', 3, open ? 'M0-102V-70M-40-70H40' : 'M0-102V-12M-40-57H40'),
      solid('white', box(-52, -9, 104, 8, 2)),
      ...both(
        part('curtains', solid('teal', 'M26-111H60V-14H44Q50-40 48-48Q30-70 26-111Z')),
        crease('M42-108Q44-72 53-50'),
        line('M48-47h12', 'gold', 1, 3),
      ),
      rod('wood', 3, 'M-60-112H60'),
    ],
  },
  'pot-plant': {
    mounting: 'back',
    width: 76,
    height: 112,
    draw: () => [
      ...[-36, 36, -17, 19, 0].map((turn, i) =>
        at(
          0,
          -30,
          [
            stirring(
              'sway',
              line('M0 0V-36', 'moss', 1, 3),
              solid(i < 2 ? 'moss' : 'green', 'M0-28C-18-42-12-68 0-80C12-68 18-42 0-28Z'),
              crease('M0-30V-68'),
            ),
          ],
          i < 2 ? 0.8 : 1,
          turn,
        ),
      ),
      solid('copper', 'M-18-28H18L13 0H-13Z', box(-21, -35, 42, 9, 2)),
    ],
  },
  'single-bed': {
    mounting: 'back',
    width: 176,
    height: 88,
    draw: () => [
      solid('wood-light', box(-88, -88, 10, 88, 4), box(78, -62, 10, 62, 4), box(-78, -28, 156, 13)),
      solid('white', box(-78, -46, 156, 19, 5), box(-76, -62, 42, 17, 8)),
      solid('blue', 'M-36-54Q20-60 77-50V-20H-36Z'),
      wash(
        'glow',
        repeat(5, (i) => star(-8 + i * 18, -44 + (i % 2) * 13, 5, 5, 0.5)),
      ),
      solid('sky', box(-40, -55, 17, 36, 4)),
    ],
  },
  sink: {
    mounting: 'back',
    width: 116,
    height: 112,
    draw: (running) => [
      part('tap', rod('steel', 4, 'M16-76V-98Q16-110 4-110T-8-98')),
      ...(running ? [line('M-8-94V-76', 'water', 1, 4)] : []),
      solid('teal', box(-54, -72, 108, 72)),
      crease(box(-47, -44, 44, 37) + box(3, -44, 44, 37)),
      wash('gold', oval(-9, -36, 2.5) + oval(9, -36, 2.5)),
      solid('wood-light', box(-58, -78, 116, 8, 2)),
      solid('white', box(-34, -79, 68, 28, 5)),
    ],
  },
  sofa: { mounting: 'back', width: 194, height: 88, central: true, draw: () => seating('teal', 3) },
  television: {
    mounting: 'back',
    width: 124,
    height: 122,
    draw: (on) => [
      ...(on ? [glow('water', 0, -84, 110, 0.5)] : []),
      ...both(rod('wood-dark', 4, 'M46-12L52 0')),
      solid('wood', box(-62, -40, 124, 29, 3)),
      crease('M0-40v29M-36-26h10M26-26h10'),
      solid('coal', 'M-5-52H5L20-40H-20Z', box(-56, -122, 112, 72, 4)),
      solid(on ? 'sky' : 'night', box(-51, -117, 102, 62)),
      ...(on
        ? [wash('green', 'M-50-56V-74Q-20-96 8-74Q30-84 50-76V-56Z'), wash('glow', oval(28, -100, 9))]
        : [line('M-40-84l20-24M-30-80l12-14', 'white', 0.3)]),
    ],
  },
} satisfies Record<string, PropArt>;
