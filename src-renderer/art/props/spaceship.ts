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
  puff,
  repeat,
  rod,
  solid,
  star,
  wash,
} from '../drawing/shapes';
import type { Colour, Drawing } from '../drawing/shapes';
import type { PropArt } from './propArt';
import { buttons, ringedPlanet } from './spaceMotifs';

const pod = (x: number, y: number, colour: Colour): Drawing[number] =>
  at(x, y, [
    solid(colour, 'M-30 0L-36-6V-46L-30-52H30L36-46V-6L30 0Z'),
    ...both(solid('iron', box(20, -52, 7, 52))),
    wash('white', box(-12, -34, 24, 14, 2), 0.85),
    crease('M-7-30v6M-3-30v6M3-30v6M7-30v6'),
  ]);

const crystal = (x: number, size: number, turn: number, colour: Colour): Drawing[number] =>
  at(x, 0, [solid(colour, 'M-9 0L-13-62L0-84L13-62L9 0Z'), wash('white', 'M-9 0L-13-62L0-84L-2 0Z', 0.35)], size, turn);

export const SPACESHIP = {
  bunk: {
    mounting: 'back',
    width: 170,
    height: 156,
    draw: () => [
      solid('steel', box(-85, -156, 170, 156, 12)),
      ...[-82, -12].flatMap((y, i) => [
        solid('coal', box(-75, y - 62, 150, 62, 10)),
        glow('glow', -54, y - 46, 36, 0.7),
        solid('white', box(-73, y - 13, 146, 13, 4), box(-70, y - 25, 36, 13, 6)),
        solid(i ? 'flame' : 'blue', `M-32 ${y}v-18q50-8 104 0v18Z`),
      ]),
      rod('gold', 3, `M44 0V-104M66 0V-104${repeat(5, (i) => `M44 ${-14 - i * 19}h22`)}`),
    ],
  },
  'cargo-pods': {
    mounting: 'back',
    width: 150,
    height: 104,
    draw: () => [pod(-38, 0, 'flame'), pod(38, 0, 'steel'), pod(-6, -52, 'blue')],
  },
  crystals: {
    mounting: 'floor',
    width: 96,
    height: 88,
    draw: () => [
      glow('water', 0, -36, 90, 0.55),
      crystal(-14, 0.7, -28, 'magic'),
      crystal(16, 0.75, 24, 'magic'),
      crystal(0, 1.02, -3, 'water'),
      solid('stone-dark', 'M-36 2L-26-12L-4-8L14-14L36 2Z'),
    ],
  },
  'escape-pod': {
    opens: true,
    mounting: 'back',
    width: 140,
    height: 168,
    central: true,
    maxScale: 1.25,
    draw: (open) => [
      ...both(rod('iron', 5, 'M40-34L58-3'), solid('iron', box(46, -5, 24, 5, 2))),
      solid('iron', 'M-20-26H20L27-8H-27Z'),
      solid('white', 'M-62-40C-68-120-34-162 0-162S68-120 62-40Q0-8-62-40Z'),
      solid('flame', 'M-36-142Q0-182 36-142Q0-134-36-142Z', 'M-63-56Q0-28 63-56L62-40Q0-8-62-40Z'),
      solid('iron', oval(0, -88, 36)),
      ...(open
        ? [
            solid('coal', oval(0, -88, 29)),
            glow('glow', 0, -88, 30, 0.9),
            solid('red', box(-12, -100, 24, 38, 8)),
            solid('steel', oval(48, -88, 13, 33)),
          ]
        : [
            solid('steel', oval(0, -88, 30)),
            solid('water', oval(0, -92, 17)),
            gleam('M-9-92q1-8 9-10'),
            rod('red', 3, 'M-9-67H9'),
          ]),
    ],
  },
  hydroponics: {
    mounting: 'back',
    width: 150,
    height: 146,
    draw: (grown) => [
      rod('steel', 4, 'M-70 0V-140M70 0V-140'),
      fade('M-60-136H60L70-52H-70Z', ['magic', 0.7], ['magic', 0.05]),
      solid('pale', box(-75, -146, 150, 11, 4)),
      ...[-46, 0, 46].map((x) =>
        at(
          x,
          -52,
          [
            rod('green', 2, 'M0 0V-44'),
            ...both(solid('green', 'M0-10Q6-28 22-24Q18-8 0-10Z'), solid('lime', 'M0-32Q2-50 16-50Q16-34 0-32Z')),
            ...(grown ? [solid('red', oval(-9, -28, 5), oval(10, -12, 5))] : []),
          ],
          grown ? 1.2 : 0.8,
        ),
      ),
      solid('pale', box(-75, -54, 150, 26, 6)),
      wash('water', box(-62, -45, 124, 8, 4)),
    ],
  },
  'pilot-seat': {
    mounting: 'floor',
    width: 84,
    height: 126,
    draw: () => [
      solid('iron', 'M-7-36H7V-10L28-4V0H-28V-4L-7-10Z'),
      solid('red', 'M-24-104H24L30-46H-30Z', box(-15, -126, 30, 20, 7)),
      line('M-14-103L10-50M14-103L-10-50', 'coal', 1, 5),
      solid('gold', oval(0, -72, 5)),
      solid('wine', box(-33, -50, 66, 16, 7)),
      ...both(rod('iron', 4, 'M34-40V-62'), solid('steel', box(27, -69, 15, 9, 4))),
    ],
  },
  rocket: {
    mounting: 'back',
    width: 120,
    height: 236,
    central: true,
    draw: () => [
      solid('iron', 'M-16-40H16L23-18H-23Z'),
      ...both(solid('red', 'M28-104Q62-70 58 0Q44-34 22-42Z')),
      solid('white', 'M-24-38C-46-110-36-186 0-236C36-186 46-110 24-38Z'),
      solid('red', 'M-25-186Q-16-214 0-236Q16-214 25-186Q0-178-25-186Z', 'M-3-92H3V-8H-3Z'),
      solid('steel', oval(0, -144, 19)),
      solid('water', oval(0, -144, 13)),
      gleam('M-7-144q0-6 6-7'),
    ],
  },
  'sleep-pod': {
    opens: true,
    mounting: 'back',
    width: 92,
    height: 186,
    draw: (open) => [
      solid('iron', 'M-36-22H36L44 0H-44Z'),
      solid('pale', box(-40, -186, 80, 170, 32)),
      solid('dusk', box(-29, -172, 58, 132, 24)),
      solid('blue', box(-18, -160, 36, 20, 8), box(-21, -134, 42, 88, 9)),
      ...(open
        ? [solid('water', 'M34-170Q50-170 47-140V-62Q50-36 34-40Z'), wash('white', puff(-8, -40, 32, 10), 0.6)]
        : [
            wash('water', box(-29, -172, 58, 132, 24), 0.65),
            gleam('M-19-144q0-16 12-19M-19-130v26'),
            wash('white', star(12, -70, 7, 6) + star(-8, -58, 4, 6), 0.8),
          ]),
      ...buttons(-15, -32, 3, !open),
    ],
  },
  'space-locker': {
    opens: true,
    mounting: 'back',
    width: 92,
    height: 152,
    draw: (open) => [
      solid('iron', box(-36, -152, 72, 152, 8)),
      ...(open
        ? [
            solid('ink', box(-29, -144, 58, 134, 4)),
            rod('steel', 3, 'M-28-62H28M-28-112H28'),
            solid('flame', 'M29-144L46-150V-2L29-10Z'),
          ]
        : [
            solid('flame', box(-29, -144, 58, 134, 4)),
            crease('M-16-130H16M-16-123H16M-16-116H16'),
            wash('white', box(-28, -46, 56, 9), 0.85),
            solid('steel', box(12, -92, 10, 26, 3)),
          ]),
    ],
  },
  spacesuit: {
    mounting: 'back',
    width: 88,
    height: 180,
    draw: () => [
      solid('iron', box(-40, -8, 80, 8, 3), box(-29, -140, 58, 60, 8)),
      ...both(
        rod('white', 17, 'M12-72V-24'),
        solid('flame', box(2, -24, 23, 16, 5)),
        rod('white', 13, 'M24-120Q36-106 35-82'),
        solid('flame', oval(35, -73, 8)),
      ),
      solid('white', box(-25, -132, 50, 66, 14)),
      solid('steel', box(-18, -114, 36, 20, 3)),
      ...buttons(-14, -107, 3, true),
      solid('white', oval(0, -153, 26)),
      solid('gold', box(-19, -166, 38, 28, 13)),
      gleam('M-12-154q1-6 8-7'),
    ],
  },
  'star-window': {
    mounting: 'wall',
    width: 164,
    height: 108,
    draw: () => [
      solid('steel', box(-82, -108, 164, 108, 36)),
      solid('night', box(-72, -98, 144, 88, 28)),
      glow('magic', -26, -46, 44, 0.6, 28),
      wash(
        'white',
        star(-50, -72, 4) +
          star(-22, -84, 2) +
          star(-34, -30, 3) +
          star(54, -28, 2.5) +
          star(-56, -44, 2) +
          star(2, -22, 2),
      ),
      ringedPlanet(22, -58, 0.7),
    ],
  },
} satisfies Record<string, PropArt>;
