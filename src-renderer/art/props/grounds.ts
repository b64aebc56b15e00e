// What stands out of doors, or in a glasshouse.
import { sparkles } from '../drawing/motifs';
import type { Drawing } from '../drawing/shapes';
import {
  arch,
  at,
  both,
  box,
  crease,
  flipped,
  glow,
  line,
  oval,
  part,
  puff,
  recolour,
  repeat,
  rod,
  solid,
  times,
  wash,
} from '../drawing/shapes';
import { LIVING_THINGS } from './livingThings';
import type { PropArt } from './propArt';

const cabbage: Drawing = [
  solid('green', puff(0, -9, 18, 10, 7)),
  solid('lime', oval(0, -15, 11, 10)),
  crease('M-6-22Q2-16-1-6M7-21Q1-18 1-13'),
];

const smokingBoots: Drawing = [
  line('M-7-32q-6-8 0-15t0-14M8-32q6-7 0-13', 'stone-light', 0.6, 3),
  ...both(solid('wood', 'M2 0V-24H13V-10Q23-8 23 0Z'), solid('coal', oval(7.5, -25, 7.5, 3))),
];

const LEATHERS = ['wood', 'wine', 'wood-light', 'wood', 'steel', 'moss'] as const;

const pottedStem: Drawing = [
  rod('green', 5, 'M0-40C-12-80 12-96 0-128'),
  solid('green', 'M-3-62Q-20-96-44-80Q-28-56-3-62ZM3-84Q18-114 42-102Q30-78 3-84Z'),
  part('pot', solid('copper', 'M-26-36H26L19 0H-19Z', box(-30, -45, 60, 11, 2))),
  part('marker', solid('parchment', 'M17-45V-56H11V-68H32V-56H22V-45Z')),
];

const trough: Drawing = [solid('wood', 'M-46-25H46L41 0H-41Z'), crease(repeat(5, (i) => `M${i * 15 - 30}-21V-4`))];

const violet = (grown: boolean): Drawing =>
  grown
    ? [
        rod('green', 2, 'M0-24V-50'),
        solid('green', 'M0-30q10-14 20-6q-8 10-20 6Z'),
        solid('magic', puff(0, -56, 13, 13, 5)),
        wash('glow', oval(0, -56, 3)),
      ]
    : [part('violet', wash('magic', oval(0, -28, 3)))];

export const GROUNDS = {
  cabbages: {
    mounting: 'floor',
    width: 140,
    height: 46,
    draw: () => [
      solid('earth', puff(0, -10, 74, 13, 14)),
      ...times(3, (i) => at(i * 38 - 38, -20, cabbage, 0.85)),
      ...times(4, (i) => at(i * 35 - 52, -2, cabbage)),
    ],
  },
  deckchair: {
    mounting: 'floor',
    width: 100,
    height: 92,
    draw: () => [
      rod('wood', 4, 'M-42 0L34-38M44 0L26-62'),
      solid('white', 'M20-88H46Q30-14-20-30H-46Q6-20 20-88Z'),
      line('M27-86Q14-22-34-30M39-86Q26-22-18-29', 'red', 1, 5),
      rod('wood-light', 4, 'M47-90L-12 0M-46-32L24 0M18-89H47'),
    ],
  },
  'giant-flower': {
    mounting: 'floor',
    width: 88,
    height: 168,
    central: true,
    draw: (open) => [
      ...pottedStem,
      ...(open
        ? [
            glow('glow', 0, -140, 76),
            solid('gold', 'M-5-120Q-8-140-26-150H26Q8-140 5-120Z'),
            solid('glow', puff(0, -152, 32, 14, 7)),
            wash('copper', oval(0, -152, 10, 4)),
            sparkles('glow', [-34, -172, 4], [8, -178, 5], [36, -166, 3]),
          ]
        : [
            solid('lime', 'M0-120C-26-128-16-154 0-166C16-154 26-128 0-120Z'),
            crease('M0-164Q-10-142 0-121M0-164Q12-142 4-122'),
          ]),
    ],
    poses: { picked: pottedStem },
  },
  henhouse: {
    mounting: 'back',
    width: 116,
    height: 122,
    draw: () => [
      ...both(solid('wood-dark', box(32, -28, 8, 28))),
      solid('red', 'M-44-26V-80L0-112L44-80V-26Z'),
      crease('M-44-44H44M-44-62H44M-44-80H44'),
      rod('wood-light', 7, 'M-54-76L0-116L54-76'),
      solid('ink', arch(0, -27, 30, 42), oval(0, -90, 6)),
      part('hen', solid('white', oval(0, -36, 11, 9))),
      wash('red', puff(0, -47, 5, 3, 4)),
      wash('gold', 'M-3-36H3L0-31Z'),
      solid('wood-light', 'M-14-27H14L22 0H-22Z'),
      crease('M-16-18H16M-19-9H19'),
    ],
  },
  'hook-tree': {
    mounting: 'back',
    width: 152,
    height: 236,
    draw: (hung) => [
      rod('wood', 6, 'M8-84Q30-104 56-102'),
      ...LIVING_THINGS.tree.draw(false),
      part(
        'pears',
        solid(
          'lime',
          ...[
            [-46, -146],
            [4, -136],
            [44, -164],
          ].map(([x, y]) => `M${x} ${y - 10}c5 0 3 6 6 10c4 9-16 9-12 0c3-4 1-10 6-10Z`),
        ),
      ),
      rod('steel', 2.5, 'M52-102V-88q8 4 2 10q-6 2-7-4'),
      ...(hung
        ? [
            glow('glow', 52, -60, 120, 0.9),
            part('tray', rod('gold', 2.5, oval(52, -80, 7, 6) + oval(52, -38, 7, 6)), solid('gold', oval(52, -59, 21))),
            line(oval(52, -60, 15), 'white', 0.8),
          ]
        : []),
    ],
  },
  'ring-of-boots': {
    mounting: 'flat',
    width: 560,
    height: 130,
    central: true,
    draw: () =>
      [-2.75, -0.4, 3.14, 0, 2.6, 0.54, 2.05, 1.09].map((angle, i) =>
        at(
          Math.cos(angle) * 256,
          Math.sin(angle) * 62 - 62,
          recolour(smokingBoots, (colour) => (colour === 'wood' ? LEATHERS[i % LEATHERS.length] : colour)),
          0.9 + Math.sin(angle) * 0.2,
        ),
      ),
  },
  'smoking-boots': {
    mounting: 'floor',
    width: 104,
    height: 62,
    paired: true,
    draw: (_changed, variant) => {
      const pairs = [at(8, -34, smokingBoots, 0.7), at(-30, -8, smokingBoots, 0.85), at(26, 10, smokingBoots)];
      return variant % 2 ? [flipped(pairs)] : pairs;
    },
  },
  'window-box': {
    mounting: 'wall',
    width: 92,
    height: 136,
    draw: () => [
      solid('stone-light', arch(0, -18, 76, 118)),
      solid('night', arch(0, -22, 58, 104)),
      sparkles('white', [-12, -92, 4], [14, -76, 3], [6, -106, 2]),
      ...trough,
    ],
    clutter: violet,
  },
  'flower-box': { mounting: 'wall', width: 92, height: 34, draw: () => trough, clutter: violet },
} satisfies Record<string, PropArt>;
