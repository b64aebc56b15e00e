// What is hung on a wall to be read or looked at.
import { sparkles } from '../drawing/motifs';
import {
  both,
  box,
  fade,
  glow,
  lettering,
  line,
  oval,
  part,
  puff,
  rod,
  shade,
  solid,
  wash,
  type Colour,
  type Drawing,
} from '../drawing/shapes';
import type { PropArt } from './propArt';

const SITTERS: readonly { ground: Colour; dress: Colour; girth: number; finery: Drawing }[] = [
  {
    ground: 'moss',
    dress: 'wine',
    girth: 14,
    finery: [part('pheasant', solid('copper', 'M-8-66Q-6-80 6-72L24-82L12-64Z')), solid('violet', oval(0, -62, 23, 5))],
  },
  {
    ground: 'wine',
    dress: 'teal',
    girth: 9,
    finery: [
      solid('pale', oval(0, -71, 8)),
      part('lapdog', solid('white', puff(10, -17, 11, 8, 7))),
      line('M7-19v1M13-19v1'),
    ],
  },
  {
    ground: 'dusk',
    dress: 'green',
    girth: 11,
    finery: [rod('rose', 4, 'M-14-48C-18-72 18-72 14-48'), part('ear trumpet', solid('gold', 'M11-47L22-64L29-53Z'))],
  },
];

function painting(variant: number): Drawing {
  const { ground, dress, girth, finery } = SITTERS[variant % SITTERS.length];
  return [
    solid('gold', box(-36, -92, 72, 92, 3)),
    solid(ground, box(-28, -84, 56, 76)),
    solid(dress, `M${-girth - 11}-8Q${-girth - 10}-34 0-34T${girth + 11}-8Z`),
    solid('pale', puff(0, -52, girth + 6, 16, 8)),
    solid('white', puff(0, -33, girth + 2, 5, 8)),
    solid('skin', oval(0, -49, girth, 14)),
    line('M-4-51v1M4-51v1M-3-41q3-2 6 0'),
    ...finery,
    ...both(solid('gold', oval(33, -89, 5), oval(33, -3, 5))),
  ];
}

const signboard: Drawing = [
  line('M-24-52L0-74L24-52'),
  solid('iron', oval(0, -73, 3)),
  solid('wood', box(-37, -54, 74, 52, 4)),
  solid('parchment', box(-30, -47, 60, 38, 2)),
];

const sheet: Drawing = [
  solid('parchment', 'M-29-64L30-65L29-12L20-2L-30-3Z'),
  line('M-22-30h18m5 0h21M-22-22h10m5 0h26M-22-14h26', 'wood-dark'),
  solid('iron', oval(0, -58, 3)),
];

const mirror = (glass: Colour, reflection: Drawing = []): Drawing => [
  solid('gold', puff(0, -106, 15, 10, 5)),
  solid('gold', oval(0, -52, 35, 52)),
  solid(glass, oval(0, -52, 28, 45)),
  fade(oval(0, -52, 27, 44), ['white', 0.5], ['blue', 0.5]),
  line('M-20-62L-4-82M-21-50L-12-61', 'white', 0.7, 3),
  ...reflection,
];

export const WALL_PIECES = {
  blackboard: {
    mounting: 'wall',
    width: 132,
    height: 96,
    draw: (wiped) => [
      solid('wood', box(-66, -96, 132, 92, 3)),
      solid('coal', box(-59, -89, 118, 76)),
      wash('white', puff(10, -46, 40, 20), 0.06),
      line(
        wiped
          ? 'M-20-50l14 14l28-34'
          : `M-50-76h22m6 0h8m6-2h8m-8 4h8m6-2h16M-50-62q5-8 9 0t9 0t9 0M-50-48h12m6 0h20M-48-22l14-18l14 18ZM-8-28h14m-4-4l4 4l-4 4${oval(34, -44, 16)}M18-44h32M34-60L44-32`,
        'white',
        0.8,
      ),
      solid('wood-light', box(-68, -8, 136, 7, 2)),
      wash('white', box(30, -12, 12, 4)),
    ],
  },
  chart: {
    mounting: 'wall',
    width: 88,
    height: 92,
    draw: () => [
      solid('parchment', box(-39, -86, 78, 80)),
      line(`${oval(0, -50, 24)}${oval(0, -50, 13)}M-30-50H30M0-80V-20M-28-14h22m6 0h26`, 'wood', 0.9, 1.4),
      wash('gold', oval(0, -50, 6)),
      wash('blue', oval(17, -67, 4) + oval(-11, -43, 3)),
      rod('wood-dark', 4, 'M-42-87H42M-42-5H42'),
    ],
  },
  mirror: {
    mounting: 'wall',
    width: 72,
    height: 116,
    draw: (woken) =>
      woken ? mirror('magic', [glow('magic', 0, -52, 80), sparkles('white', [8, -36, 9])]) : mirror('steel'),
    poses: {
      haunted: mirror('steel', [
        wash('violet', 'M-4-56Q-12-40-15-18H13Q12-40 4-56ZM-12-66L2-88L12-66Z', 0.75),
        wash('white', 'M-6-66H6Q7-54 0-46Q-7-54-6-66Z', 0.8),
        sparkles('glow', [15, -38, 7]),
      ]),
    },
  },
  notice: {
    mounting: 'wall',
    width: 62,
    height: 66,
    draw: () => [...sheet, line('M-16-44H16', 'red', 1, 3)],
    lettered: (words) => [...sheet, lettering('wine', words, 0, -44, 52, 11)],
  },
  plaque: {
    mounting: 'wall',
    width: 64,
    height: 36,
    draw: () => [
      solid('gold', box(-32, -36, 64, 34, 4)),
      line('M-20-27H20M-22-19h18m5 0h21M-14-11H14', 'wood-dark'),
      wash('wood-dark', oval(-27, -31, 1.5) + oval(27, -31, 1.5) + oval(-27, -7, 1.5) + oval(27, -7, 1.5)),
    ],
  },
  portrait: {
    mounting: 'wall',
    width: 76,
    height: 96,
    paired: true,
    draw: (open, variant) =>
      open
        ? [
            solid('stone', box(-32, -88, 64, 84)),
            solid('ink', box(-26, -82, 52, 72)),
            glow('glow', 4, -30, 30, 0.5),
            solid('gold', 'M-32-92L-48-102V10L-32 0Z'),
            solid('wood-dark', 'M-36-86L-44-91V-1L-36-6Z'),
          ]
        : [shade(box(-32, -88, 72, 93, 3)), ...painting(variant)],
    poses: {
      reversed: [
        solid('gold', 'M34-92L-26-102V10L34 0Z'),
        solid('plaster', 'M28-86L-19-93V1L28-6Z'),
        line('M24-62Q4-78-15-66', 'wood-dark'),
        wash('wood', oval(8, -26, 7, 10), 0.3),
        solid('iron', box(30, -80, 8, 12), box(30, -24, 8, 12)),
      ],
    },
  },
  sign: {
    mounting: 'wall',
    width: 74,
    height: 76,
    draw: () => [
      ...signboard,
      line('M-16-38H16', 'red', 1, 3),
      line('M-22-28h18m5 0h21M-22-19h10m5 0h22', 'wood-dark'),
    ],
    lettered: (words) => {
      const [heading, rest] = words.split(/(?<=,) (.*)/);
      const smallPrint = rest
        ? lettering('wood-dark', rest, 0, -19, 54, 7)
        : line('M-22-23h18m5 0h21M-22-16h10m5 0h22', 'wood-dark');
      return [...signboard, lettering('wine', heading, 0, -35, 53, 11), smallPrint];
    },
  },
  slate: {
    mounting: 'wall',
    width: 72,
    height: 76,
    draw: () => [
      line('M-22-58L0-75L22-58'),
      solid('wood-light', box(-36, -60, 72, 58, 3)),
      solid('coal', box(-30, -54, 60, 46)),
      line('M-22-44h16m5 0h22M-22-35h26M-20-20H14l8-3l-8-3H-10M-10-30v14', 'white', 0.8),
    ],
  },
} satisfies Record<string, PropArt>;
