import {
  box,
  fade,
  glow,
  line,
  oval,
  part,
  polygon,
  repeat,
  rod,
  shade,
  solid,
  star,
  through,
} from '../drawing/shapes';
import { times, wash, type Colour, type Drawing, type Point } from '../drawing/shapes';
import { ringedPlanet } from '../props/spaceMotifs';
import { OPEN_COUNTRY } from './outdoorExits';
import { ceiling } from './modernSurfaces';
import type { SettingArt, Trim } from './settingArt';
import { starField } from './skies';
import { HATCHES } from './spaceExits';
import { flagstones, type FloorPainter, type WallPainter } from './surfaces';
import { BOTTOM, CEILING, FLOOR } from './viewport';

const bevelled = (x: number, y: number, width: number, height: number, cut: number): string =>
  polygon(
    [x + cut, y],
    [x + width - cut, y],
    [x + width, y + cut],
    [x + width, y + height - cut],
    [x + width - cut, y + height],
    [x + cut, y + height],
    [x, y + height - cut],
    [x, y + cut],
  );

/** Riveted plates between ribs, with a coloured band at waist height. */
function hull(plate: Colour, band: Colour): WallPainter {
  return (length, top, random) => {
    const count = Math.max(2, Math.round(length / 96));
    const step = length / count;
    const upper = times(count, (i) => bevelled(i * step + 9, top + 30, step - 18, FLOOR - top - 118, 10));
    const lower = repeat(count, (i) => bevelled(i * step + 9, FLOOR - 58, step - 18, 42, 6));
    const rivets = repeat(count * 4, (i) =>
      oval(
        (Math.floor(i / 4) + 0.5) * step + (i % 2 ? 1 : -1) * (step / 2 - 19),
        i % 4 < 2 ? top + 42 : FLOOR - 100,
        1.6,
      ),
    );
    const slats = repeat(count, (i) =>
      random() < 0.5
        ? repeat(3, (j) => through([i * step + 24, FLOOR - 46 + j * 9], [(i + 1) * step - 24, FLOOR - 46 + j * 9]))
        : '',
    );
    const whole = box(0, top, length, FLOOR - top);
    return [
      wash(plate, whole),
      shade(whole, 0.34),
      wash(plate, upper.join('')),
      shade(upper.filter(() => random() < 0.4).join(''), 0.08),
      wash('iron', lower + box(0, top, length, 18) + box(0, FLOOR - 8, length, 8)),
      line(upper.join('') + lower + slats, 'ink', 0.45),
      shade(rivets, 0.4),
      wash(band, box(0, FLOOR - 78, length, 11)),
      line(through([0, top + 18], [length, top + 18]), 'water', 0.9, 3),
    ];
  };
}

function deck(colour: Colour, stripe: Colour): FloorPainter {
  return (viewport, random) => {
    const point = (share: number, nearness: number): Point => viewport.nearer(viewport.along(share), FLOOR, nearness);
    const dashes = repeat(10, (i) => {
      const [share, from] = [i % 2 ? 0.06 : 0.94, 1.03 + Math.floor(i / 2) * 0.17];
      return through(point(share, from), point(share, from + 0.09));
    });
    return [
      ...flagstones(colour, colour)(viewport, random),
      line(dashes, stripe, 0.25, 9),
      line(dashes, stripe, 0.9, 3),
    ];
  };
}

const windscreen: Trim = (viewport, random) => {
  const { left, right, middle } = viewport;
  const glass = polygon(
    [left + 60, 44],
    [right - 60, 44],
    [right - 14, 92],
    [right - 34, 182],
    [left + 34, 182],
    [left + 14, 92],
  );
  const stars = repeat(70, () =>
    star(left + 50 + random() * (right - left - 100), 54 + random() * 120, 1 + random() ** 4 * 5),
  );
  const reach = (right - left) * 0.2;
  return [
    part('stars', fade(glass, ['ink', 1], ['night', 1], ['dusk', 1])),
    glow('magic', viewport.along(0.26), 118, 130, 0.5, 54),
    wash('white', stars),
    part('planet', ringedPlanet(viewport.along(0.8), 110, 0.9)),
    rod('iron', 7, `M${middle - reach} 44l-12 138M${middle + reach} 44l12 138`),
    rod('steel', 8, glass),
  ];
};

const ducts: Trim = (viewport) => {
  const { left, right, width } = viewport;
  const run = (y: number): string =>
    through(viewport.nearer(left, y, 1.5), [left, y], [right, y], viewport.nearer(right, y, 1.5));
  const clamps = Math.round(width / 150);
  return [
    part('pipes', rod('copper', 12, run(52))),
    rod('teal', 7, run(72)),
    solid(
      'steel',
      repeat(clamps, (i) => box(viewport.along((i + 0.5) / clamps) - 5, 42, 10, 38, 2)),
    ),
  ];
};

const hazardStripes: Trim = ({ left, right }) => {
  const count = Math.floor((right - left - 8) / 26);
  return [
    wash('gold', box(left, FLOOR - 79, right - left, 13)),
    wash(
      'ink',
      repeat(count, (i) => `M${left + 10 + i * 26} ${FLOOR - 79}h12l-9 13h-12Z`),
      0.85,
    ),
  ];
};

const gantry: Trim = ({ left, right }) => {
  const count = Math.round((right - left) / 44);
  const zigzag = through(...times(count + 1, (i): Point => [left + ((right - left) * i) / count, i % 2 ? 68 : 42]));
  return [part('gantry', rod('gold', 3, zigzag)), rod('gold', 5, `M${left} 42H${right}M${left} 68H${right}`)];
};

const alienSky: Trim = (viewport, random) => {
  const { width, top } = viewport;
  const crags = (y: number, step: number, rise: number): string =>
    `M0 ${FLOOR}${repeat(Math.ceil(width / step) + 1, (i) => `L${i * step} ${y}l${step * 0.3} ${-random() * rise}l${step * 0.25} ${random() * 12}`)}V${FLOOR}Z`;
  return [
    fade(box(0, top, width, FLOOR - top), ['night', 1], ['violet', 1], ['rose', 1]),
    wash('white', starField(viewport, random, 90), 0.9),
    part('planet', ringedPlanet(viewport.along(0.2), 78, 1.3)),
    wash('moon', oval(viewport.along(0.86), 52, 12) + oval(viewport.along(0.95), 86, 6)),
    wash('violet', crags(206, 120, 76)),
    wash('wine', crags(246, 84, 44)),
  ];
};

const craters: FloorPainter = ({ width }, random): Drawing => {
  const spots = times(9, (i) => [((i + random()) * width) / 9, FLOOR + 14 + random() * 116, 14 + random() * 26]);
  return [
    fade(box(0, FLOOR - 1, width, BOTTOM - FLOOR + 1), ['copper', 1], ['wood', 1]),
    wash('wood-light', spots.map(([x, y, reach]) => oval(x, y, reach + 5, reach / 4 + 3)).join(''), 0.7),
    wash('wine', spots.map(([x, y, reach]) => oval(x, y - 1, reach, reach / 4)).join(''), 0.55),
    shade(
      repeat(40, () => oval(random() * width, FLOOR + 6 + random() * 130, 2 + random() * 4, 2)),
      0.3,
    ),
  ];
};

const aboard = (facing: WallPainter, flooring: FloorPainter, ...trims: Trim[]): SettingArt => ({
  facing,
  flooring,
  trims: [ceiling('iron', 'water'), ...trims],
  exits: HATCHES,
});

export const SPACE_SETTINGS = {
  spaceship: aboard(hull('steel', 'flame'), deck('iron', 'water')),
  cockpit: { ...aboard(hull('iron', 'blue'), deck('dusk', 'water'), windscreen) },
  'engine-room': {
    ...aboard(hull('stone-dark', 'gold'), deck('coal', 'flame'), ducts, hazardStripes),
  },
  'cargo-bay': {
    ...aboard(hull('teal', 'gold'), deck('stone-dark', 'gold'), gantry, hazardStripes),
  },
  cabin: aboard(hull('pale', 'teal'), deck('blue', 'glow')),
  planet: {
    flooring: craters,
    skyline: CEILING,
    sky: alienSky,
    trims: [],
    exits: OPEN_COUNTRY.planet,
  },
} satisfies Record<string, SettingArt>;
