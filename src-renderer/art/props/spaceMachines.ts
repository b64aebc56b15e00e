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
  repeat,
  rod,
  shade,
  solid,
  star,
  wash,
} from '../drawing/shapes';
import type { PropArt } from './propArt';
import { buttons, screen } from './spaceMotifs';

export const SPACE_MACHINES = {
  antenna: {
    mounting: 'back',
    width: 110,
    height: 164,
    draw: (on) => [
      rod('steel', 5, 'M0-84L-30 0M0-84L30 0M-18-32H18'),
      at(
        0,
        -96,
        [
          solid('pale', 'M-52-20Q0 42 52-20Z'),
          solid('steel', oval(0, -20, 52, 11)),
          rod('iron', 2, 'M-30-20L0-54L30-20'),
          solid(on ? 'lime' : 'red', oval(0, -55, 5)),
          ...(on ? [line('M-11-65q11-9 22 0M-18-73q18-14 36 0', 'lime')] : []),
        ],
        1,
        on ? 24 : -38,
      ),
      solid('iron', oval(0, -84, 8)),
    ],
  },
  console: {
    mounting: 'floor',
    width: 168,
    height: 112,
    central: true,
    burns: true,
    draw: (on) => [
      ...(on ? [glow('water', 0, -84, 120, 0.5)] : []),
      solid('iron', 'M-62-44H62L54 0H-54Z'),
      crease('M-36-28H36M-36-20H36M-36-12H36'),
      solid('iron', 'M-70-66L-64-112H64L70-66Z'),
      ...screen(-58, -106, 66, 34, on, [line('M-52-88h10l5-11l8 21l6-14l4 4h20', 'lime')]),
      ...screen(14, -106, 44, 34, on, [
        line(`${oval(36, -89, 12)}M36-89l9-8`, 'lime'),
        wash('white', oval(31, -85, 2)),
      ]),
      solid('steel', 'M-70-66H70L84-46V-39H-84V-46Z'),
      crease('M-84-46H84'),
      ...buttons(-60, -61, 7, on),
      ...buttons(-65, -53, 7, on),
      rod('coal', 3, 'M38-54v-12M56-54l4-12'),
      solid('red', oval(38, -68, 4.5), oval(60, -68, 4.5)),
    ],
  },
  'food-dispenser': {
    mounting: 'back',
    width: 84,
    height: 150,
    draw: (on) => [
      solid('pale', box(-42, -150, 84, 150, 10)),
      wash('flame', box(-41, -30, 82, 9)),
      ...screen(-30, -138, 60, 28, on, [line('M-10-130v3M10-130v3M-10-121q10 7 20 0', 'lime', 1, 3)]),
      ...buttons(-26, -103, 5, true),
      solid('coal', box(-28, -90, 56, 50, 6)),
      solid('steel', 'M-8-90H8L4-79H-4Z', box(-32, -43, 64, 6, 2)),
      ...(on
        ? [glow('glow', 0, -62, 30, 0.8), line('M0-78v16', 'flame', 1, 3), solid('white', 'M-10-64H10L7-44H-7Z')]
        : []),
    ],
  },
  'fuse-box': {
    opens: true,
    mounting: 'wall',
    width: 84,
    height: 84,
    draw: (open) => [
      rod('iron', 4, 'M-14-10V0M12-10V0'),
      solid('steel', box(-30, -84, 60, 74, 4)),
      ...(open
        ? [
            solid('coal', box(-24, -78, 48, 62)),
            ...buttons(-20, -72, 4, true),
            line('M-16-64C-20-30 4-50 6-20', 'red'),
            line('M-5-64C0-40-18-40-14-20', 'gold'),
            line('M16-64C8-44 20-36 16-20', 'water'),
            solid('steel', 'M30-84L42-78V-4L30-10Z'),
          ]
        : [
            solid('gold', 'M0-70L20-34H-20Z'),
            wash('ink', 'M3-60L-6-47H-1L-3-37L6-51H1Z'),
            rod('iron', 2, 'M24-54v14'),
          ]),
    ],
  },
  keypad: {
    mounting: 'wall',
    width: 44,
    height: 62,
    draw: (on) => [
      glow(on ? 'lime' : 'red', 0, -50, 34, 0.5),
      solid('iron', box(-22, -62, 44, 62, 5)),
      solid(on ? 'lime' : 'red', box(-15, -55, 30, 11, 2)),
      wash(
        'pale',
        repeat(9, (i) => box(-15 + (i % 3) * 11, -38 + Math.floor(i / 3) * 11, 8, 8, 2)),
      ),
    ],
  },
  monitor: {
    mounting: 'wall',
    width: 124,
    height: 84,
    burns: true,
    draw: (on) => [
      ...(on ? [glow('water', 0, -44, 110, 0.45)] : []),
      solid('iron', box(-62, -84, 124, 84, 7)),
      ...screen(-55, -77, 110, 62, on, [
        line(oval(-26, -46, 20, 12), 'water'),
        wash('glow', oval(-26, -46, 6) + oval(-9, -52, 2.5)),
        line('M8-64h38M8-53h26M8-42h34M8-31h16', 'lime', 1, 3),
      ]),
      ...buttons(-20, -10, 4, on),
    ],
  },
  reactor: {
    mounting: 'back',
    width: 136,
    height: 210,
    central: true,
    burns: true,
    draw: (on) => [
      ...(on ? [glow('water', 0, -108, 190, 0.85)] : []),
      ...both(rod('copper', 8, 'M34-182H52Q62-182 62-170V-44Q62-32 50-32'), solid('steel', box(55, -116, 14, 16, 2))),
      solid(on ? 'water' : 'night', box(-34, -170, 68, 124)),
      on
        ? wash('white', 'M0-168C-26-130 16-116-8-84C-14-70-6-56 0-48C26-84-10-100 12-134Q12-154 0-168Z', 0.9)
        : wash('iron', box(-6, -170, 12, 124)),
      gleam('M-25-158v44'),
      rod('steel', 4, 'M-37-130Q0-122 37-130M-37-88Q0-80 37-88'),
      solid('iron', 'M-26-210H26L46-180V-166H-46V-180Z', 'M-46-50H46L58-16V0H-58V-16Z'),
      wash('gold', box(-56, -15, 112, 8)),
      ...buttons(-20, -36, 4, on),
    ],
  },
  teleporter: {
    mounting: 'back',
    width: 124,
    height: 200,
    central: true,
    burns: true,
    draw: (on) => [
      ...both(rod('steel', 6, 'M50-14V-182')),
      solid('iron', 'M-62 0L-54-20H54L62 0Z', 'M-62-200H62L52-178H-52Z'),
      solid(on ? 'white' : 'dusk', oval(0, -20, 44, 8), oval(0, -178, 38, 5)),
      ...(on
        ? [
            glow('water', 0, -100, 130, 0.5),
            fade(box(-40, -176, 80, 156), ['water', 0.8], ['magic', 0.3], ['water', 0.8]),
            wash('white', star(-18, -130, 7) + star(16, -92, 9) + star(-10, -56, 5)),
          ]
        : []),
      ...buttons(-20, -9, 4, on),
    ],
  },
  vent: {
    opens: true,
    mounting: 'wall',
    width: 76,
    height: 60,
    draw: (open) => [
      solid('steel', box(-38, -60, 76, 56, 5)),
      solid('ink', box(-30, -53, 60, 42, 3)),
      open
        ? line(box(-18, -44, 36, 24, 3), 'teal', 0.6)
        : rod(
            'steel',
            3,
            repeat(4, (i) => `M-29 ${-46 + i * 9.5}H29`),
          ),
      shade(oval(-34, -56, 1.6) + oval(34, -56, 1.6) + oval(-34, -8, 1.6) + oval(34, -8, 1.6), 0.7),
    ],
  },
  workbench: {
    mounting: 'back',
    width: 156,
    height: 136,
    draw: () => [
      solid('sand', box(-70, -136, 140, 74, 3)),
      shade(
        repeat(27, (i) => oval(-60 + (i % 9) * 15, -126 + Math.floor(i / 9) * 22, 1.3)),
        0.4,
      ),
      rod('steel', 3, 'M-44-118V-90M-50-126q6 14 12 0M-16-106V-88M44-124l-8 32M36-124l8 32'),
      rod('red', 5, 'M-16-124v16'),
      rod('wood', 4, 'M12-118V-88'),
      solid('iron', box(1, -126, 22, 10, 2), box(-72, -56, 8, 56)),
      solid('red', box(18, -56, 54, 56, 2)),
      crease('M18-38h54M18-20h54'),
      line('M38-46h14M38-29h14M38-11h14', 'steel', 1, 3),
      solid('steel', box(-78, -64, 156, 10, 2)),
    ],
  },
} satisfies Record<string, PropArt>;
