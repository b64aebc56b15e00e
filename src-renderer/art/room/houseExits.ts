import type { ExitView } from '../../../src-main/engine/adventure/view/view';
import { both, box, crease, fade, gleam, line, oval, puff, repeat, rod, solid, through, wash } from '../drawing/shapes';
import type { Colour, Drawing } from '../drawing/shapes';
import { doorstep, FLOOR_FRAME, FLOOR_OPENING, isLocked, metalLadder, staircase, stepsDown } from './exitMotifs';
import { padlock, STONE_ARCHES, type ExitStyle } from './exits';

const OPENING = box(-38, -146, 76, 146);

const frame: Drawing = [
  solid('white', box(-47, -155, 94, 155)),
  solid('white', box(-52, -160, 104, 8, 2)),
  solid('coal', OPENING),
];

const nextRoom: Drawing = [
  fade(OPENING, ['earth', 1], ['plaster', 1]),
  fade(box(-38, -38, 76, 38), ['wood-dark', 1], ['wood-light', 1]),
  wash('glow', box(2, -112, 24, 36), 0.6),
  crease('M-38 -38L38 -38M14 -112L14 -76M2 -94L26 -94'),
  line(OPENING),
];

const garden: Drawing = [
  fade(OPENING, ['blue', 1], ['sky', 1], ['white', 1]),
  wash('white', puff(8, -112, 20, 8)),
  wash('green', 'M-38 -46Q-8 -62 38 -48L38 0L-38 0Z'),
  wash('parchment', 'M2 -54Q-14 -26 -24 0L22 0Q0 -24 6 -54Z'),
  line(OPENING),
];

const shutter: Drawing = [
  solid('steel', OPENING),
  crease(repeat(13, (i) => through([-38, -135 + i * 10], [38, -135 + i * 10]))),
  solid('iron', box(-12, -14, 24, 6, 2)),
];

export type DoorLeaf = 'glazed' | 'panelled';

/** Square doorways, whose doors are of one colour. */
export function houseDoors(paint: Colour, leaf: DoorLeaf): ExitStyle {
  const shut = (exit: ExitView): Drawing => [
    solid(paint, OPENING),
    ...(leaf === 'glazed'
      ? [
          solid('sky', box(-22, -130, 44, 46, 3)),
          gleam('M-14 -98L2 -122M-4 -94L8 -112'),
          solid('steel', box(-34, -20, 68, 16)),
        ]
      : [crease(box(-28, -134, 23, 54) + box(5, -134, 23, 54) + box(-28, -58, 23, 46) + box(5, -58, 23, 46))]),
    solid('gold', oval(28, -69, 4.5)),
    ...(isLocked(exit) ? padlock(-58) : []),
  ];
  const ajar: Drawing = [
    solid(paint, 'M-38 0L-38 -146L-15 -134L-15 -14Z'),
    crease('M-33 -130L-21 -125L-21 -86L-33 -86Z'),
    wash('gold', oval(-19, -69, 2.5, 4)),
  ];
  return {
    wall(exit) {
      const { kind, leadsOutside, door } = exit;
      if (kind === 'hole' || kind === 'path') return STONE_ARCHES.wall(exit);
      if (kind === 'ladder')
        return {
          way: [
            solid('white', box(-36, -196, 72, 58)),
            solid('ink', box(-28, -189, 56, 46)),
            ...metalLadder(-172, 4, 'steel'),
          ],
          barrier: [solid(paint, box(-30, -191, 60, 50)), ...(isLocked(exit) ? padlock(-166) : [])],
        };
      const hasDoor = kind === 'door' || (door && kind !== 'gate');
      const beyond =
        kind === 'stairs'
          ? [fade(OPENING, ['plaster', 1], ['coal', 1]), ...staircase('wood', 'parchment')]
          : leadsOutside
            ? garden
            : nextRoom;
      const spill = fade('M-38 0L38 0L54 22L-54 22Z', ['glow', 0.3], ['glow', 0]);
      return { way: [spill, ...frame, ...beyond, ...(hasDoor ? ajar : [])], barrier: hasDoor ? shut(exit) : shutter };
    },
    floor(exit) {
      if (exit.kind !== 'stairs') return STONE_ARCHES.floor(exit);
      const banister = [
        rod(
          'white',
          2.5,
          repeat(5, (i) => `M${-42 + i * 21} -45v-26`),
        ),
        rod('wood', 4, 'M-46-72H46'),
      ];
      return {
        way: [solid('wood-light', FLOOR_FRAME), solid('ink', FLOOR_OPENING), ...stepsDown('wood-light'), ...banister],
        barrier: STONE_ARCHES.floor(exit).barrier,
      };
    },
    near: (exit) => ({
      way: [...doorstep('wood-light', exit), ...both(solid('white', box(-56, -44, 16, 50)), crease('M-48-44V6'))],
      barrier: [
        solid('white', box(-50, -80, 100, 86)),
        solid(paint, box(-40, -70, 80, 76)),
        leaf === 'glazed'
          ? solid('sky', box(-22, -60, 44, 26, 3))
          : crease(box(-30, -60, 25, 44) + box(5, -60, 25, 44)),
        ...(isLocked(exit) ? padlock(-18) : [solid('gold', oval(30, -12, 4.5))]),
      ],
    }),
  };
}
