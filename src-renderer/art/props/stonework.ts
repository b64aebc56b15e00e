import { armour } from '../figures/generic';
import { sparkles } from '../drawing/motifs';
import {
  at,
  both,
  box,
  crease,
  flipped,
  glow,
  line,
  oval,
  part,
  puff,
  rod,
  shade,
  solid,
  wash,
  type Drawing,
} from '../drawing/shapes';
import type { PropArt } from './propArt';

const plinth: Drawing = [solid('stone', box(-28, -22, 56, 22)), solid('stone-light', box(-32, -27, 64, 7, 2))];

/** A knight who was turned to stone with his sword raised. */
const victim: Drawing = [
  rod('stone', 12, 'M-7-70L-19-52L-17-32M8-70L19-32'),
  solid('stone-light', 'M39-146L41-190L45-199L48-190L46-146Z'),
  rod('stone', 3, 'M33-146H52'),
  rod('stone-light', 8, 'M16-117L36-116L42-136'),
  solid('stone-light', 'M-17-124H17L14-92L23-62H-23L-14-92Z'),
  crease('M-14-92H14M-6-88L-10-66M7-88L11-66'),
  solid('stone-light', oval(0, -139, 14, 16)),
  solid('stone', 'M-17-130V-143Q-16-158 0-164Q16-158 17-143V-130L12-144H-12Z'),
  solid('stone', 'M-17-145H-4L-6-124L-17-128Z'),
  solid('stone-light', 'M12-140l7 7h-6'),
  wash('coal', oval(7, -128, 2.6, 3.4) + oval(2, -139, 2) + oval(10, -139, 1.7)),
  rod('stone-light', 8, 'M-15-117L-27-100L-14-92'),
  line('M6-116l-5 8l5 6', 'ink', 0.5),
];

const RUST = puff(-10, -96, 8, 7, 5) + puff(11, -54, 6, 10, 5) + puff(-12, -20, 5, 8, 5) + puff(10, -162, 6, 5, 5);
const DENTS = 'M4-118q12 4 8 16M8-113q3 2 2 6M-16-160q9 0 9-9M-16-60q7 4 3 12';

export const STONEWORK = {
  armour: {
    mounting: 'back',
    width: 84,
    height: 176,
    maxScale: 0.85,
    paired: true,
    draw: (rusted) => [
      solid('stone', box(-36, -10, 72, 10, 2)),
      at(0, -10, rusted ? [...armour(), wash('copper', RUST, 0.75), line(DENTS, 'ink', 0.7)] : armour(), 0.84),
    ],
  },
  fountain: {
    mounting: 'floor',
    width: 144,
    height: 124,
    central: true,
    draw: () => [
      solid('stone-light', oval(0, -32, 70, 11)),
      solid('water', oval(0, -32, 61, 7)),
      solid('stone', 'M-14-32Q-4-50-7-74H7Q4-50 14-32Z'),
      solid('stone-light', 'M-34-84H34Q28-68 0-68T-34-84Z'),
      ...both(
        line('M0-86C0-130 26-128 30-88M33-82Q48-72 48-34', 'water', 0.9, 4),
        line('M2-100C6-122 20-120 25-102M41-72Q46-60 46-46', 'white', 0.8),
      ),
      solid('stone', 'M-70-32Q0-14 70-32L66-6Q0 10-66-6Z'),
      crease('M-40-25V-1M0-22V2M40-25V-1'),
    ],
  },
  pedestal: {
    mounting: 'floor',
    width: 64,
    height: 90,
    central: true,
    draw: (woken) => [
      glow('glow', 0, -92, woken ? 80 : 50, woken ? 0.8 : 0.25),
      solid('stone-light', box(-18, -68, 36, 58)),
      crease('M-9-64V-14M0-64V-14M9-64V-14'),
      solid('stone', box(-28, -12, 56, 12, 2), box(-28, -76, 56, 10, 2)),
      solid('red', 'M-26-76Q-30-90-20-88Q0-84 20-88Q30-90 26-76Z'),
      wash('gold', oval(-27, -75, 3) + oval(27, -75, 3)),
      ...(woken ? [sparkles('white', [-14, -102, 6], [14, -110, 4])] : []),
    ],
  },
  pillars: {
    mounting: 'back',
    width: 52,
    height: 256,
    paired: true,
    draw: () => [
      solid('stone-light', box(-17, -234, 34, 218)),
      shade(box(6, -234, 11, 218), 0.2),
      crease('M-8-228V-22M1-228V-22M9-228V-22'),
      solid(
        'stone',
        box(-26, -12, 52, 12, 2),
        box(-22, -21, 44, 9, 4),
        'M-26-246H26L18-228H-18Z',
        box(-28, -256, 56, 10, 2),
      ),
    ],
  },
  statues: {
    mounting: 'back',
    width: 132,
    height: 186,
    maxScale: 0.8,
    paired: true,
    draw: (_changed, variant) => {
      const knights = [
        at(-2, -22, [...victim, ...plinth], 0.84),
        at(-38, -8, [...victim, ...plinth], 0.86),
        at(28, 0, [...victim, ...plinth]),
      ];
      return variant % 2 ? [flipped(knights)] : knights;
    },
  },
  well: {
    clutter: () => [part('bucket', solid('wood', 'M-10-80H10L8-64H-8Z'))],
    mounting: 'floor',
    width: 116,
    height: 156,
    central: true,
    draw: (full) => [
      ...both(solid('wood', box(38, -124, 8, 80))),
      rod('wood-light', 6, 'M-42-102H50v14h8'),
      solid('stone-light', oval(0, -48, 50, 11)),
      solid(full ? 'water' : 'ink', oval(0, -48, 40, 7)),
      ...(full ? [glow('water', 0, -52, 60), line('M-22-48h14M6-50h16', 'white')] : []),
      part('rope', rod('plaster', 1.5, 'M0-102V-80')),
      solid('stone', 'M-50-48Q0-30 50-48V-6Q0 10-50-6Z'),
      crease('M-50-27Q0-10 50-27M-26-41v19M18-40v20M-4-18V1M34-22v19M-36-23v19'),
      solid('wine', 'M-58-118L-38-156H38L58-118Z'),
      crease('M-51-131H51M-45-143H45M-20-118v-13M18-118v-13M0-131v-12'),
    ],
  },
} satisfies Record<string, PropArt>;
