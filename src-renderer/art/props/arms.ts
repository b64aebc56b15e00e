// Weapons, and what holds them.
import { at, box, gleam, oval, part, repeat, rod, shade, solid } from '../drawing/shapes';
import type { PropArt } from './propArt';

export const ARMS = {
  'empty-rack': {
    mounting: 'back',
    width: 120,
    height: 140,
    paired: true,
    draw: () => [
      shade(
        repeat(4, (i) => `M${i * 24 - 39}-20V-126l3-10l3 10V-20Z`),
        0.2,
      ),
      solid('wood-dark', box(-58, -136, 10, 136, 2), box(48, -136, 10, 136, 2)),
      solid('wood', box(-60, -112, 120, 12, 2), box(-60, -66, 120, 8, 2), box(-60, -24, 120, 14, 2)),
      rod(
        'steel',
        2,
        repeat(4, (i) => `M${i * 24 - 41}-108v10q5 6 10 0v-10`),
      ),
    ],
  },
  'sword-stand': {
    mounting: 'back',
    width: 76,
    height: 120,
    draw: () => [
      ...[-30, 28, -20, 18, -7, 6].map((lean, i) =>
        part(
          'swords',
          at(
            lean * 0.4,
            -30,
            [
              solid('steel', box(-3.5, -56, 7, 56)),
              rod(i % 2 ? 'blue' : 'wine', 3, 'M0-58V-72'),
              rod('gold', 3, 'M-9-57H9'),
              solid('gold', oval(0, -76, 3.5)),
            ],
            1 + (i % 3) * 0.07,
            lean,
          ),
        ),
      ),
      solid('teal', box(-22, -54, 44, 54, 4)),
      rod('gold', 3, 'M-22-52H22M-22-4H22'),
      gleam('M-14-42V-14'),
    ],
  },
  'weapon-rack': {
    mounting: 'back',
    width: 112,
    height: 156,
    draw: () => [
      solid('wood-dark', box(-54, -100, 9, 100), box(45, -100, 9, 100), box(-54, -92, 108, 9)),
      rod('wood-light', 3, 'M-32-8V-130M32-8V-134'),
      solid(
        'steel',
        'M-32-156Q-22-136-32-126Q-42-136-32-156ZM34-130Q44-132 50-140Q58-120 50-104Q44-114 34-114Z',
        'M-14-96H-6V-22L-10-12L-14-22ZM7-86H15V-22L11-12L7-22Z',
      ),
      rod('gold', 3, 'M-19-97H-1M-10-98V-114M2-87H20M11-88V-104'),
      solid('wood', box(-56, -22, 112, 12, 2)),
    ],
  },
} satisfies Record<string, PropArt>;
