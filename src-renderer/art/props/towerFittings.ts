// What a well-run household keeps in its kitchen, pantry, dining room and library.
import { candle } from '../drawing/motifs';
import type { Drawing } from '../drawing/shapes';
import {
  at,
  both,
  box,
  crease,
  flipped,
  gleam,
  joint,
  lettering,
  line,
  oval,
  part,
  repeat,
  rod,
  solid,
  times,
  wash,
} from '../drawing/shapes';
import { FURNITURE } from './furniture';
import type { PropArt } from './propArt';

const droopingSunflower: Drawing = [
  rod('green', 2.5, 'M0-14C-2-50 2-74 16-62'),
  solid('moss', 'M0-40Q-14-38-12-22Q-2-28 0-40ZM0-32Q13-30 12-17Q2-22 0-32Z'),
  solid('sand', 'M10-58L8-42L14-47L17-39L21-47L27-43L24-59Z'),
  solid('moss', oval(17, -60, 8, 5)),
  solid('copper', 'M-11-16H11L8 0H-8Z'),
];

const JAR_COLOURS = ['teal', 'copper', 'blue', 'wine'] as const;

export const TOWER_FITTINGS = {
  card: {
    mounting: 'wall',
    width: 30,
    height: 22,
    draw: () => [
      solid('white', box(-14, -20, 28, 19, 1)),
      line('M-9-12H9M-9-7H4', 'wood-dark'),
      wash('red', oval(0, -18, 2)),
    ],
  },
  'dish-cover': {
    opens: true,
    mounting: 'floor',
    width: 70,
    height: 40,
    draw: (lifted) => [
      solid('steel', oval(0, -3, 34, 5)),
      wash('wood', oval(0, -4, 20, 2.5)),
      joint(lifted ? 62 : 0, -4, 0, [
        solid('steel', oval(0, -30, 4)),
        solid('steel', 'M-26 0C-26-37 26-37 26 0Z'),
        gleam('M-17-8Q-15-19-6-22'),
      ]),
    ],
  },
  gatepost: {
    mounting: 'back',
    width: 60,
    height: 130,
    draw: () => [
      solid('stone', box(-25, -122, 50, 122)),
      crease(repeat(4, (i) => `M-25 ${-24 - i * 24}h50M${i % 2 ? -8 : 8} ${-24 - i * 24}v24`)),
      wash('green', 'M2-120H20Q22-70 14-26Q10-60 7-74Q4-96 2-120Z', 0.7),
      solid('stone-light', box(-32, -130, 64, 11, 2), box(-30, -9, 60, 9, 2)),
    ],
  },
  'giant-handbell': {
    mounting: 'wall',
    width: 150,
    height: 150,
    central: true,
    draw: () => [
      solid('wood', 'M-5-106Q-5-124-11-134C-16-156 16-156 11-134Q5-124 5-106Z'),
      solid('gold', 'M-76-6Q-50-26-48-62C-46-124 46-124 48-62Q50-26 76-6Q0 8-76-6Z'),
      crease('M-60-22Q0-10 60-22M-47-72Q0-62 47-72'),
      line('M-48-13l10 2m5 1l18 1m6 1h20m6-1l12-1m5-1l12-2', 'wood-dark'),
      gleam('M-36-36Q-36-82-18-94'),
    ],
  },
  'issue-desk': {
    ...FURNITURE.desk,
    clutter: undefined,
    draw: (open) => [
      ...FURNITURE.desk.draw(open),
      part('labels', solid('white', box(34, -66, 30, 4))),
      part('inkwell', solid('night', box(-38, -73, 12, 11, 2))),
      part('date stamp', at(-108, 0, [solid('red', 'M48-62V-68H52V-73C46-84 64-84 58-73V-68H62V-62Z')])),
    ],
  },
  'long-table': {
    mounting: 'floor',
    width: 480,
    height: 70,
    central: true,
    draw: () => [
      solid(
        'wood-dark',
        repeat(5, (i) => box(i * 108 - 221, -30, 10, 30)),
      ),
      solid('white', `M-228-66H228L240-52V-24${repeat(12, () => 'q-20 10-40 0')}V-52Z`),
      crease(`M-240-52H240${repeat(11, (i) => `M${i * 40 - 200}-46v20`)}`),
      part('goblet', solid('gold', 'M-178-80h14q0 10-5 11v7l4 3h-12l4-3v-7q-5-1-5-11Z')),
      part(
        'salt',
        solid('white', 'M210-58l2-16h12l2 16Z'),
        solid('steel', 'M212-74q6-10 12 0Z'),
        lettering('ink', 'S', 218, -66, 8, 7),
      ),
      ...[-20, 130].map((x) => part('candles', solid('gold', `M${x - 8}-59l5-10h6l5 10Z`), candle(x, -68, 20))),
    ],
  },
  pans: {
    mounting: 'wall',
    width: 150,
    height: 72,
    draw: () => [
      rod('iron', 3, 'M-74-68H74'),
      ...[-68, -54, -35, -10, 20, 56].flatMap((x, i) => {
        const radius = 5 + i * 2.7;
        const y = -56 + i * 2 + radius;
        return [rod('iron', 2, `M${x}-68V${y}`), solid('copper', oval(x, y, radius)), crease(oval(x, y, radius * 0.7))];
      }),
    ],
  },
  sunflowers: {
    mounting: 'back',
    width: 160,
    height: 116,
    paired: true,
    draw: (_changed, variant) => [
      ...both(solid('wood-dark', box(62, -38, 8, 38))),
      ...times(4, (i) =>
        at(i * 38 - 57, -44, (i + variant) % 3 ? droopingSunflower : [flipped(droopingSunflower)], 1 - (i % 2) * 0.14),
      ),
      solid('wood', box(-80, -45, 160, 9, 2)),
    ],
  },
  'sunrise-table': {
    mounting: 'wall',
    width: 88,
    height: 92,
    draw: () => {
      const cell = (i: number): [number, number] => [(i % 4) * 18 - 27, Math.floor(i / 4) * 17 - 70];
      return [
        solid('parchment', box(-39, -86, 78, 80)),
        wash(
          'gold',
          repeat(16, (i) => `M${cell(i)[0] - 6} ${cell(i)[1] + 3}c0-10 12-10 12 0Z`),
        ),
        line(
          repeat(9, (i) => `M${cell(i + 7)[0] - 5} ${cell(i + 7)[1] - 6}l10 10m0-10l-10 10`),
          'red',
          1,
          1.6,
        ),
        rod('wood-dark', 4, 'M-42-87H42M-42-5H42'),
      ];
    },
  },
  'ticketed-shelves': {
    mounting: 'back',
    width: 132,
    height: 220,
    paired: true,
    draw: (_changed, variant) => [
      solid('wood', box(-64, -220, 128, 220)),
      solid('coal', box(-57, -213, 114, 203)),
      ...times(4, (shelf) => {
        const y = -52 - shelf * 42;
        const jar = (i: number): string => box(i * 26 - 48, y - 20 - (i % 2) * 5, 18, 20 + (i % 2) * 5, 3);
        return [
          ...(shelf > 0
            ? [part('jars', solid(JAR_COLOURS[(shelf + variant) % JAR_COLOURS.length], repeat(4, jar)))]
            : []),
          solid('wood', box(-58, y, 116, 8)),
          part(
            'tickets',
            wash(
              'white',
              repeat(4, (i) => box(i * 26 - 45, y + 1.5, 12, 8)),
            ),
          ),
        ];
      }).flat(),
    ],
  },
  'trapdoor-rug': {
    ...FURNITURE.rug,
    draw: () => [...FURNITURE.rug.draw(false), line('M-52-49H52L62-6H-62Z', 'ink', 1, 3)],
  },
} satisfies Record<string, PropArt>;
