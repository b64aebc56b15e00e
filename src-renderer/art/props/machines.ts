// Things that work: fires and wheels.
import { flame, sparkles, steam } from '../drawing/motifs';
import type { Colour, Drawing } from '../drawing/shapes';
import {
  arch,
  at,
  both,
  box,
  cog,
  crease,
  gleam,
  glow,
  joint,
  line,
  oval,
  part,
  puff,
  repeat,
  rod,
  shade,
  solid,
  wash,
} from '../drawing/shapes';
import type { PropArt } from './propArt';

const logs: Drawing = [rod('wood-dark', 7, 'M-24-5L22-13'), rod('wood', 7, 'M-22-13L24-5')];

function wheel(x: number, y: number, radius: number, colour: Colour, turn: number): Drawing {
  const spokes = `M${-radius * 0.55} 0H${radius * 0.55}M0 ${-radius * 0.55}V${radius * 0.55}`;
  return [
    at(
      x,
      y,
      [
        solid(colour, cog(0, 0, radius, Math.round(radius / 3.6))),
        solid('coal', oval(0, 0, radius * 0.56)),
        rod(colour, 4, spokes),
        solid('steel', oval(0, 0, 5)),
      ],
      1,
      turn,
    ),
  ];
}

const pan = (x: number, y: number): Drawing => [
  line(`M${x - 20} ${y + 52}L${x} ${y}L${x + 20} ${y + 52}`, 'gold'),
  solid('gold', `M${x - 23} ${y + 52}h46q-4 12-23 12t-23-12Z`),
];

const telescope = (tilt: number, aimed: boolean): Drawing => [
  part('tripod', rod('wood', 4, 'M0-80L-34 0M0-80L34 0M0-80V-8M-20-32H20')),
  joint(0, -96, tilt, [
    solid('copper', box(-62, -5, 30, 10, 2)),
    solid('gold', box(-38, -9, 50, 18, 2)),
    solid('gold', box(6, -12, 48, 24, 2)),
    solid('copper', box(50, -15, 10, 30, 3), box(4, -13, 5, 26, 2)),
    solid('water', oval(60, 0, 3.5, 12)),
    gleam('M-32-4H0M12-6H44'),
    ...(aimed ? [glow('moon', 64, 0, 36, 0.9), sparkles('white', [66, 0, 10])] : []),
  ]),
  solid('iron', oval(0, -84, 7)),
];

export const MACHINES = {
  anvil: {
    mounting: 'floor',
    width: 92,
    height: 74,
    draw: (struck) => [
      solid('wood', 'M-28 0L-24-28H24L28 0Z'),
      crease('M-12-24V-4M8-22V-2'),
      solid('iron', 'M-46-64H40V-54Q14-52 14-40L24-28H-22L-12-40Q-12-50-22-51Q-38-52-46-64Z'),
      gleam('M-30-61H34'),
      ...(struck
        ? [glow('flame', 4, -68, 40), rod('flame', 4, 'M-12-68H22'), sparkles('glow', [-16, -82, 5], [24, -86, 4])]
        : []),
    ],
  },
  cauldron: {
    mounting: 'floor',
    width: 96,
    height: 88,
    burns: true,
    draw: (lit) => [
      ...logs,
      ...both(rod('iron', 5, 'M26-22L34-1'), rod('iron', 2.5, oval(43, -54, 6))),
      solid('iron', 'M-33-68C-56-40-36-14 0-14S56-40 33-68Z'),
      solid('iron', oval(0, -69, 39, 9)),
      solid(lit ? 'lime' : 'coal', oval(0, -69, 32, 5.5)),
      line('M-32-52Q-34-36-22-28', 'steel', 0.6),
      ...(lit
        ? [
            flame(-14, -3, 0.8),
            flame(12, -2, 0.95),
            glow('lime', 0, -76, 60),
            solid('lime', oval(-12, -74, 5), oval(12, -76, 7)),
            ...steam(-2, -94, 'lime'),
          ]
        : []),
    ],
  },
  coal: {
    clutter: () => [part('shovel', rod('wood-light', 4, 'M24-42L42-84m-6-3l12 5'))],
    mounting: 'back',
    width: 116,
    height: 88,
    maxScale: 1.4,
    central: true,
    draw: () => [
      solid('coal', 'M-58 0L-50-16L-38-22L-30-40L-16-46L-6-60L10-56L18-42L32-36L40-18L52-14L58 0Z'),
      line('M-38-22l12 4l4 14M-16-46l8 12l14-4l12-4M-8-34l-6 14l12 10l14-8l-6-20M40-18l-14 2l-4 12'),
      wash('steel', 'M-28-37l10-5l2 8ZM-4-56l11 2l-7 7ZM18-38l11 4l-8 5ZM-46-14l8-4l3 7ZM-8-20l10-5l1 9Z', 0.55),
    ],
  },
  fireplace: {
    mounting: 'back',
    width: 144,
    height: 212,
    burns: true,
    draw: (lit) => [
      solid('stone', 'M-56-116L-40-212H40L56-116Z'),
      crease('M-52-140H52M-48-164H48M-44-188H44M-14-116v-24M20-140v-24M-18-164v-24M12-188v-24'),
      solid('stone-light', box(-64, -110, 128, 106)),
      crease('M-64-32H64M-64-58H64M-64-84H64M-22-110l6 20M22-110l-6 20'),
      solid('ink', 'M-44-4V-62Q-44-92 0-92T44-62V-4Z'),
      solid('wood', box(-72, -120, 144, 12, 2)),
      solid('stone', box(-70, -7, 140, 8, 2)),
      at(0, -5, logs),
      ...(lit
        ? [glow('flame', 0, -30, 170, 0.55), flame(-17, -14, 1.2), flame(17, -14, 1.3), flame(0, -12, 1.9)]
        : [wash('stone', puff(0, -9, 30, 4), 0.8)]),
    ],
  },
  forge: {
    mounting: 'back',
    width: 128,
    height: 214,
    burns: true,
    draw: (roaring) => [
      shade(box(-48, -116, 96, 60), 0.7),
      ...both(rod('iron', 4, 'M50-60V-116')),
      solid('iron', 'M-60-112L-20-164V-420H20V-164L60-112Z'),
      wash(
        'steel',
        repeat(7, (i) => oval(-45 + i * 15, -119, 1.8)),
      ),
      solid(roaring ? 'copper' : 'stone', box(-58, -54, 116, 54)),
      crease('M-58-36H58M-58-18H58M-34-54v18M30-54v18M-42-18v18M40-18v18'),
      solid('ink', arch(0, 0, 40, 36)),
      solid(roaring ? 'red' : 'stone-dark', puff(0, -62, 40, 9, 10)),
      solid('stone', box(-64, -61, 128, 9, 2)),
      ...(roaring
        ? [glow('flame', 0, -68, 150, 0.7), flame(-16, -62, 1.1), flame(12, -62, 1.5), flame(0, -2, 0.8)]
        : []),
    ],
  },
  gears: {
    mounting: 'wall',
    width: 128,
    height: 124,
    draw: (turning) => [
      ...wheel(34, -92, 30, 'steel', turning ? 30 : 8),
      ...wheel(-20, -48, 45, 'copper', turning ? 40 : 0),
      ...wheel(42, -28, 23, 'gold', turning ? 50 : 14),
      ...(turning ? [line('M-66-74Q-56-98-32-102m-7-5l7 5l-6 6', 'glow')] : []),
    ],
  },
  lever: {
    mounting: 'floor',
    width: 68,
    height: 88,
    draw: (pulled) => [
      joint(0, -14, pulled ? 28 : -28, [rod('steel', 4, 'M0 0V-62'), solid('red', oval(0, -66, 8))]),
      solid('iron', 'M-24-8C-24-38 24-38 24-8Z'),
      solid('gold', oval(0, -17, 4)),
      solid('stone', box(-32, -9, 64, 9, 2)),
    ],
  },
  scales: {
    mounting: 'floor',
    width: 132,
    height: 128,
    maxScale: 1.3,
    draw: (tipped) => {
      const dip = tipped ? 14 : -8;
      return [
        solid('copper', 'M-26 0Q-6-8-4-24V-112H4V-24Q6-8 26 0Z'),
        ...pan(-43, -104 + dip),
        ...pan(43, -104 - dip),
        solid('iron', `M33 ${-52 - dip}l3-16h14l3 16Z`),
        rod('gold', 4, `M-45 ${-104 + dip}L45 ${-104 - dip}`),
        solid('gold', oval(0, -104, 6), 'M0-128L5-112H-5Z'),
      ];
    },
  },
  telescope: {
    mounting: 'floor',
    width: 124,
    height: 152,
    maxScale: 1.4,
    central: true,
    draw: (aimed) => telescope(aimed ? -10 : -22, aimed),
    poses: { drooping: telescope(18, false) },
  },
  winch: {
    mounting: 'floor',
    width: 112,
    height: 96,
    draw: (wound) => [
      rod('wood-light', 2.5, 'M-10-60V-480'),
      ...both(solid('wood-dark', 'M26 0L33-66H43L50 0Z')),
      solid('wood', box(-33, -62, 66, 26, 3)),
      rod(
        'wood-light',
        3,
        repeat(wound ? 9 : 4, (i) => `M${(wound ? -26 : -12) + i * 6.5} -64v30`),
      ),
      rod('iron', 4, wound ? 'M44-49H52V-76H60' : 'M44-49H52V-22H60'),
      solid('iron', box(-48, -68, 7, 38, 2)),
      solid('wood', box(-54, -8, 108, 8, 2)),
    ],
  },
} satisfies Record<string, PropArt>;
