import { candle, flask, sparkles } from '../drawing/motifs';
import type { Colour, Drawing } from '../drawing/shapes';
import {
  arch,
  at,
  both,
  box,
  crease,
  gleam,
  glow,
  line,
  oval,
  part,
  polygon,
  puff,
  repeat,
  rod,
  seededRandom,
  shade,
  solid,
  wash,
} from '../drawing/shapes';
import type { PropArt } from './propArt';

const barrel: Drawing = [
  solid('wood', 'M-21 0Q-32-32-21-64H21Q32-32 21 0Z'),
  crease('M-9 0Q-14-32-9-64M9 0Q14-32 9-64'),
  rod('iron', 3, 'M-24-14Q0-10 24-14M-24-50Q0-46 24-50'),
  solid('wood-light', oval(0, -64, 21, 4)),
];

const crate: Drawing = [
  solid('wood-light', box(-27, -52, 54, 52)),
  solid('wood', box(-20, -45, 40, 38)),
  crease('M-7-45v38M7-45v38'),
  solid('wood-light', 'M-20-7V-15L13-45H20V-37L-13-7Z'),
];

function books(variant: number): Drawing {
  const random = seededRandom(`books ${variant}`);
  const bindings: Colour[] = ['red', 'teal', 'wood-light', 'blue', 'plaster'];
  const spines = bindings.map(() => '');
  for (let shelf = 0; shelf < 5; shelf++) {
    for (let x = -46; x < 38;) {
      const [width, height] = [6 + random() * 4, 19 + random() * 9];
      if (random() > 0.08)
        spines[Math.floor(random() * bindings.length)] += box(x, -14 - shelf * 35 - height, width, height);
      x += width;
    }
  }
  return [...bindings.map((colour, i) => wash(colour, spines[i])), line(spines.join(''), 'ink', 0.8, 1.2)];
}

const bearskin: Drawing = [
  solid('wood', puff(-52, -52, 22, 8, 7), puff(70, -52, 24, 8, 7), puff(-66, -3, 28, 9, 7), puff(86, -3, 28, 9, 7)),
  solid('wood', puff(10, -27, 90, 25, 24)),
  crease('M-20-34l14 2M10-26l16 2M36-36l14 2M50-24l12 2M-30-22l12 1'),
  solid('wood', oval(-96, -46, 7), oval(-68, -48, 7)),
  solid('wood', oval(-82, -30, 22, 19)),
  solid('wood-light', oval(-86, -22, 11, 8)),
  wash('ink', oval(-87, -25, 4, 2.6) + oval(-92, -35, 2) + oval(-76, -35, 2)),
];

const cup = (x: number, y: number): string => `M${x - 8} ${y - 10}h16q0 10-8 10t-8-10Zm16 1q7 2-1 6`;

const candelabra = (fire: Colour, height: number): Drawing => [
  rod('gold', 3.5, 'M0-112V-10M-22-104Q-22-82 0-86Q22-82 22-104'),
  solid('gold', 'M-18 0Q-4-6 0-18Q4-6 18 0Z', oval(0, -56, 5, 7)),
  candle(-22, -104, height, fire),
  candle(22, -104, height, fire),
  candle(0, -112, height + 3, fire),
];

const legs = (half: number, height: number): Drawing =>
  both(solid('wood-dark', `M${half - 10} ${-height}h10l-2 ${height}h-6Z`));

export const FURNITURE = {
  banquet: {
    mounting: 'floor',
    width: 280,
    height: 100,
    central: true,
    draw: (uncovered) => [
      solid('wood-dark', box(-126, -30, 10, 30), box(116, -30, 10, 30), box(-5, -30, 10, 30)),
      solid('white', `M-128-66H128L140-52V-24${repeat(7, () => 'q-20 10-40 0')}V-52Z`),
      crease('M-140-52H140M-100-46v20M-60-46v20M60-46v20M100-46v20'),
      solid('red', 'M-26-66H26L30-52V-22L0-12L-30-22V-52Z'),
      solid('steel', oval(0, -60, 34, 5)),
      ...(uncovered ? [wash('wood', oval(0, -61, 20, 2.5))] : []),
      at(uncovered ? 62 : 0, -61, [
        solid('steel', oval(0, -30, 4)),
        solid('steel', 'M-26 0C-26-37 26-37 26 0Z'),
        gleam('M-17-8Q-15-19-6-22'),
      ]),
      part('goblet', solid('gold', 'M-58-80h14q0 10-5 11v7l4 3h-12l4-3v-7q-5-1-5-11Z')),
      ...both(part('candles', solid('gold', 'M96-59l5-10h6l5 10Z'), candle(104, -68, 20))),
    ],
  },
  barrels: {
    mounting: 'back',
    width: 112,
    height: 124,
    draw: () => [at(-28, 0, barrel), at(28, 0, barrel), at(0, -62, barrel, 0.9)],
  },
  bearskin: {
    mounting: 'flat',
    width: 220,
    height: 56,
    central: true,
    draw: () => bearskin,
    poses: { hiding: [...bearskin, solid('wood', 'M2-24Q22-62 48-24'), sparkles('white', [30, -10, 6])] },
  },
  bed: {
    mounting: 'back',
    width: 164,
    height: 168,
    draw: () => [
      solid('wine', box(-74, -150, 148, 110)),
      shade(box(-74, -150, 148, 110), 0.35),
      solid('white', box(-74, -54, 148, 26, 6)),
      solid('white', 'M-70-54Q-74-76-54-72Q-30-74-34-54Z'),
      solid('blue', 'M-36-58Q20-68 74-56V-14Q20-6-36-14Z'),
      sparkles('gold', [-14, -36, 6], [18, -42, 6], [50, -34, 6]),
      solid('wood', box(-76, -28, 40, 14)),
      ...both(rod('wood', 6, 'M76-2V-156'), solid('red', 'M46-152H76V-84Q52-104 46-152Z')),
      solid('red', `M-82-166H82V-148${repeat(6, () => 'q-13.66 14-27.33 0')}Z`),
      line('M-80-158H80', 'gold'),
    ],
  },
  bookcase: {
    mounting: 'back',
    width: 112,
    height: 200,
    paired: true,
    draw: (moved, variant) => [
      ...(moved ? [solid('ink', box(-20, -180, 82, 178))] : []),
      at(moved ? -12 : 0, 0, [
        solid('wood', box(-54, -192, 108, 192)),
        solid('ink', box(-47, -185, 94, 172)),
        ...books(variant),
        solid(
          'wood',
          repeat(4, (i) => box(-48, -49 - i * 35, 96, 5)),
        ),
        solid('wood-light', box(-58, -200, 116, 10, 2)),
      ]),
    ],
  },
  candelabra: {
    mounting: 'back',
    width: 60,
    height: 148,
    paired: true,
    draw: () => [glow('glow', 0, -124, 120, 0.4), ...candelabra('flame', 18)],
    poses: { haunted: [glow('water', 0, -116, 120, 0.4), ...candelabra('water', 8)] },
  },
  chest: {
    opens: true,
    mounting: 'floor',
    width: 92,
    height: 76,
    draw: (open) => [
      ...(open
        ? [
            solid('wood', 'M-42-38L-46-76H46L42-38Z'),
            solid('wine', 'M-36-40L-39-70H39L36-40Z'),
            glow('glow', 0, -42, 50, 0.5),
            solid('ink', box(-40, -43, 80, 8)),
          ]
        : [
            solid('wood', 'M-44-36C-44-70-30-66 0-66S44-70 44-36Z'),
            crease('M-42-52H42'),
            rod('gold', 4, 'M-28-38V-64M28-38V-64'),
          ]),
      solid('wood', box(-44, -37, 88, 37, 2)),
      crease('M-44-24H44M-44-12H44'),
      rod('gold', 4, 'M-28-3V-34M28-3V-34'),
      solid('gold', box(-7, -42, 14, 18, 3)),
      line('M0-35v5'),
    ],
  },
  clock: {
    mounting: 'back',
    width: 64,
    height: 196,
    draw: (going) => [
      solid('wood', box(-22, -136, 44, 120)),
      solid('coal', arch(0, -36, 28, 90)),
      at(0, -122, [rod('gold', 1.5, 'M0 0V60'), solid('gold', oval(0, 66, 8))], 1, going ? 7 : 0),
      solid('wood', box(-29, -26, 58, 26, 2), arch(0, -130, 60, 66)),
      solid('parchment', oval(0, -158, 21)),
      line('M0-176v3M0-140v-3M-18-158h3M18-158h-3', 'wood-dark'),
      line(going ? 'M0-172V-158V-148' : 'M-2-173L0-158L0.5-147'),
    ],
  },
  coffin: {
    opens: true,
    mounting: 'back',
    width: 84,
    height: 172,
    draw: (open) => {
      const shape = (k: number): string =>
        polygon(
          [-20 * k, -86 - 84 * k],
          [20 * k, -86 - 84 * k],
          [38 * k, -86 - 38 * k],
          [22 * k, -86 + 86 * k],
          [-22 * k, -86 + 86 * k],
          [-38 * k, -86 - 38 * k],
        );
      return [
        solid('wood-dark', shape(1)),
        ...(open
          ? [
              solid('red', shape(0.86)),
              crease('M-24-120L14-30M24-120L-14-30M-12-150L22-90M12-150L-22-90'),
              solid('white', box(-14, -150, 28, 18, 6)),
            ]
          : [
              solid('coal', shape(0.86)),
              line(shape(0.72), 'gold', 0.6),
              solid('red', 'M0-116q6-8 20-8q-4 6-2 12q-8-3-10 5q-5-2-8 5q-3-7-8-5q-2-8-10-5q2-6-2-12q14 0 20 8Z'),
            ]),
      ];
    },
  },
  crates: {
    mounting: 'back',
    width: 112,
    height: 100,
    draw: () => [at(-28, 0, crate), at(28, 0, crate), at(-8, -52, crate, 0.9)],
  },
  cupboard: {
    opens: true,
    mounting: 'back',
    width: 100,
    height: 160,
    draw: (open) => [
      solid('wood', box(-44, -152, 88, 146)),
      solid('wood-dark', box(-42, -7, 10, 7), box(32, -7, 10, 7)),
      ...(open
        ? [
            solid('ink', box(-37, -144, 74, 104)),
            rod('wood', 2, 'M-36-110H36M-36-76H36'),
            ...both(solid('wood-light', 'M37-144L54-150V-32L37-40Z')),
          ]
        : both(
            solid('wood-light', box(1, -144, 36, 104)),
            crease(arch(19, -50, 22, 84)),
            solid('gold', oval(6, -90, 2.5)),
          )),
      solid('wood-light', box(-37, -33, 74, 20), box(-50, -160, 100, 10, 2)),
      solid('gold', oval(0, -23, 3)),
    ],
    clutter: (open) => (open ? [flask(-14, -112, 'teal'), flask(16, -78, 'copper')] : []),
  },
  desk: {
    mounting: 'floor',
    width: 132,
    height: 102,
    draw: (open) => [
      ...both(
        solid('wood', box(26, -54, 36, 54)),
        crease('M26-36h36M26-18h36'),
        wash('gold', oval(44, -45, 2.4) + oval(44, -27, 2.4) + oval(44, -9, 2.4)),
      ),
      solid(open ? 'ink' : 'wood-dark', box(-26, -54, 52, 14)),
      ...(open ? [solid('wood-light', box(-29, -46, 58, 14))] : []),
      solid('wood-light', box(-66, -62, 132, 9, 2)),
    ],
    clutter: () => [
      part('cups', solid('white', cup(-24, -62), cup(-22, -71), cup(-4, -62)), solid('rose', cup(16, -62))),
      part('quill', solid('white', 'M42-70Q42-94 58-100Q56-80 42-70Z'), solid('night', box(35, -71, 13, 9, 2))),
      part('candles', candle(-48, -62, 22)),
    ],
  },
  lectern: {
    mounting: 'floor',
    width: 76,
    height: 112,
    draw: (woken) => [
      part('lectern', solid('wood', 'M-24 0Q-6-8-6-22V-68H6V-22Q6-8 24 0Z')),
      solid('wood-dark', 'M-34-100H34L40-62H-40Z'),
      solid('plaster', 'M-33-78H33L35-66H-35Z'),
      crease('M-32-73H32M-33-69.5H33'),
      ...both(
        solid('parchment', 'M0-100Q14-110 28-104L33-76Q16-82 0-74Z'),
        crease('M6-96Q14-101 23-98M6-89Q15-94 25-91M6-82Q15-87 26-84'),
      ),
      solid('red', 'M-2-76h6v20l-3-4l-3 4Z'),
      ...(woken ? [glow('glow', 0, -92, 64), sparkles('white', [-14, -116, 6], [16, -120, 4])] : []),
    ],
  },
  rug: {
    mounting: 'flat',
    width: 300,
    height: 56,
    central: true,
    draw: (rolled) =>
      rolled
        ? [solid('wine', 'M-116-54H0L0 0H-150Z'), line('M-110-48H-4M-134-7H-4', 'gold'), rod('red', 14, 'M4-52L6-4')]
        : [
            solid('wine', 'M-116-54H116L150 0H-150Z'),
            line('M-110-48H110L134-7H-134Z', 'gold', 0.8),
            wash('red', 'M0-44L84-28L0-11L-84-28Z'),
            line('M0-38L50-28L0-17L-50-28Z', 'gold', 0.8),
            sparkles('gold', [0, -28, 6], [-102, -27, 6], [102, -27, 6]),
          ],
  },
  table: {
    mounting: 'floor',
    width: 140,
    height: 92,
    draw: () => [rod('wood-dark', 4, 'M-54-18H54'), ...legs(60, 52), solid('wood', box(-70, -58, 140, 11, 2))],
    clutter: () => [
      solid('parchment', 'M-26-58H26V-34L0-26L-26-34Z'),
      part('jug', solid('steel', 'M-54-58Q-60-72-52-78L-55-86H-40Q-34-70-40-58Z')),
      part('apples', solid('red', oval(-6, -70, 6), oval(6, -71, 6))),
      solid('wood-light', 'M-18-68H18Q14-58 0-58T-18-68Z'),
      part('candles', candle(46, -58, 18)),
    ],
  },
  throne: {
    mounting: 'back',
    width: 104,
    height: 176,
    central: true,
    draw: () => [
      solid('stone', box(-52, -12, 104, 12)),
      solid('gold', arch(0, -40, 68, 126)),
      solid('red', arch(0, -50, 50, 102)),
      sparkles('gold', [0, -118, 10]),
      ...both(solid('gold', box(30, -76, 12, 64, 3)), solid('gold', oval(36, -80, 8))),
      solid('gold', box(-30, -42, 60, 14)),
      solid('red', box(-31, -54, 62, 14, 6)),
      solid('gold', oval(0, -169, 7)),
    ],
  },
} satisfies Record<string, PropArt>;
