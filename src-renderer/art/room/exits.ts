// Whatever may stand in a side wall is written with absolute M, L, Q and C alone, so that it can be warped.
import type { ExitKind } from '../../../src-main/engine/adventure/model/artNames';
import type { ExitView } from '../../../src-main/engine/adventure/view/view';
import {
  arch,
  both,
  box,
  crease,
  fade,
  glow,
  line,
  oval,
  polygon,
  puff,
  repeat,
  rod,
  shade,
  solid,
  type Colour,
} from '../drawing/shapes';
import { through, times, wash, type Drawing } from '../drawing/shapes';
import { exitArrow } from './exitMotifs';

/** The way itself, and what closes it. They are apart so that the barrier can be seen to go. */
export interface ExitArt {
  readonly way: Drawing;
  readonly barrier: Drawing;
}

/** How the exits of a setting are built. */
export interface ExitStyle {
  wall(exit: ExitView): ExitArt;
  floor(exit: ExitView): ExitArt;
  near(exit: ExitView): ExitArt;
  /** For east and west, where there is no side wall to lay `wall` on. */
  side?(exit: ExitView): ExitArt;
}

export const DOORWAY = { width: 108, height: 160 };
export const THRESHOLD = { width: 124, height: 52 };

const OPENING = arch(0, 0, 78, 140);

const surround: Drawing = [
  solid('stone-light', arch(0, 0, 104, 156)),
  shade(arch(0, 0, 104, 156), 0.16),
  crease(
    repeat(4, (i) => through([-52, -23 - i * 24], [52, -23 - i * 24])) +
      'M-46 -121L0 -90L46 -121M-29 -143L0 -100L29 -143',
  ),
  solid('coal', OPENING),
];
const keystone = solid('stone-light', 'M-10 -160L10 -160L6 -136L-6 -136Z');

const passage: Drawing = [
  fade(OPENING, ['ink', 1], ['ink', 0.5]),
  fade(arch(0, -24, 46, 86), ['wine', 0.2], ['copper', 0.55]),
  fade(arch(0, -34, 24, 52), ['flame', 0.25], ['glow', 0.7]),
  fade('M-12 -34L12 -34L39 0L-39 0Z', ['flame', 0.55], ['sand', 0.35]),
];

const outdoors: Drawing = [
  fade(OPENING, ['night', 1], ['dusk', 1], ['blue', 1], ['blue', 1]),
  wash('white', oval(14, -88, 1.5) + oval(-16, -98, 1.5) + oval(-24, -78, 1.5)),
  wash('teal', 'M-39 -48Q-18 -70 6 -52Q24 -64 39 -56L39 0L-39 0Z', 0.6),
  wash('moss', 'M-39 -34Q0 -52 39 -36L39 0L-39 0Z'),
  wash('parchment', 'M2 -44Q-14 -26 -24 0L22 0Q0 -24 6 -44Z'),
  line(OPENING),
];

export function padlock(y: number): Drawing {
  return [
    rod('steel', 3, `M-6 ${y}C-7 ${y - 15} 7 ${y - 15} 6 ${y}`),
    solid('gold', box(-11, y - 2, 22, 18, 4)),
    wash('ink', oval(0, y + 5, 2.6) + box(-1.2, y + 5, 2.4, 7)),
  ];
}

const bars = (tops: number[]): string =>
  repeat(tops.length, (i) => through([(i - 2) * 14, -2], [(i - 2) * 14, tops[i]]));
const portcullis: Drawing = [
  shade(OPENING, 0.45),
  rod('iron', 4, bars([-119, -132, -137, -132, -119])),
  rod(
    'iron',
    4,
    repeat(3, (i) => through([-37, -26 - i * 36], [37, -26 - i * 36])),
  ),
];

const plainDoor: Drawing = [
  solid('wood', OPENING),
  crease(bars([-119, -132, -137, -132, -119])),
  solid('iron', box(-39, -104, 78, 8), box(-39, -30, 78, 8)),
  line(oval(24, -64, 6, 7), 'gold', 1, 3),
];

const barredDoor: Drawing = [
  ...plainDoor,
  solid('wood-dark', box(-48, -73, 96, 14, 2)),
  solid('iron', box(-45, -78, 8, 24, 2), box(37, -78, 8, 24, 2)),
  ...padlock(-62),
];

const planks: Drawing = [
  solid('wood', 'M-44 -96L-40 -109L45 -22L39 -11Z'),
  solid('wood-light', 'M44 -92L39 -105L-45 -26L-40 -14Z'),
];

const openLeaf: Drawing = [
  solid('wood', 'M-39 0L-39 -96Q-36 -118 -17 -122L-17 -12Z'),
  crease('M-31 -5L-31 -112M-24 -9L-24 -119'),
  line('M-38 -26L-18 -34M-38 -88L-18 -90', 'coal', 1, 5),
  line(oval(-22, -60, 2.5, 4), 'gold'),
];

const steps: Drawing = [
  fade(OPENING, ['flame', 0.6], ['ink', 0.6], ['ink', 1]),
  ...times(7, (i) => {
    const [half, y] = [27 + i * 3.4, -86 + i * 13];
    const wide = i > 4 ? half + 3 : Math.min(half, 39);
    return [
      solid('stone', box(-wide, y, wide * 2, 14)),
      wash('parchment', box(1 - wide, y + 1, wide * 2 - 2, 3.5), 0.5),
      shade(box(-wide, y, wide * 2, 14), 0.42 - i * 0.07),
    ];
  }).flat(),
];

const hauledUp: Drawing = [
  solid('ink', OPENING),
  wash('ink', box(-50, -24, 100, 30)),
  solid('stone-light', box(-52, -24, 13, 24), box(39, -24, 13, 24)),
  solid('stone', box(-50, 0, 100, 7)),
  line('M-26 -120L-33 -70M26 -120L33 -70', 'steel', 1, 3),
  ...times(4, (i) => solid('stone', box(-24 - i * 3, -112 + i * 11, 48 + i * 6, 11))),
];

export const ladder = (top: number, bottom: number): Drawing => {
  const rungs = repeat(Math.floor((bottom - top) / 20), (i) =>
    through([-17, top + 10 + i * 20], [17, top + 10 + i * 20]),
  );
  return [rod('wood', 4, rungs), rod('wood-light', 5, `M-18 ${top}L-18 ${bottom}M18 ${top}L18 ${bottom}`)];
};

const BREACH = 'M-40 0L-46 -38L-36 -62L-40 -88L-18 -112L4 -108L22 -118L40 -86L36 -60L47 -34L41 0Z';

/** An exit in a wall, standing on the origin. */
function wallExit({ kind, leadsOutside, door }: ExitView): ExitArt {
  const beyond = leadsOutside ? outdoors : passage;
  const spill = fade(
    'M-39 0L39 0L54 22L-54 22Z',
    [leadsOutside ? 'glow' : 'flame', leadsOutside ? 0.6 : 0.2],
    ['glow', 0],
  );
  const art: Record<ExitKind, ExitArt> = {
    door: { way: [spill, ...surround, ...beyond, ...openLeaf, keystone], barrier: barredDoor },
    arch: {
      way: [spill, ...surround, ...beyond, solid('stone-light', box(-55, -100, 19, 9), box(36, -100, 19, 9)), keystone],
      barrier: portcullis,
    },
    gate: {
      way: [
        spill,
        ...surround,
        ...beyond,
        rod(
          'iron',
          3,
          'M-28 -104L-28 -119M-14 -104L-14 -132M0 -104L0 -137M14 -104L14 -132M28 -104L28 -119M-34 -113L34 -113',
        ),
        keystone,
      ],
      barrier: portcullis,
    },
    stairs: { way: [...surround, ...steps, keystone], barrier: hauledUp },
    ladder: {
      way: [
        solid('wood-dark', box(-36, -196, 72, 58, 3)),
        solid('ink', box(-28, -189, 56, 46)),
        fade(box(-28, -189, 56, 46), ['glow', 0.55], ['flame', 0.1]),
        ...ladder(-172, 4),
      ],
      barrier: [
        solid('wood', box(-30, -191, 60, 50)),
        crease('M-15 -191L-15 -141M0 -191L0 -141M15 -191L15 -141'),
        solid('iron', box(-34, -171, 68, 9, 2)),
      ],
    },
    hole: {
      way: [
        rod('stone', 9, BREACH),
        solid('ink', BREACH),
        glow(leadsOutside ? 'glow' : 'teal', 0, -44, 38, 0.6),
        solid('stone', box(-54, -12, 24, 15, 5), box(28, -9, 26, 13, 5)),
      ],
      barrier: planks,
    },
    path: {
      way: [
        fade('M-30 0L30 0L52 34L-52 34Z', ['plaster', 0.7], ['plaster', 0]),
        solid('moss', puff(0, -112, 54, 46, 11), box(-52, -110, 104, 110, 8)),
        solid('night', OPENING),
        ...(leadsOutside
          ? outdoors
          : [
              fade(OPENING, ['night', 1], ['teal', 0.8]),
              wash('moss', 'M-39 -60Q0 -70 39 -60L39 0L-39 0Z'),
              wash('sand', 'M-8 -62Q-22 -34 -32 0L32 0Q12 -30 8 -62Z'),
            ]),
        solid('green', puff(-44, -8, 15, 14, 7), puff(44, -8, 15, 14, 7)),
      ],
      barrier: [
        rod('wood-light', 6, 'M-30 0L-30 -76M-10 0L-10 -84M10 0L10 -84M30 0L30 -76'),
        rod('wood', 6, 'M-38 -62L38 -62M-38 -20L38 -20'),
      ],
    },
  };
  if (!door) return art[kind];
  const { way, barrier } = art[kind];
  if (kind === 'door' || kind === 'arch' || kind === 'stairs')
    return { way: kind === 'door' ? way : [...way, ...openLeaf], barrier: door.locked ? barredDoor : plainDoor };
  return { way, barrier: [...barrier, ...(door.locked ? padlock(kind === 'ladder' ? -166 : -56) : [])] };
}

/** A way down through the floor, its near edge on the origin. */
function floorExit({ kind, door }: ExitView): ExitArt {
  const mouth = polygon([-42, -42], [42, -42], [52, -6], [-52, -6]);
  const lid = door?.open ? [solid('wood', box(-42, -84, 84, 40)), crease('M-21-84v40M0-84v40M21-84v40')] : [];
  const pit = [...lid, solid('stone-light', polygon([-49, -48], [49, -48], [62, 0], [-62, 0])), solid('ink', mouth)];
  const treads = times(4, (i) =>
    wash(
      'stone-light',
      polygon([-41 + i * 20, -40 + i * 7], [-23 + i * 20, -40 + i * 7], [-26 + i * 21, -7], [-49 + i * 22, -7]),
      0.8 - i * 0.19,
    ),
  );
  const barrier = [
    solid('wood', mouth),
    crease('M-21 -42L-26 -6M0 -42L0 -6M21 -42L26 -6'),
    line('M-43 -33L43 -33M-48 -14L48 -14', 'coal', 1, 4),
    ...(door && !door.locked ? [line(oval(0, -23, 8, 4), 'gold', 1, 3)] : padlock(-28)),
  ];
  if (kind === 'hole')
    return {
      way: [
        solid('stone', puff(0, -24, 62, 25, 11)),
        solid('ink', oval(0, -23, 47, 17)),
        fade(oval(0, -23, 45, 15), ['stone-dark', 0.9], ['ink', 0], ['ink', 0]),
      ],
      barrier,
    };
  if (door && !door.open) return { way: pit, barrier };
  if (kind === 'ladder') return { way: [...pit, glow('flame', 0, -18, 44, 0.4, 16), ...ladder(-54, -9)], barrier };
  return { way: [...pit, ...treads, rod('iron', 2.5, 'M-44-44V-66L40-48V-42M-2-57V-43')], barrier };
}

/** Two leaves of upright planks, which rise to meet in the middle. */
const halfDoors = (colour: Colour): Drawing => [
  solid('ink', box(-40, -46, 80, 52)),
  ...both(
    solid(
      colour,
      repeat(3, (i) => `M${1 + i * 13} 6V${-72 + i * 8}l6-8l6 8V6Z`),
    ),
  ),
  ...both(rod('iron', 3, 'M4-48H40M4-4H40')),
];

/** An exit behind the viewer: only its gateposts and its step show, at the bottom edge. */
function nearExit(exit: ExitView): ExitArt {
  const { kind, leadsOutside, door } = exit;
  const wild = kind === 'path' || kind === 'hole';
  const posts = wild
    ? both(solid(kind === 'path' ? 'green' : 'stone', puff(-50, -12, 17, 26, 7)))
    : both(solid('stone', box(-60, -38, 20, 44)), crease('M-60-18h20'), solid('stone-light', box(-63, -46, 26, 10, 2)));
  return {
    way: [
      glow(leadsOutside ? 'white' : 'glow', 0, 0, 100, 0.6, 64),
      solid(wild ? 'plaster' : 'stone-light', 'M-38-32H38L46 4H-46Z'),
      fade('M-38-31H38L46 4H-46Z', ['ink', 0], ['ink', 0.55]),
      ...(kind === 'stairs' || kind === 'ladder' ? [crease('M-40-22H40M-42-11H42')] : []),
      exitArrow(exit),
      ...posts,
      ...(door?.open ? [solid('wood', 'M-40 4V-50Q-34-66-20-70V-22Z'), crease('M-33-5V-60M-26-14V-66')] : []),
    ],
    barrier:
      kind === 'door' || (door && kind !== 'gate')
        ? [...halfDoors('wood'), ...(door && !door.locked ? [line(oval(8, -22, 5, 6), 'gold', 1, 3)] : padlock(-24))]
        : [
            shade('M-38-32H38L46 4H-46Z', 0.8),
            rod('iron', 4, `${repeat(5, (i) => `M${(i - 2) * 15} 4V-42`)}M-40-32H40M-40-9H40`),
          ],
  };
}

export const STONE_ARCHES: ExitStyle = { wall: wallExit, floor: floorExit, near: nearExit };
