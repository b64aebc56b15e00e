import type { Light, Setting } from '../../../src-main/engine/adventure/model/artNames';
import { skull } from '../drawing/motifs';
import { arch, at, box, fade, line, part, polygon, puff, repeat, rod, seededRandom, shade } from '../drawing/shapes';
import { solid, star, through, times, wash, type Colour, type Drawing } from '../drawing/shapes';
import { moon } from '../scenes/landscape';
import { drawLight } from './lights';
import { CEILING, EDGE, FLOOR, type Viewport } from './viewport';
import { battlements, boards, flagstones, floorboards, glazing, hedge, masonry, panelled, rock } from './surfaces';
import { cobbles, soil, timbered, walls } from './surfaces';
import { COUNTRY_SETTINGS } from './countrySettings';
import { STONE_ARCHES, type ExitStyle } from './exits';
import type { SettingArt, Trim } from './settingArt';
import { isNight, skyAndHills } from './skies';
import { SPACE_SETTINGS } from './spaceSettings';
import { DISTANT_TOWER, TOWER_SETTINGS } from './towerSettings';
import { TOWN_SETTINGS } from './townSettings';

function vault(colour: Colour): Trim {
  return (viewport) => {
    const bays = viewport.width > 1050 ? 5 : 3;
    const x = (bay: number): number => viewport.along(bay / bays);
    const spans = repeat(
      bays,
      (i) => `C${x(i)} 44 ${x(i + 0.3)} 30 ${x(i + 0.5)} 22C${x(i + 0.7)} 30 ${x(i + 1)} 44 ${x(i + 1)} 88`,
    );
    const ribs = `M-10 -20Q${x(0) - 10} 0 ${x(0)} 88${spans}Q${x(bays) + 10} 0 ${viewport.width + 10} -20`;
    const web = `${ribs}V${viewport.top - 30}H-10Z`;
    return [
      line(ribs, 'ink', 0.22, 26),
      wash(colour, web),
      shade(web, 0.5),
      rod(colour, 8, ribs),
      part(
        'vault',
        solid(
          colour,
          repeat(bays + 1, (i) => `M${x(i) - 13} 84h26v7l-5 3l-8 13l-8-13l-5-3Z`),
        ),
      ),
    ];
  };
}

const beams: Trim = (viewport) => {
  const count = Math.round(viewport.width / 130);
  const joist = (i: number): string => {
    const x = viewport.along((i + 0.5) / count);
    return polygon(
      [x - 9, CEILING + 12],
      [x + 9, CEILING + 12],
      viewport.nearer(x + 9, CEILING + 12, 5),
      viewport.nearer(x - 9, CEILING + 12, 5),
    );
  };
  return [
    solid('wood-dark', repeat(count, joist)),
    part(
      'beams',
      solid(
        'wood',
        repeat(count, (i) => box(viewport.along((i + 0.5) / count) - 9, CEILING + 10, 18, 13)),
      ),
    ),
  ];
};

const rafters: Trim = ({ middle, width, top }) => {
  const slope = `M-20 190L${middle - 130} -10H${middle + 130}L${width + 20} 190`;
  const roof = `${slope}V${top - 20}H-20Z`;
  return [
    line(slope, 'ink', 0.25, 44),
    wash('wood-dark', roof),
    line(
      repeat(
        4,
        (i) => `M-20 ${150 - i * 40}L${middle - 130} ${-50 - i * 40}H${middle + 130}L${width + 20} ${150 - i * 40}`,
      ),
      'ink',
      0.5,
    ),
    shade(roof, 0.3),
    part('beams', rod('wood', 12, `M${middle * 0.52} 44H${width - middle * 0.52}`)),
    rod('wood', 15, slope),
  ];
};

const stalactites: Trim = ({ width, top }, random) => {
  const fringe = (step: number, drop: number): string =>
    `M-20 ${top - 9}V30${repeat(Math.ceil(width / step) + 1, (i) => `L${i * step} ${22 + random() * 14}l${step * 0.3} ${8 + random() ** 2 * drop}L${(i + 0.6) * step} 28`)}V${top - 9}Z`;
  return [part('stalactites', solid('stone-dark', fringe(47, 80))), solid('coal', fringe(71, 46))];
};

const niches: Trim = (viewport) =>
  [0.1, 0.26, 0.74, 0.9].flatMap((share) => [
    shade(arch(viewport.along(share), 186, 46, 52), 0.6),
    part('skulls', skull(viewport.along(share), 185, 0.8, share * 20 - 10)),
    solid('stone', box(viewport.along(share) - 28, 185, 56, 6)),
  ]);

/** The upper flights, where they wind away into the dark. */
const windingStair: Trim = ({ left, right, top, width }) => {
  const count = 16;
  const step = (right - left) / count;
  return [
    part(
      'stairs',
      rod(
        'iron',
        2,
        repeat(count, (i) => `M${left + (i + 0.5) * step} ${56 - i * 8}v-30`),
      ),
      solid('stone-dark', `M${left} 64${repeat(count, () => `v-8h${step}`)}v26L${left} 84Z`),
    ),
    fade(box(0, top, width, 170 - top), ['ink', 0.95], ['ink', 0.55], ['ink', 0]),
  ];
};

const herbs: Trim = (viewport) =>
  [0.03, 0.08, 0.13, 0.18, 0.23].flatMap((share, i) => {
    const [x, y] = [viewport.along(share), 52 + (i % 3) * 6];
    return [
      line(`M${x} 36V${y + 6}`),
      part('herbs', solid(i % 2 ? 'moss' : 'green', `M${x} ${y}l11 28l-7-3l-4 8l-4-8l-7 3Z`)),
    ];
  });

const ivy: Trim = (viewport, random) =>
  [0.06, 0.3, 0.72, 0.94].flatMap((share) => {
    const leaves = (): string =>
      repeat(9, (i) => star(viewport.along(share) + (random() - 0.5) * (64 - i * 6), 104 + i * 8, 9, 5, 0.65));
    return [part('ivy', wash('moss', leaves()), wash('green', leaves(), 0.8))];
  });

const ferns: Trim = (viewport, random) =>
  times(Math.round(viewport.width / 110), (i) =>
    part('ferns', solid(i % 2 ? 'moss' : 'green', puff(viewport.left + 30 + i * 72, 200, 30, 16 + random() * 10))),
  );

const dome: Trim = (viewport) => {
  const { middle, top } = viewport;
  const slit = `M${middle - 150} 176Q${middle - 130} 60 ${middle - 70} ${top - 10}H${middle + 70}Q${middle + 130} 60 ${middle + 150} 176Z`;
  const ribs = repeat(
    12,
    (i) => `M${middle + (i - 5.5) * 130} 190Q${middle + (i - 5.5) * 112} 40 ${middle + (i - 5.5) * 50} -40`,
  );
  const random = seededRandom('dome');
  const stars = repeat(36, () => star(middle + (random() - 0.5) * 190, 30 + random() * 136, 1.5 + random() ** 3 * 6));
  return [
    part('dome', wash('teal', `M0 ${top}H${viewport.width}V206L${viewport.right} 176H${viewport.left}L0 206Z`)),
    fade(box(0, top, viewport.width, 176 - top), ['ink', 0.7], ['ink', 0]),
    line(ribs, 'ink', 0.4, 4),
    fade(slit, ['night', 1], ['blue', 1]),
    part('stars', wash('white', stars)),
    rod('copper', 7, slit),
    rod('copper', 10, `M0 206L${viewport.left} 178H${viewport.right}L${viewport.width} 206`),
  ];
};

const louvres: Trim = (viewport) =>
  [0.13, 0.87].flatMap((share) => {
    const x = viewport.along(share);
    return part(
      'louvres',
      solid('stone', arch(x, 222, 104, 160)),
      fade(arch(x, 214, 82, 142), ['dusk', 1], ['moon', 1]),
      solid(
        'wood',
        repeat(6, (i) =>
          polygon([x - 40, 110 + i * 18], [x + 40, 110 + i * 18], [x + 45, 120 + i * 18], [x - 45, 120 + i * 18]),
        ),
      ),
    );
  });

const bellFrame: Trim = ({ middle, top }) =>
  [-1, 1].map((side) => part('beams', solid('wood', box(middle + side * 156 - 11, top, 22, FLOOR + 4 - top))));

const frieze: Trim = (viewport) => {
  const count = Math.round(viewport.width / 130);
  return times(count - 1, (i) =>
    part(
      'crests',
      at(viewport.along((i + 1) / count), 38, [
        solid((['wine', 'blue', 'moss'] as const)[i % 3], 'M-14 0H14V14Q12 28 0 33Q-12 28-14 14Z'),
        line(i % 2 ? 'M-10 20L0 9L10 20' : 'M0 3V28M-11 12H11', 'gold', 0.9, 3),
      ]),
    ),
  );
};

/** Makes the far wall, which its painter draws, answer to a name. */
const namedWall =
  (name: string, top: number): Trim =>
  ({ left, right }) => [part(name, wash('ink', box(left, top, right - left, FLOOR - top), 0))];

const ARCHITECTURE: Record<Setting, SettingArt> = {
  ...TOWER_SETTINGS,
  ...TOWN_SETTINGS,
  ...COUNTRY_SETTINGS,
  ...SPACE_SETTINGS,
  hall: { facing: masonry('sand', 64, 30), flooring: flagstones('stone', 'stone-dark'), trims: [vault('sand')] },
  chamber: { facing: panelled('wine', 'wood-dark'), flooring: floorboards('wood'), trims: [beams] },
  cellar: { facing: masonry('stone', 42, 21), flooring: flagstones('stone-dark'), trims: [vault('stone')] },
  crypt: {
    facing: masonry('stone-dark', 70, 34),
    flooring: flagstones('iron'),
    trims: [niches, vault('stone')],
  },
  library: { facing: panelled('moss', 'wood-dark'), flooring: flagstones('wood', 'wood-dark'), trims: [beams] },
  workshop: { facing: masonry('earth', 40, 19), flooring: flagstones('stone'), trims: [beams] },
  kitchen: {
    facing: timbered('plaster'),
    flooring: flagstones('sand', 'copper'),
    trims: [beams, herbs],
  },
  stairwell: { facing: masonry('stone'), flooring: flagstones('stone'), trims: [windingStair] },
  attic: { facing: boards('wood'), flooring: floorboards('wood'), trims: [rafters] },
  cave: {
    facing: rock('stone-dark'),
    flooring: soil('stone-dark', 'teal'),
    trims: [stalactites],
  },
  glasshouse: {
    facing: glazing,
    flooring: flagstones('sand'),
    skyline: CEILING,
    trims: [namedWall('panes', CEILING), ferns],
  },
  courtyard: {
    facing: battlements('stone'),
    flooring: cobbles('stone'),
    skyline: 100,
    trims: [ivy],
  },
  armoury: { facing: masonry('iron', 52, 26), flooring: flagstones('sand'), trims: [frieze, beams] },
  gallery: { facing: panelled('teal', 'wood-dark'), flooring: floorboards('wood-dark'), trims: [vault('wood')] },
  bedroom: { facing: panelled('violet', 'coal'), flooring: floorboards('earth'), trims: [beams] },
  observatory: { facing: masonry('stone'), flooring: flagstones('iron', 'dusk'), trims: [dome] },
  belfry: {
    facing: masonry('stone', 48, 24),
    flooring: floorboards('earth'),
    trims: [louvres, bellFrame, beams],
  },
  gatehouse: {
    facing: battlements('stone-dark'),
    flooring: soil('earth', 'green'),
    skyline: 150,
    beyond: DISTANT_TOWER,
    trims: [],
  },
  garden: { facing: hedge, flooring: soil('moss', 'lime'), skyline: 150, trims: [namedWall('hedge', 140)] },
  rooftop: {
    facing: battlements('stone'),
    flooring: flagstones('stone-dark'),
    skyline: 208,
    trims: [namedWall('battlements', 184)],
  },
};

export const skylineOf = (setting: Setting): number | undefined => ARCHITECTURE[setting].skyline;
export const exitStyleOf = (setting: Setting): ExitStyle => ARCHITECTURE[setting].exits ?? STONE_ARCHES;

/** The empty room, lit. The seed varies its stones, so that no two rooms are quite alike. */
export function drawSetting(viewport: Viewport, setting: Setting, light: Light, seed: string): Drawing {
  const { facing, flooring, skyline, sky, beyond, trims } = ARCHITECTURE[setting];
  const random = seededRandom(seed);
  const isMoonlit = facing && skyline !== undefined && isNight(light);
  const skirting = through(
    viewport.nearer(viewport.left, FLOOR, EDGE),
    [viewport.left, FLOOR],
    [viewport.right, FLOOR],
    viewport.nearer(viewport.right, FLOOR, EDGE),
  );
  return [
    ...(skyline === undefined
      ? [wash('coal', box(0, viewport.top, viewport.width, CEILING + 1 - viewport.top))]
      : (sky ?? skyAndHills)(viewport, random, light)),
    ...(isMoonlit && setting === 'glasshouse' ? [part('moon', moon(viewport.along(0.1), 60, 18))] : []),
    ...(beyond ? [at(viewport.middle - 6, 262, beyond, 0.6)] : []),
    ...flooring(viewport, random),
    ...(facing
      ? [
          fade(box(0, FLOOR, viewport.width, 46), ['ink', 0.4], ['ink', 0]),
          line(skirting, 'ink', 0.2, 14),
          ...walls(viewport, facing, skyline ?? CEILING, random),
          line(skirting),
        ]
      : []),
    ...trims.flatMap((trim) => trim(viewport, random, light)),
    ...drawLight(viewport, light, skyline !== undefined),
    // Out of doors it is drawn over the dusk, to shine. Under glass it has to be behind the bars.
    ...(isMoonlit && setting !== 'glasshouse' ? [part('moon', moon(viewport.along(0.02), 46, 22))] : []),
  ];
}
