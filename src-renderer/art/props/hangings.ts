// What hangs from a wall or a ceiling.
import { candle } from '../drawing/motifs';
import type { Drawing } from '../drawing/shapes';
import {
  arch,
  at,
  both,
  box,
  crease,
  fade,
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
  star,
  wash,
} from '../drawing/shapes';
import type { PropArt } from './propArt';
import { HERO_AND_GORGON, tapestry, WIZARD_TRIUMPHANT } from './tapestries';

const links = (x: number, top: number, count: number): Drawing => [
  rod(
    'iron',
    1.5,
    repeat(count, (i) => (i % 2 ? `M${x} ${top + i * 9 - 3}v8` : oval(x, top + i * 9, 3.4, 6))),
  ),
];
export const HANGINGS = {
  banner: {
    mounting: 'wall',
    width: 62,
    height: 132,
    paired: true,
    draw: () => [
      shade('M-20-124H30V4L5-16L-20 4Z'),
      solid('red', 'M-25-126H25V0L0-20L-25 0Z'),
      line('M-19-120V-13L0-28L19-13V-120', 'gold'),
      solid('gold', 'M-11-68L-14-90L-6-82L0-94L6-82L14-90L11-68Z'),
      wash('gold', star(0, -52, 8)),
      rod('wood-dark', 4, 'M-30-127H30'),
    ],
  },
  bell: {
    mounting: 'ceiling',
    width: 104,
    height: 126,
    maxScale: 1.7,
    central: true,
    draw: (rung) => [
      rod('iron', 4, 'M-30-220V-112M30-220V-112'),
      at(
        0,
        -108,
        [
          rod('iron', 4, 'M0 60V92'),
          solid('iron', oval(0, 96, 8)),
          solid('gold', 'M-48 88Q-30 68-30 38C-30-6 30-6 30 38Q30 68 48 88Q0 96-48 88Z'),
          crease('M-38 74Q0 82 38 74M-29 30Q0 36 29 30'),
          gleam('M-20 56Q-22 26-12 16'),
        ],
        1,
        rung ? 16 : 0,
      ),
      solid('wood', box(-46, -118, 92, 16, 3)),
      ...(rung ? both(line('M54-70q8 14 2 30M64-78q12 20 3 44', 'glow')) : []),
    ],
  },
  chains: {
    mounting: 'wall',
    width: 64,
    height: 108,
    paired: true,
    draw: (broken) => [
      ...links(-18, -92, broken ? 4 : 9),
      ...links(18, -92, broken ? 3 : 7),
      solid('iron', oval(-18, -100, 7), oval(18, -100, 7)),
      ...(broken ? [] : [rod('steel', 3, oval(-18, -8, 8) + oval(18, -26, 8))]),
    ],
  },
  chandelier: {
    mounting: 'ceiling',
    width: 136,
    height: 92,
    central: true,
    draw: () => [
      glow('glow', 0, -36, 170, 0.4),
      rod('iron', 2, 'M0-200V-66L-52-16M0-66L52-16M0-66V-8'),
      rod('gold', 5, oval(0, -14, 60, 9)),
      ...[-60, -32, 0, 32, 60].map((x) => candle(x, -8 - Math.abs(x) ** 2 / 450, 17)),
    ],
  },
  cobwebs: {
    mounting: 'corner',
    width: 84,
    height: 84,
    paired: true,
    draw: () => [
      line(
        `M0-84L-42-70M0-84L-34-34M0-84V-22M0-84L34-34M0-84L42-70${repeat(3, (i) => {
          const k = 0.35 + i * 0.28;
          const to = (x: number, y: number): string => `${x * k} ${-84 + y * k}`;
          return `M${to(-42, 14)}Q${to(-28, 26)} ${to(-34, 50)}Q${to(-12, 44)} ${to(0, 62)}Q${to(12, 44)} ${to(34, 50)}Q${to(28, 26)} ${to(42, 14)}`;
        })}M16-40V-10`,
        'pale',
        0.6,
        1.2,
      ),
      line('M8-12l16 10M8-2l16-10M6-7h20'),
      part('spiders', solid('coal', oval(16, -7, 4, 5))),
    ],
  },
  drapes: {
    mounting: 'back',
    width: 112,
    height: 214,
    paired: true,
    draw: (drawn) => [
      shade(box(-48, -204, 96, 192), 0.3),
      ...(drawn ? [] : [solid('wine', box(-46, -204, 92, 196)), crease('M0-200V-8M-14-120V-10M14-120V-10')]),
      ...both(
        solid(
          'red',
          drawn ? 'M30-204H54V-6H36Q44-50 44-84Q30-130 30-204Z' : 'M0-204H54V-6H22Q38-50 42-84Q4-120 0-204Z',
        ),
        crease(drawn ? 'M42-196L48-90' : 'M16-196Q20-130 45-88M34-196Q36-130 48-90M46-78Q42-40 36-10'),
        rod('gold', 3, 'M41-84H55'),
      ),
      solid('wine', 'M-56-212H56V-192Q38-176 19-192Q0-176-19-192Q-38-176-56-192Z'),
      rod('gold', 3, 'M-58-212H58'),
    ],
  },
  shelves: {
    mounting: 'wall',
    width: 104,
    height: 92,
    draw: () => [
      ...both(solid('wood-dark', 'M32-52h7v16ZM32-10h7v14Z')),
      solid('wood', box(-52, -58, 104, 7, 2), box(-52, -16, 104, 7, 2)),
    ],
    clutter: () => [
      part(
        'jars',
        solid('teal', 'M-40-58V-76L-36-80V-88H-30V-80L-26-76V-58Z'),
        solid('copper', 'M-16-58Q-24-72-14-78H0Q10-72 2-58Z', box(22, -36, 20, 20, 3)),
        solid('plaster', box(14, -80, 18, 22, 3), box(-40, -34, 22, 18, 3)),
        solid('blue', box(-7, -40, 18, 24, 3)),
        solid('wine', box(12, -84, 22, 6, 2), box(-9, -44, 22, 6, 2), box(-42, -38, 26, 6, 2)),
      ),
    ],
  },
  tapestry: tapestry(WIZARD_TRIUMPHANT),
  'gorgon-tapestry': tapestry(HERO_AND_GORGON),
  window: {
    mounting: 'wall',
    width: 78,
    height: 130,
    paired: true,
    draw: (open, variant, day) => [
      glow(day ? 'white' : 'moon', 0, -60, 110, 0.35),
      solid('stone-light', arch(0, -6, 72, 124)),
      solid('night', arch(0, -10, 54, 110)),
      fade(arch(0, -11, 52, 108), [day ? 'sky' : 'night', 1], [day ? 'white' : 'blue', 1]),
      wash(
        'white',
        day
          ? puff(6, -70, 16, 6)
          : `${variant ? star(12, -88, 4) : oval(10, -88, 10)}${star(-14, -76, 3)}${star(14, -50, 3)}${star(-10, -44, 2)}`,
      ),
      wash(day ? 'green' : 'night', 'M-26-11V-26Q-10-38 4-26Q16-34 26-28V-11Z'),
      ...(open ? both(solid('wood', 'M27-10L42-2V-98L27-90Z')) : [line('M0-10V-119M-27-38H27M-27-66H27', 'ink', 1, 3)]),
      solid('stone-light', box(-39, -10, 78, 9, 2)),
    ],
  },
} satisfies Record<string, PropArt>;
