import { flame } from '../drawing/motifs';
import {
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
  solid,
  star,
  stirring,
  times,
  wash,
} from '../drawing/shapes';
import type { Drawing } from '../drawing/shapes';
import type { PropArt } from './propArt';

const toadstool = (x: number, size: number): Drawing[number] =>
  at(
    x,
    0,
    [
      solid('parchment', 'M-6-26H6L8 0H-8Z'),
      solid('red', 'M-24-24C-22-54 22-54 24-24Q0-19-24-24Z'),
      wash('white', oval(-11, -31, 4, 3) + oval(2, -39, 4, 3) + oval(13, -29, 3)),
    ],
    size,
  );

const turret = (x: number, height: number): string =>
  `M${x - 13} 0L${x - 11} ${-height}h6v5h3v-5h4v5h3v-5h6L${x + 13} 0Z`;

export const OUTDOORS = {
  bench: {
    mounting: 'back',
    width: 148,
    height: 78,
    draw: () => [
      ...both(rod('coal', 4, 'M58-76V-34L64 0')),
      solid('wood-light', box(-70, -78, 140, 12, 3), box(-70, -61, 140, 12, 3), box(-74, -38, 148, 10, 3)),
      ...both(rod('coal', 3, 'M60-54q14 0 12 18')),
    ],
  },
  bicycle: {
    mounting: 'floor',
    width: 136,
    height: 86,
    draw: () => [
      ...both(line('M16-26H66M41-51V-1M23-44L59-8M59-44L23-8', 'steel', 0.8, 1), rod('coal', 3, oval(41, -26, 25))),
      rod('red', 3.5, 'M-41-26L-18-62H28L-6-26ZM-6-26L-21-70M41-26L24-78'),
      rod('steel', 2.5, 'M24-78q2-7-12-5M-6-26l6 11h7'),
      solid('wood-dark', 'M-33-76Q-20-78-9-73Q-20-67-32-70Z'),
    ],
  },
  boulder: {
    mounting: 'floor',
    width: 116,
    height: 78,
    draw: () => [
      solid('stone', 'M-56 0L-52-38L-26-72L16-78L46-52L58 0Z'),
      wash('stone-light', 'M-50-38L-25-70L15-76L0-50Z', 0.6),
      crease('M0-50L12-20L4 0M0-50L46-52'),
      solid('stone', 'M30 2L36-14L50-16L58 2Z'),
    ],
  },
  'bus-stop': {
    mounting: 'back',
    width: 56,
    height: 176,
    draw: () => [
      rod('steel', 4, 'M0 0V-130'),
      solid('red', oval(0, -149, 27)),
      solid('white', oval(0, -149, 20), box(-17, -110, 34, 44, 2)),
      wash('ink', box(-13, -158, 26, 15, 3) + oval(-7, -142, 3) + oval(7, -142, 3)),
      wash(
        'white',
        repeat(3, (i) => box(-10 + i * 7.3, -155, 5.5, 5)),
      ),
      crease(repeat(4, (i) => `M-11 ${-101 + i * 8}h8m5 0h9`)),
    ],
  },
  campfire: {
    mounting: 'floor',
    width: 88,
    height: 72,
    burns: true,
    central: true,
    draw: (lit) => [
      rod('wood', 8, 'M-26-8L16-28M26-8L-16-28'),
      ...(lit ? [glow('flame', 0, -30, 170, 0.5), flame(-9, -12, 1.1), flame(5, -10, 1.7)] : []),
      ...times(5, (i) => solid('stone', oval(-34 + i * 17, -6 + (i % 4 ? 2 : -2), 10, 7))),
    ],
  },
  car: {
    mounting: 'floor',
    width: 230,
    height: 100,
    draw: () => [
      solid('red', 'M-112-18V-48Q-110-58-94-60L-72-94Q-68-100-58-100H22Q32-100 38-92L60-62Q110-58 114-40V-18Z'),
      solid('sky', 'M-80-62L-62-90H-22V-62Z', 'M-14-62V-90H24L46-62Z'),
      gleam('M-4-68l12-16M-56-68l12-16'),
      crease('M-18-60V-22M50-58V-30M-10-52h12M-42-52h12'),
      solid('glow', oval(106, -44, 6, 7)),
      solid('steel', box(-115, -26, 230, 9, 4)),
      ...both(solid('coal', oval(66, -21, 21)), solid('steel', oval(66, -21, 10))),
    ],
  },
  lighthouse: {
    mounting: 'back',
    width: 104,
    height: 224,
    burns: true,
    draw: (lit) => [
      ...(lit ? [glow('glow', 0, -186, 150, 0.9, 60)] : []),
      solid('white', 'M-20-168H20L33-14H-33Z'),
      solid('red', 'M-22-142H22L25-112H-25Z', 'M-27-82H27L30-52H-30Z'),
      solid('coal', 'M-8-14V-34q8-10 16 0V-14Z', box(-4, -104, 8, 13, 3)),
      solid(lit ? 'glow' : 'dusk', box(-15, -200, 30, 28)),
      line('M-5-200v28M5-200v28'),
      solid('red', 'M-21-200L0-222L21-200Z', box(-27, -174, 54, 7, 2)),
      solid('stone', 'M-52 2L-42-18L-16-12L10-16L40-20L52 2Z'),
    ],
  },
  log: {
    mounting: 'floor',
    width: 150,
    height: 50,
    draw: () => [
      solid('wood', 'M-62-40H-10L-2-52L10-49L6-40H58V0H-62C-78-4-78-36-62-40Z'),
      crease('M-58-28h50M-30-14h64M10-30h26'),
      wash('green', puff(-38, -38, 22, 6)),
      solid('wood-light', oval(58, -20, 16, 20)),
      crease(oval(58, -20, 9, 12) + oval(58, -20, 3, 4)),
    ],
  },
  palm: {
    mounting: 'back',
    width: 160,
    height: 214,
    draw: () => [
      solid('wood-light', 'M-26 0Q-26-100-5-172H6Q-8-100-4 0Z'),
      crease(repeat(7, (i) => `M${-25 + i * i * 0.34} ${-20 - i * 20}h${19 - i}`)),
      at(0, -172, [
        stirring(
          'sway',
          ...both(
            solid('moss', 'M0 0Q54-8 62 46Q34 14 0 0Z'),
            solid('green', 'M0 0Q46-42 80 6Q42-10 0 0Z'),
            solid('green', 'M0 0Q10-50 54-38Q24-24 0 0Z'),
          ),
        ),
        solid('wood-dark', oval(-7, 8, 7), oval(8, 9, 7)),
      ]),
    ],
  },
  parasol: {
    mounting: 'floor',
    width: 140,
    height: 146,
    draw: () => [
      part('towel', solid('blue', 'M-50-14H54L68 0H-64Z')),
      line('M-34-13l-8 12M38-13l8 12', 'white', 1, 4),
      at(
        -10,
        -8,
        [
          rod('white', 3, 'M0 0V-136'),
          solid('red', 'M-66-94C-56-146 56-146 66-94q-13-8-26 0q-13-8-26 0q-14-8-28 0q-13-8-26 0q-13-8-26 0Z'),
          ...both(solid('white', 'M0-133Q32-126 40-94q-13-8-26 0Q12-120 0-133Z')),
        ],
        1,
        7,
      ),
    ],
  },
  pine: {
    mounting: 'back',
    width: 124,
    height: 214,
    draw: () => [
      solid('wood-dark', box(-9, -40, 18, 40)),
      ...times(4, (i) =>
        at(
          0,
          -28 - i * 42,
          [solid(i % 2 ? 'green' : 'moss', 'M0-92Q24-36 62-4Q44 2 32-6Q16 6 0-2Q-16 6-32-6Q-44 2-62-4Q-24-36 0-92Z')],
          1 - i * 0.12,
        ),
      ),
    ],
  },
  postbox: {
    mounting: 'back',
    width: 56,
    height: 108,
    draw: () => [
      solid('red', box(-22, -92, 44, 84)),
      solid('red', 'M-27-90Q-26-108 0-108T27-90Z'),
      solid('coal', box(-25, -14, 50, 14, 2), box(-14, -80, 28, 6, 2)),
      solid('white', box(-10, -64, 20, 22)),
      crease('M-5-57H5M-5-50H5'),
    ],
  },
  'rock-pool': {
    mounting: 'flat',
    width: 170,
    height: 44,
    draw: () => [
      solid('stone', puff(0, -22, 88, 24, 11)),
      fade(oval(0, -23, 64, 14), ['teal', 1], ['water', 1]),
      line(oval(0, -23, 64, 14)),
      gleam('M-40-26q8-4 16 0M-16-18q8-4 16 0'),
      part('starfish', solid('flame', star(28, -23, 11, 5, 0.45))),
    ],
  },
  sandcastle: {
    mounting: 'floor',
    width: 96,
    height: 88,
    draw: (flattened) =>
      flattened
        ? [solid('gold', 'M-48 0Q-30-26-10-16Q10-32 48 0Z'), crease('M-20-8h12M8-12h14')]
        : [
            line('M0-60V-86'),
            solid('red', 'M0-86L20-80L0-73Z'),
            solid('gold', turret(0, 62)),
            solid('gold', box(-30, -28, 60, 28)),
            solid('gold', turret(-33, 44), turret(33, 44)),
            wash('earth', 'M-8 0V-12q8-12 16 0V0Z'),
          ],
  },
  signpost: {
    mounting: 'back',
    width: 104,
    height: 140,
    draw: () => [
      rod('wood', 7, 'M0 0V-136'),
      solid('wood-light', 'M-22-130H38L52-118L38-106H-22Z', 'M22-98H-38L-52-86L-38-74H22Z'),
      line('M-12-118h20m6 0h20M-34-86h14m6 0h26', 'ink', 0.6, 3),
    ],
  },
  'street-lamp': {
    mounting: 'back',
    width: 72,
    height: 216,
    burns: true,
    paired: true,
    draw: (lit, _variant, day) => [
      ...(lit && !day ? [glow('glow', 20, -180, 130, 0.7)] : []),
      rod('moss', 5, 'M-16-30V-190Q-16-212 4-212T20-198'),
      solid('moss', 'M-27 0L-22-44H-10L-5 0Z'),
      solid(lit ? 'glow' : 'pale', oval(20, -184, 9)),
      solid('moss', 'M4-185Q6-201 20-201T36-185Z'),
    ],
  },
  tent: {
    opens: true,
    mounting: 'back',
    width: 190,
    height: 116,
    draw: (open) => [
      line('M-30-112L-94 0M46-108L94 0', 'parchment', 0.8, 1.5),
      solid('copper', 'M-30-112L46-106L88 0H20Z'),
      solid('flame', 'M-30-112L28 0H-86Z'),
      ...(open
        ? [solid('ink', 'M-30-92L-2 0H-58Z'), solid('gold', 'M-30-92L-2 0L8-30Z')]
        : [line('M-30-108V0'), crease('M-34-70h8M-34-46h8M-34-22h8')]),
    ],
  },
  toadstools: {
    mounting: 'floor',
    width: 84,
    height: 52,
    draw: () => [toadstool(-24, 0.7), toadstool(4, 1.08), toadstool(30, 0.5)],
  },
} satisfies Record<string, PropArt>;
