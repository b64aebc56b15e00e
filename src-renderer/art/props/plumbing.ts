// What carries water, heat and voices about a house.
import { steam } from '../drawing/motifs';
import {
  arch,
  at,
  both,
  box,
  crease,
  fade,
  gleam,
  glow,
  joint,
  line,
  oval,
  part,
  puff,
  repeat,
  rod,
  shade,
  solid,
  wash,
} from '../drawing/shapes';
import { HOUSEHOLD } from '../icons/household';
import type { PropArt } from './propArt';

const rivets = (y: number): string => repeat(7, (i) => oval(i * 14 - 42, y, 1.8));

const mouthpiece = [solid('gold', 'M0-117Q-10-118-18-130V-94Q-10-106 0-107Z'), solid('coal', oval(-18, -112, 6, 18))];

export const PLUMBING = {
  boiler: {
    mounting: 'back',
    width: 116,
    height: 236,
    draw: (lit) => [
      ...(lit ? [glow('flame', 0, -70, 190, 0.65)] : []),
      rod('copper', 14, 'M0-160V-420'),
      ...both(solid('coal', 'M26-20H44L50 0H30Z')),
      solid('iron', 'M-52-16V-124C-52-180 52-180 52-124V-16Z'),
      solid('copper', box(-55, -128, 110, 12, 3), box(-55, -28, 110, 12, 3), box(-13, -200, 26, 8, 2)),
      wash('gold', rivets(-122) + rivets(-22)),
      line('M-40-108V-40M-36-138Q-28-152-14-156', 'steel', 0.5, 3),
      ...(lit ? [fade(box(-51, -114, 102, 85), ['flame', 0], ['flame', 0.8])] : []),
      part('gauge', solid('gold', oval(0, -76, 24)), solid('parchment', oval(0, -76, 19))),
      line('M4-90Q13-87 14-77', 'red', 1, 4),
      joint(0, -76, lit ? 52 : -110, [line('M0 3V-15', 'ink', 1, 3)]),
    ],
  },
  chute: {
    mounting: 'ceiling',
    width: 104,
    height: 96,
    central: true,
    draw: () => [
      fade('M-4-24L44-40L90 130H-20Z', ['moon', 0.35], ['moon', 0]),
      solid('iron', 'M-52-300H0V-100L46-40L0-16L-52-84Z'),
      line('M-44-88L0-30', 'steel', 0.6, 3),
      crease('M-52-84L0-100M-26-50L24-70'),
      solid('ink', 'M0-16Q14-42 46-40Q34-14 0-16Z'),
    ],
  },
  funnel: {
    mounting: 'wall',
    width: 88,
    height: 146,
    draw: (lowered) => [
      solid('iron', oval(-32, -56, 11)),
      ...(lowered
        ? [
            rod('copper', 8, 'M-32-56L-16-26H6'),
            solid('copper', 'M4-31L38-52V0L4-21Z'),
            solid('coal', oval(38, -26, 6, 26)),
          ]
        : [
            rod('copper', 8, 'M-32-56L-6-84V-108'),
            solid('copper', 'M-11-106L-32-140H20L-1-106Z'),
            solid('coal', oval(-6, -140, 26, 6)),
          ]),
      solid('gold', oval(-32, -56, 4)),
    ],
  },
  pipes: {
    mounting: 'back',
    width: 104,
    height: 232,
    draw: (hot) => [
      ...(hot ? [glow('flame', 0, -110, 110, 0.5)] : []),
      rod('iron', 9, 'M60-84H-24M4-84V-420'),
      rod(hot ? 'flame' : 'copper', 14, 'M-30-12V-140Q-30-160-10-160H16Q36-160 36-180V-420M-30-30H60'),
      gleam('M-34-30V-100M-12-164H14'),
      solid(
        'gold',
        box(-41, -46, 22, 8, 2),
        box(-41, -132, 22, 8, 2),
        box(25, -204, 22, 8, 2),
        box(-41, -12, 22, 9, 2),
      ),
      part('valve', rod('red', 3, `${oval(-30, -84, 14)}M-44-84h28M-30-98v28`)),
      solid('parchment', oval(4, -122, 12)),
      line(hot ? 'M4-122l8-4' : 'M4-122l-8 4', 'red'),
      ...(hot ? steam(-32, -176) : []),
    ],
  },
  porthole: {
    mounting: 'back',
    width: 132,
    height: 250,
    central: true,
    draw: (full) => [
      solid('stone', 'M-64-250H64V-8Q0 8-64-8Z'),
      shade('M30-250H64V-8Q48-4 30-2Z'),
      crease(
        repeat(
          8,
          (i) =>
            `M-64 ${-36 - i * 28}q64 14 128 0M${i % 2 ? -34 : -8} ${-30 - i * 28}v27M${i % 2 ? 20 : 42} ${-30 - i * 28}v27`,
        ),
      ),
      glow('water', 0, -120, 120, 0.5),
      solid('gold', oval(0, -120, 42)),
      solid('teal', oval(0, -120, 32)),
      ...(full ? [] : [part('milk', at(-16, -147, HOUSEHOLD.milk, 0.6, 10))]),
      wash('water', full ? oval(0, -120, 31) : 'M-31-120q8-6 16 0t15 0t15 0t16 0C31-79-31-79-31-120Z', 0.8),
      gleam('M-22-130Q-18-142-6-145'),
      wash(
        'wood-dark',
        repeat(8, (i) => oval(Math.cos(i * 0.785) * 37, -120 + Math.sin(i * 0.785) * 37, 2)),
      ),
      wash('moss', puff(-42, -8, 22, 8) + puff(40, -6, 18, 6)),
    ],
  },
  range: {
    mounting: 'back',
    width: 148,
    height: 220,
    burns: true,
    draw: (lit) => [
      rod('coal', 18, 'M40-84V-212'),
      solid('coal', box(-68, -80, 136, 80, 3)),
      solid('iron', box(-60, -66, 34, 54, 3), box(26, -66, 34, 54, 3), box(-74, -88, 148, 10, 3)),
      solid(lit ? 'red' : 'ink', arch(0, -14, 38, 50)),
      ...(lit ? [glow('flame', 0, -36, 110, 0.5), glow('glow', 0, -32, 22, 1)] : []),
      line('M-9-14V-56M0-14V-62M9-14V-56', 'ink', 0.8),
      rod('gold', 2, 'M-52-52h18M34-52h18M-66-73H66'),
      part(
        'kettle',
        rod('copper', 3, 'M-36-108C-36-130-12-130-12-108M-40-98L-52-112'),
        solid('copper', 'M-42-88C-46-118-2-118-6-88Z'),
      ),
    ],
  },
  'speaking-tube': {
    facesWest: true,
    mounting: 'back',
    width: 52,
    height: 132,
    draw: () => [
      rod('copper', 7, 'M14-4V-96Q14-114-2-112'),
      solid('gold', box(7, -70, 14, 7, 2), box(4, -7, 20, 7, 2)),
      ...mouthpiece,
    ],
  },
  'wall-tube': {
    facesWest: true,
    mounting: 'wall',
    width: 56,
    height: 62,
    draw: () => [
      solid('gold', oval(16, -14, 13)),
      solid('coal', oval(16, -14, 7)),
      at(0, 70, [rod('copper', 7, 'M16-84V-96Q14-114-2-112'), ...mouthpiece]),
    ],
  },
  spout: {
    mounting: 'back',
    width: 84,
    height: 140,
    draw: (stopped) => [
      part('drain', solid('coal', oval(26, -4, 30, 8))),
      line('M10-9v10M20-11v14M32-11v14M42-9v10', 'stone'),
      ...(stopped
        ? []
        : [
            wash('water', 'M6-120Q40-116 38-6H14Q20-84 4-100Z', 0.85),
            gleam('M16-108Q28-86 28-46M22-60V-22'),
            wash('white', puff(26, -8, 24, 7), 0.85),
          ]),
      solid('copper', box(-40, -122, 44, 24)),
      solid('gold', box(-44, -128, 9, 36, 2), oval(4, -110, 7, 15)),
      stopped
        ? part(
            'rock cake',
            solid('wood-light', puff(10, -110, 13, 14, 7)),
            wash('wine', oval(6, -114, 2) + oval(14, -106, 2)),
          )
        : wash('water', oval(6, -109, 4, 11)),
    ],
  },
} satisfies Record<string, PropArt>;
