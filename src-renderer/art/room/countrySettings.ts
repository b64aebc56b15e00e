import { box, crease, fade, line, oval, part, puff, repeat, shade, solid, times, wash } from '../drawing/shapes';
import { moon } from '../scenes/landscape';
import { OPEN_COUNTRY } from './outdoorExits';
import type { SettingArt, Trim } from './settingArt';
import { isNight, openSky } from './skies';
import { soil, type FloorPainter } from './surfaces';
import { BOTTOM, CEILING, FLOOR } from './viewport';

const trees: Trim = ({ width, top }, random) => {
  const trunk = (x: number, half: number, foot: number): string =>
    `M${x - half * 1.9} ${foot}Q${x - half} ${foot - 8} ${x - half} ${foot - 46}L${x - half * 0.8} ${top}H${x + half * 0.8}` +
    `L${x + half} ${foot - 46}Q${x + half} ${foot - 8} ${x + half * 1.9} ${foot}Z`;
  const row = (step: number, shape: (x: number) => string): string =>
    repeat(Math.ceil(width / step) + 1, (i) => shape(Math.round((i + (random() - 0.5) * 0.6) * step)));
  const near = times(Math.round(width / 190) + 1, (i) => Math.round(30 + i * 184 + random() * 50));
  const bushes = (colour: 'moss' | 'green', step: number, y: number, size: number): ReturnType<typeof solid>[] =>
    times(Math.ceil(width / step) + 1, (i) =>
      solid(colour, puff((i + random() * 0.5) * step, y + random() * 10, size, size * 0.55)),
    );
  return [
    fade(box(0, top, width, FLOOR - top), ['moss', 0.9], ['lime', 0.5], ['teal', 0.85]),
    wash(
      'teal',
      row(46, (x) => trunk(x, 4 + random() * 3, FLOOR)),
      0.6,
    ),
    wash(
      'moss',
      row(96, (x) => trunk(x, 8 + random() * 4, FLOOR)),
    ),
    wash(
      'moss',
      row(70, (x) => puff(x, FLOOR - 16, 52, 26)),
    ),
    ...near.map((x) => part('trees', solid('wood-dark', trunk(x, 15 + random() * 6, FLOOR + 6)))),
    crease(near.map((x) => `M${x - 6} ${90 + random() * 40}v44M${x + 6} ${150 + random() * 30}v50`).join('')),
    ...bushes('green', 230, FLOOR - 12, 32),
    wash('moss', box(0, top, width, 20 - top)),
    ...bushes('moss', 96, 26, 74),
    ...bushes('green', 120, -6, 72),
  ];
};

const HORIZON = 168;

const sea: Trim = ({ width }, random, light) => {
  const waves = repeat(46, () => {
    const depth = random();
    const size = 5 + depth * 11;
    return `M${random() * width} ${HORIZON + 6 + depth * 70}q${size} ${-size / 2} ${size * 2} 0q${size} ${-size / 2} ${size * 2} 0`;
  });
  const count = Math.round(width / 110);
  const edge = (y: number): string =>
    `M0 ${FLOOR - 14}V${y}${repeat(count, (i) => `Q${((i + 0.5) * width) / count} ${y + 8 + random() * 14} ${((i + 1) * width) / count} ${y}`)}V${FLOOR - 14}Z`;
  return [
    ...(isNight(light) ? [moon(width * 0.74, 64, 22)] : []),
    wash('teal', `M0 ${HORIZON}V116Q60 104 110 126T${width * 0.26} ${HORIZON}Z`, 0.8),
    part(
      'sea',
      fade(box(0, HORIZON, width, FLOOR - HORIZON), [isNight(light) ? 'night' : 'blue', 1], ['teal', 1], ['water', 1]),
    ),
    line(waves, 'white', 0.5),
    wash('sand', edge(FLOOR + 12), 0.6),
    wash('white', edge(FLOOR + 2), 0.9),
    wash('water', edge(FLOOR - 8)),
  ];
};

const sand: FloorPainter = ({ width }, random) => {
  const somewhere = (): [number, number] => [random() * width, FLOOR + 30 + random() * 104];
  return [
    fade(box(0, FLOOR - 1, width, BOTTOM - FLOOR + 1), ['parchment', 1], ['plaster', 1]),
    line(
      repeat(18, () => `M${somewhere().join(' ')}q14-5 28 0t28 0`),
      'sand',
      0.55,
    ),
    shade(
      repeat(34, () => oval(...somewhere(), 1.5 + random() * 3, 1.6)),
      0.22,
    ),
  ];
};

export const COUNTRY_SETTINGS = {
  forest: {
    flooring: soil('moss', 'lime'),
    skyline: CEILING,
    sky: openSky,
    trims: [trees],
    exits: OPEN_COUNTRY.forest,
  },
  shore: {
    flooring: sand,
    skyline: CEILING,
    sky: openSky,
    trims: [sea],
    exits: OPEN_COUNTRY.shore,
  },
} satisfies Record<string, SettingArt>;
