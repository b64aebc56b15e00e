import type { ExitView } from '../../../src-main/engine/adventure/view/view';
import {
  both,
  box,
  crease,
  fade,
  gleam,
  glow,
  line,
  oval,
  polygon,
  repeat,
  rod,
  solid,
  star,
  through,
  wash,
} from '../drawing/shapes';
import type { Drawing } from '../drawing/shapes';
import { doorstep, FLOOR_FRAME, FLOOR_OPENING, isLocked, metalLadder, staircase, stepsDown } from './exitMotifs';
import type { ExitStyle } from './exits';

const octagon = (half: number, top: number, foot: number, cut: number): string =>
  polygon([-half, foot], [-half, top + cut], [cut - half, top], [half - cut, top], [half, top + cut], [half, foot]);

const OPENING = octagon(39, -138, 0, 18);

/** Red while it is locked, and amber while it is only shut. */
const signal = (exit: ExitView, y: number): Drawing => {
  const colour = isLocked(exit) ? 'red' : 'gold';
  return [glow(colour, 0, y, 34, 0.8, 20), solid(colour, box(-14, y - 4, 28, 8, 3))];
};

const frame: Drawing = [
  solid('steel', octagon(53, -158, 0, 26)),
  wash('gold', box(-52, -40, 12, 39) + box(40, -40, 12, 39)),
  line(
    repeat(6, (i) =>
      through([i % 2 ? 41 : -51, -6 - Math.floor(i / 2) * 12], [i % 2 ? 51 : -41, -12 - Math.floor(i / 2) * 12]),
    ),
    'ink',
    0.8,
    4,
  ),
  solid('ink', OPENING),
  solid('lime', box(-14, -152, 28, 8, 3)),
];

const passage: Drawing = [
  fade(OPENING, ['ink', 1], ['dusk', 1]),
  fade('M-13 -40L13 -40L39 0L-39 0Z', ['water', 0.6], ['iron', 0.9]),
  line(octagon(28, -118, -17, 13) + octagon(19, -101, -31, 9), 'water', 0.55),
  fade(octagon(12, -88, -40, 6), ['water', 0.6], ['white', 0.9]),
];

const space: Drawing = [
  fade(OPENING, ['night', 1], ['dusk', 1]),
  wash('white', star(-20, -104, 4) + star(16, -118, 2.5) + star(24, -78, 3) + star(-8, -66, 2) + star(-26, -50, 2.5)),
  fade('M-39 -18Q0 -48 39 -30L39 0L-39 0Z', ['water', 1], ['blue', 1]),
];

const leaves: Drawing = [
  solid('stone-light', OPENING),
  wash('flame', box(-38, -58, 76, 12)),
  line('M0 -138L0 -84L9 -74L9 -34L0 -24L0 0'),
  solid('water', box(-29, -116, 20, 26, 5), box(9, -116, 20, 26, 5)),
  gleam('M-24 -98L-16 -110M14 -98L22 -110'),
  crease('M-30 -14L-10 -14M10 -14L30 -14'),
];

const forceField: Drawing = [
  fade(OPENING, ['magic', 0.6], ['water', 0.45], ['magic', 0.6]),
  line(
    repeat(7, (i) => through([-38, -12 - i * 17], [38, -12 - i * 17])),
    'white',
    0.8,
  ),
];

const DUCT = box(-38, -76, 76, 68, 8);

export const HATCHES: ExitStyle = {
  wall(exit) {
    const { kind, leadsOutside, door } = exit;
    if (kind === 'ladder')
      return {
        way: [
          solid('steel', box(-36, -196, 72, 58, 12)),
          solid('ink', box(-28, -189, 56, 46, 9)),
          glow('water', 0, -170, 28, 0.7),
          ...metalLadder(-172, 4, 'gold'),
        ],
        barrier: [
          solid('stone-light', box(-30, -191, 60, 50, 9)),
          rod('iron', 3, oval(0, -162, 11)),
          ...signal(exit, -184),
        ],
      };
    if (kind === 'hole')
      return {
        way: [
          solid('steel', box(-46, -84, 92, 84, 10)),
          solid('ink', DUCT),
          line(box(-24, -64, 48, 42, 6) + box(-13, -55, 26, 23, 4), 'teal', 0.7),
        ],
        barrier: [
          solid('iron', DUCT),
          rod(
            'steel',
            3,
            repeat(5, (i) => through([-30, -65 + i * 11.5], [30, -65 + i * 11.5])),
          ),
        ],
      };
    const spill = fade('M-39 0L39 0L54 22L-54 22Z', ['water', 0.3], ['water', 0]);
    const beyond =
      kind === 'stairs'
        ? [fade(OPENING, ['water', 0.7], ['ink', 1]), ...staircase('iron', 'gold')]
        : leadsOutside
          ? space
          : passage;
    return {
      way: [spill, ...frame, ...beyond],
      barrier: [...(kind === 'door' || door ? leaves : forceField), ...signal(exit, -148)],
    };
  },
  floor: (exit) => ({
    way: [
      solid('gold', FLOOR_FRAME),
      solid('ink', FLOOR_OPENING),
      glow('water', 0, -18, 44, 0.5, 16),
      ...(exit.door && !exit.door.open
        ? []
        : exit.kind === 'ladder'
          ? metalLadder(-54, -9, 'gold')
          : exit.kind === 'hole'
            ? []
            : stepsDown('steel')),
    ],
    barrier: [solid('stone-light', FLOOR_OPENING), line('M0-42V-6'), ...signal(exit, -24)],
  }),
  near: (exit) => ({
    way: [
      ...doorstep('steel', exit),
      ...both(solid('steel', 'M-60 6V-32L-48-46H-40V6Z'), wash('water', box(-53, -28, 6, 26, 3))),
    ],
    barrier: [
      solid('steel', octagon(54, -72, 6, 20)),
      solid('stone-light', octagon(40, -54, 6, 14)),
      wash('flame', box(-39, -22, 78, 9)),
      line('M0-54V6'),
      ...signal(exit, -63),
    ],
  }),
};
