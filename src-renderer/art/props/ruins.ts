// What is left in a castle that nobody looks after.
import { candle, skull, sparkles } from '../drawing/motifs';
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
  recolour,
  repeat,
  rod,
  shade,
  solid,
  wash,
} from '../drawing/shapes';
import { FURNITURE } from './furniture';
import { HANGINGS } from './hangings';
import type { PropArt } from './propArt';

const tally = (x: number, y: number): string =>
  `${repeat(4, (i) => `M${x + i * 3.3} ${y}v${9 + (i % 2)}`)}M${x - 2} ${y + 8}l14-6`;

export const RUINS = {
  'barred-window': {
    mounting: 'wall',
    width: 96,
    height: 116,
    central: true,
    draw: () => [
      glow('moon', 0, -56, 140, 0.5),
      fade('M-34-60L34-10L-110 150H-270Z', ['moon', 0.3], ['moon', 0.12], ['moon', 0]),
      solid('stone-light', arch(0, -6, 92, 110)),
      solid('blue', arch(0, -10, 72, 94)),
      part('moon', wash('white', oval(10, -66, 17))),
      sparkles('white', [-20, -40, 3], [-14, -80, 3]),
      rod('iron', 3, 'M-25-11V-86M-12-11V-22M-12-30V-98M0-11V-103M12-11V-24M12-32V-98M25-11V-86'),
      solid('stone-light', box(-48, -10, 96, 9, 2)),
    ],
  },
  'black-drapes': {
    ...HANGINGS.drapes,
    draw: (drawn) =>
      drawn
        ? recolour(HANGINGS.drapes.draw(true), (colour) =>
            colour === 'red' ? 'coal' : colour === 'wine' ? 'night' : colour,
          )
        : [
            solid('coal', `M-54-206H54V-14${repeat(6, () => 'q-9 10-18 0')}Z`),
            line(
              repeat(5, (i) => `M${i * 18 - 36}-190q${i % 2 ? 5 : -5} 90 0 172`),
              'ink',
              0.8,
            ),
            solid('night', 'M-56-212H56V-192Q38-176 19-192Q0-176-19-192Q-38-176-56-192Z'),
            part(
              'nails',
              wash(
                'steel',
                repeat(8, (i) => [-48, 0, 48].map((x) => oval(x, -174 + i * 21, 2)).join('')),
              ),
            ),
            rod('gold', 3, 'M-58-212H58'),
          ],
  },
  bones: {
    mounting: 'floor',
    width: 92,
    height: 40,
    draw: () => [
      rod('parchment', 3, 'M4-4Q2-22 12-24M14-4Q12-22 22-22M24-4Q22-18 31-18M0-4H36'),
      rod('parchment', 4, 'M-42-12L-8 0M22 3L42-3'),
      solid('parchment', puff(-43, -12, 5, 6, 3), puff(43, -3, 5, 6, 3)),
      skull(-18, -4, 1.15, -12),
      gleam('M-28-26q3-5 8-5'),
    ],
  },
  'broken-cage': {
    mounting: 'back',
    width: 128,
    height: 180,
    draw: () => [
      shade('M-52-10V-110C-52-180 52-180 52-110V-10Z', 0.4),
      rod('iron', 4, `M-52-10V-110C-52-180 52-180 52-110V-10M-52-116H52${oval(0, -171, 7)}`),
      rod(
        'steel',
        4,
        'M0-162Q-30-150-30-116C-64-84-56-50-30-10M0-162Q30-150 30-116C66-86 58-50 30-10M0-162L-9-116Q-14-96-28-88M0-162L10-116Q12-100 22-96M-9-10Q-12-30-26-38M10-10Q12-34 28-44',
      ),
      solid('iron', box(-58, -13, 116, 13, 3)),
    ],
  },
  cot: {
    mounting: 'back',
    width: 156,
    height: 76,
    draw: (mended) => [
      solid('wood', box(-76, -76, 9, 76, 2), box(67, -54, 9, mended ? 54 : 34, 2)),
      ...(mended ? [] : [solid('stone', box(60, -10, 22, 10, 2), box(63, -20, 17, 10, 2))]),
      solid('plaster', box(-67, -46, 134, 16, 5)),
      solid('white', 'M-64-46Q-68-62-48-59Q-28-60-32-46Z'),
      solid('wood', box(-70, -32, 140, 10)),
      solid('teal', 'M-28-49H66V-18H-28Z'),
      line('M-18-47V-20M56-47V-20', 'parchment', 0.8, 4),
    ],
  },
  feast: {
    mounting: 'floor',
    width: 420,
    height: 116,
    central: true,
    draw: () => [
      part(
        'chairs',
        solid(
          'wood-dark',
          repeat(13, (i) => arch(i * 30 - 180, -60, 22, i === 6 ? 56 : 40)),
        ),
        wash(
          'red',
          repeat(13, (i) => arch(i * 30 - 180, -60, 12, i === 6 ? 46 : 32)),
        ),
      ),
      solid(
        'parchment',
        `M-196-70H196L210-46V-22${repeat(14, (i) => (i % 3 ? 'q-15 8-30 0' : 'l-10 4l-7-12l-13 8'))}V-46Z`,
      ),
      crease('M-210-46H210'),
      part(
        'plates',
        solid(
          'stone',
          repeat(13, (i) => oval(i * 30 - 180, -64, 9, 2.6) + oval(i * 32 - 192, -52, 10, 3)),
        ),
      ),
      solid(
        'wood-dark',
        repeat(12, (i) => `${arch(i * 34 - 187, -14, 22, 34)}M${i * 34 - 198}-14v18h4v-18m14 0v18h4v-18`),
      ),
      part('place card', solid('white', 'M-9-60l2-13h14l2 13Z'), line('M-4-66h8', 'wine')),
      ...both(part('candles', solid('stone', 'M98-57l4-10h6l4 10Z'), candle(105, -66, 22))),
      line(
        'M-124-60Q-50-100-24-196M124-60Q50-100 24-196M-62-60Q-20-110-8-196M62-60Q20-110 8-196M-72-102Q-50-92-38-100Q0-84 38-100Q50-92 72-102M-44-146Q0-126 44-146',
        'pale',
        0.4,
        1.2,
      ),
    ],
  },
  'open-coffin': { ...FURNITURE.coffin, draw: (shut) => FURNITURE.coffin.draw(!shut) },
  'ragged-banner': {
    mounting: 'wall',
    width: 84,
    height: 140,
    central: true,
    draw: () => [
      solid('violet', 'M-34-134H34Q38-70 42-18L30-34L24-2L12-26L2-10L-8-36L-18-14L-28-28Q-30-80-34-134Z'),
      line('M-28-126H28', 'gold', 0.8, 3),
      solid('gold', 'M-18-88Q-6-96 2-120Q8-96 20-88Z', arch(3, -46, 22, 34)),
      shade(oval(-18, -58, 4, 6) + oval(26, -64, 3, 5) + oval(3, -60, 2, 3), 0.7),
      rod('wood-dark', 4, 'M-40-135H40'),
    ],
  },
  straw: {
    mounting: 'floor',
    width: 190,
    height: 84,
    central: true,
    draw: () => [
      solid('gold', puff(0, -16, 100, 18, 16)),
      solid('wood-light', puff(0, -42, 78, 19, 17)),
      solid('wood-dark', oval(0, -43, 54, 10)),
      part(
        'feather',
        at(
          16,
          -34,
          [
            solid('white', 'M0 0Q-9-10-10-20l5 1l-5-7Q-8-46 4-58Q11-46 11-34l-5 4l5 1Q10-12 0 0Z'),
            wash('coal', 'M-5-42Q-1-52 4-58Q9-48 10-38L3-43Z'),
            crease('M0 8L3-44M1-12l-7-8M1-12l7-7M2-24l-7-9M2-24l5-5M2-34l6-7'),
          ],
          1.9,
          42,
        ),
      ),
      solid('wood-light', puff(0, -22, 78, 19, 15)),
      line(
        repeat(22, (i) => `M${i * 7 - 78} ${-38 + ((i * 5) % 26)}l${i % 2 ? 26 : 18} ${i % 3 ? 9 : -12}`),
        'gold',
      ),
      line('M-84-34L-20-16M-66-14L10-26M-10-8L80-36M24-12L88-18M-80-54L-44-32M-96-4l24-6M60 0l30-4', 'glow', 0.9),
      crease('M-60-26Q0-6 60-26M-40-10L30-22'),
    ],
  },
  tally: {
    mounting: 'wall',
    width: 140,
    height: 92,
    draw: () => [
      line(
        `${repeat(42, (i) => tally((i % 8) * 19 - 74, Math.floor(i / 8) * 15 - 90 + (i % 2)))}M-36-15v10m3-10v10`,
        'white',
        0.7,
        1,
      ),
    ],
  },
} satisfies Record<string, PropArt>;
