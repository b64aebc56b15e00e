// Living things, and where they live.
import {
  at,
  box,
  crease,
  gleam,
  glow,
  line,
  oval,
  part,
  puff,
  repeat,
  rod,
  shade,
  solid,
  wash,
  type Drawing,
} from '../drawing/shapes';
import { songbird } from '../figures/songbird';
import type { PropArt } from './propArt';

const LEANS = [-62, 60, -34, 32, 0];
const blossom = (x: number, y: number): Drawing => [
  solid('white', puff(x, y, 11, 11, 5)),
  wash('gold', oval(x, y, 3.5)),
];

export const LIVING_THINGS = {
  birdcage: {
    mounting: 'floor',
    width: 80,
    height: 164,
    central: true,
    draw: (open) => [
      part('pedestal', solid('stone-light', 'M-24 0V-8Q-10-12-11-34T-26-58V-65H26V-58Q10-56 11-34T24-8V0Z')),
      shade('M-32-70V-116C-32-162 32-162 32-116V-70Z', 0.35),
      line('M-18-89H18', 'wood-light', 1, 3),
      rod('gold', 1.5, `M-32-70V-116C-32-162 32-162 32-116V-70M-32-118H32${oval(0, -157, 5)}`),
      line('M-16-70V-116Q-16-144 0-150Q16-144 16-116V-70M0-150V-118', 'gold'),
      line(open ? 'M16-114L50-106V-64L16-72M27-111V-70M39-108V-67' : 'M-5-72V-116M5-72V-116M-20-94h8', 'gold'),
      solid('gold', box(-37, -72, 74, 8, 3)),
    ],
    clutter: (open) => (open ? [] : [part('bird', at(0, -88, songbird(false).drawing, 0.62))]),
  },
  'egg-nest': {
    mounting: 'floor',
    width: 104,
    height: 84,
    draw: (hatched) => [
      solid('wood-light', oval(0, -28, 46, 13)),
      solid('wood-dark', oval(0, -29, 35, 7)),
      ...(hatched
        ? [solid('sky', 'M-22-46L-14-38L-7-50L1-39L9-49L15-39L22-46Q24-18 0-18T-22-46Z')]
        : [
            solid('sky', 'M0-84C16-84 23-58 23-44Q22-18 0-18T-23-44C-23-58-16-84 0-84Z'),
            wash('blue', oval(8, -62, 3) + oval(-8, -46, 4) + oval(12, -40, 2.5), 0.6),
            gleam('M-14-58q2-14 10-19'),
          ]),
      solid('wood-light', 'M-46-28Q0-12 46-28Q46 0 0 0T-46-28Z'),
      line('M-52-20L-8-8M-38-10L12-16M-4-4L50-22M14-8L52-12', 'gold'),
    ],
  },
  nest: {
    mounting: 'floor',
    width: 96,
    height: 50,
    draw: () => [
      solid('wood-light', oval(0, -28, 42, 13)),
      solid('wood-dark', oval(0, -29, 31, 7)),
      solid('white', 'M14-28Q16-48 34-52Q32-34 14-28Z'),
      solid('wood-light', 'M-42-28Q0-12 42-28Q42 0 0 0T-42-28Z'),
      line('M-48-20L-8-8M-38-10L12-16M-4-4L46-22M14-8L48-12M-46-34L-24-20', 'gold'),
      crease('M-34-18Q0-4 34-18M-22-6L20-14'),
    ],
  },
  plants: {
    mounting: 'back',
    width: 88,
    height: 116,
    paired: true,
    draw: (flowering) => [
      ...LEANS.map((lean, i) =>
        at(
          0,
          -34,
          [solid(i < 2 ? 'moss' : 'green', 'M0 0C-16-30-14-60 0-80C14-60 16-30 0 0Z'), crease('M0-4V-66')],
          i < 2 ? 0.66 : 1 - Math.abs(lean) / 220,
          lean,
        ),
      ),
      solid('copper', 'M-20-30H20L15 0H-15Z'),
      solid('copper', box(-24, -38, 48, 10, 2)),
      ...(flowering ? [glow('moon', 0, -84, 70), ...blossom(-26, -82), ...blossom(2, -106), ...blossom(26, -76)] : []),
    ],
  },
  tree: {
    mounting: 'back',
    width: 152,
    height: 236,
    draw: (fruiting) => [
      solid('wood', 'M-28 0Q-10-12-12-60Q-12-100-40-136L-26-142L-2-110L18-150L32-142Q10-100 12-60Q12-12 30 0Z'),
      crease(`M-2-16Q-5-50 0-84${oval(4, -56, 3, 6)}`),
      solid('moss', puff(0, -170, 78, 54, 12)),
      solid('green', puff(-10, -194, 54, 40, 10)),
      line(
        repeat(6, (i) => `M${-46 + i * 15} ${-200 + ((i * 17) % 30)}q5 6 10 0`),
        'lime',
        0.6,
      ),
      ...(fruiting ? [solid('red', oval(-44, -150, 6), oval(8, -142, 6), oval(48, -168, 6), oval(-8, -186, 6))] : []),
    ],
  },
} satisfies Record<string, PropArt>;
