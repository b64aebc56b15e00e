import {
  at,
  box,
  crease,
  line,
  oval,
  part,
  polygon,
  repeat,
  shade,
  solid,
  through,
  times,
  wash,
} from '../drawing/shapes';
import type { Colour, Drawing } from '../drawing/shapes';
import { houseDoors } from './houseExits';
import { ceiling, painted, tiled, wallpaper } from './modernSurfaces';
import { OPEN_COUNTRY } from './outdoorExits';
import type { SettingArt, Trim } from './settingArt';
import { isNight } from './skies';
import { flagstones, floorboards, type FloorPainter } from './surfaces';
import { BOTTOM, CEILING, FLOOR } from './viewport';

const FLAG_COLOURS = ['red', 'gold', 'teal', 'blue', 'green'] as const;

const bunting: Trim = (viewport) => {
  const count = Math.round(viewport.width / 160) * 5;
  const point = (i: number): [number, number] => [
    viewport.along(i / count),
    36 + Math.sin(((i % 5) / 5) * Math.PI) * 12,
  ];
  return [
    ...times(count, (i) => {
      const [[x1, y1], [x2, y2]] = [point(i + 0.12), point(i + 0.88)];
      return wash(FLAG_COLOURS[i % 5], polygon([x1, y1], [x2, y2], [(x1 + x2) / 2, (y1 + y2) / 2 + 18]));
    }),
    part('bunting', line(through(...times(count + 1, point)), 'ink', 0.6)),
  ];
};

const awning: Trim = ({ left, right }) => {
  const count = 2 * Math.round((right - left) / 64) + 1;
  const step = (right - left) / count;
  const strip = (i: number): string => `M${left + i * step} 28h${step}v22q${-step / 2} 18 ${-step} 0Z`;
  return [
    solid(
      'white',
      repeat(count, (i) => (i % 2 ? strip(i) : '')),
    ),
    part(
      'awning',
      solid(
        'red',
        repeat(count, (i) => (i % 2 ? '' : strip(i))),
      ),
    ),
  ];
};

const HOUSE_COLOURS: readonly Colour[] = ['copper', 'plaster', 'teal', 'rose', 'stone-light', 'sand'];

const terrace: Trim = ({ width }, random, light) => {
  const count = 2 * Math.round(width / 440) + 1;
  const wide = width / count;
  const first = Math.floor(random() * HOUSE_COLOURS.length);
  const pane = (x: number, y: number, tall: number): Drawing => [
    solid('white', box(x - 19, y, 38, tall)),
    solid(!isNight(light) ? 'sky' : random() < 0.55 ? 'glow' : 'night', box(x - 15, y + 4, 30, tall - 8)),
    line(`M${x} ${y + 4}v${tall - 8}M${x - 15} ${y + tall / 2}h30`, 'white'),
    solid('stone-light', box(x - 23, y + tall, 46, 5)),
  ];
  return times(count, (i) => {
    const eaves = 34 + Math.round(random() * 3) * 6;
    const bricks = repeat(16, () =>
      box(6 + random() * (wide - 30), eaves + 8 + random() * (FLOOR - eaves - 40), 17, 6),
    );
    return at(i * wide, 0, [
      solid('copper', box(wide * 0.72, eaves - 44, 20, 30)),
      solid(
        i % 2 ? 'iron' : 'wine',
        polygon([-3, eaves], [16, eaves - 26], [wide - 16, eaves - 26], [wide + 3, eaves]),
      ),
      solid(HOUSE_COLOURS[(first + i) % HOUSE_COLOURS.length], box(0, eaves, wide, FLOOR - eaves)),
      shade(bricks + box(0, eaves, wide, 7), 0.13),
      solid('stone', box(0, FLOOR - 16, wide, 16)),
      ...[0.22, 0.5, 0.78].flatMap((share) => pane(wide * share, eaves + 12, 38)),
      ...[0.16, 0.84].flatMap((share) => pane(wide * share, 152, 62)),
    ]);
  });
};

const road: FloorPainter = (viewport, random) => {
  const { width } = viewport;
  const kerb = FLOOR + 72;
  const slabs = repeat(25, (i) => {
    const x = ((i - 2) * width) / 20;
    return through([x, FLOOR], viewport.nearer(x, FLOOR, 1.47));
  });
  return [
    wash('stone-light', box(0, FLOOR - 1, width, 74)),
    line(`${slabs}M0 ${FLOOR + 20}H${width}M0 ${FLOOR + 44}H${width}`, 'ink', 0.2),
    part('road', wash('iron', box(0, kerb, width, BOTTOM - kerb))),
    shade(
      repeat(8, () => oval(random() * width, kerb + 20 + random() * 40, 40, 4)),
      0.14,
    ),
    wash('stone', box(0, kerb, width, 9)),
    crease(`M0 ${kerb}H${width}M0 ${kerb + 9}H${width}`),
    line(`M0 ${kerb + 16}H${width}`, 'gold', 0.8, 3),
    wash(
      'white',
      repeat(Math.ceil(width / 130), (i) => box(20 + i * 130, BOTTOM - 16, 70, 6)),
      0.75,
    ),
  ];
};

export const TOWN_SETTINGS = {
  classroom: {
    facing: painted('parchment', 'lime', 'wood-light'),
    flooring: floorboards('wood-light'),
    trims: [ceiling('white', 'glow'), bunting],
    exits: houseDoors('blue', 'glazed'),
  },
  corridor: {
    facing: painted('pale', 'teal', 'white'),
    flooring: flagstones('stone-light', 'stone'),
    trims: [ceiling('white', 'glow')],
    exits: houseDoors('wood-light', 'glazed'),
  },
  laboratory: {
    facing: tiled('sky', 'teal'),
    flooring: flagstones('steel', 'steel'),
    trims: [ceiling('white', 'water')],
    exits: houseDoors('teal', 'glazed'),
  },
  shop: {
    facing: painted('plaster', 'wood', 'wood-dark'),
    flooring: flagstones('parchment', 'red'),
    trims: [ceiling('parchment', 'glow'), awning],
    exits: houseDoors('moss', 'glazed'),
  },
  home: {
    facing: wallpaper('parchment', 'copper'),
    flooring: floorboards('wood'),
    trims: [ceiling('white')],
    exits: houseDoors('white', 'panelled'),
  },
  street: { flooring: road, skyline: CEILING, trims: [terrace], exits: OPEN_COUNTRY.street },
} satisfies Record<string, SettingArt>;
