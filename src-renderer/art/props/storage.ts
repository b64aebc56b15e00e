// What holds things or people, and has no other business in a room.
import { both, box, crease, gleam, glow, line, oval, repeat, rod, solid, wash } from '../drawing/shapes';
import type { PropArt } from './propArt';

export const STORAGE = {
  boat: {
    mounting: 'floor',
    width: 200,
    height: 64,
    central: true,
    draw: () => [
      solid('wood-dark', 'M-100-58Q0-66 96-52L90-40H-92Z'),
      solid('wood', 'M-100-58Q-84-42-60-42H70Q88-42 96-52Q94-14 70 0H-56Q-92-16-100-58Z'),
      crease('M-90-30Q-70-28-56-28H88M-76-13H80'),
      line('M-98-55Q-84-42-60-42H70Q88-42 95-50', 'wood-light', 1, 4),
      rod('wood-light', 3, 'M52-46L12-14'),
      solid('wood-light', 'M18-24L-8-8L-2 1L23-16Z'),
    ],
  },
  cart: {
    mounting: 'floor',
    width: 164,
    height: 84,
    draw: () => [
      solid('wood-dark', 'M-70-82H70L78-72H-78Z'),
      solid('wood', 'M-78-72H78L68-24H-68Z'),
      crease('M-74-56H74M-71-40H71'),
      ...both(
        rod('iron', 3, 'M60-70L55-26'),
        solid('iron', oval(38, -20, 20)),
        solid('wood-light', oval(38, -20, 14)),
        line('M24-20H52M38-34V-6M28-30L48-10M48-30L28-10'),
        solid('iron', oval(38, -20, 4)),
      ),
    ],
  },
  'coat-hook': {
    mounting: 'wall',
    width: 60,
    height: 100,
    draw: () => [
      solid('wood', box(-30, -100, 60, 20, 3)),
      wash('ink', oval(-22, -90, 1.6) + oval(22, -90, 1.6)),
      solid('gold', oval(0, -90, 6, 7)),
      rod('gold', 3.5, 'M0-90V-74Q0-64 8-66Q13-68 12-76'),
      solid('gold', oval(12, -78, 3.5)),
    ],
  },
  lamp: {
    mounting: 'back',
    width: 56,
    height: 172,
    paired: true,
    burns: true,
    draw: (lit) => [
      ...(lit ? [glow('glow', 0, -138, 150, 0.75)] : []),
      rod('iron', 5, 'M0-116V-10'),
      solid('iron', 'M-20 0Q-5-6-4-24H4Q5-6 20 0Z', oval(0, -70, 6, 4)),
      solid(lit ? 'glow' : 'dusk', 'M-20-154H20L13-120H-13Z'),
      lit ? wash('flame', 'M0-123C-10-127-4-138 0-147C4-138 10-127 0-123Z') : gleam('M-13-148L-10-132'),
      solid('iron', 'M-26-153L-5-168H5L26-153Z', box(-16, -121, 32, 6, 2), oval(0, -169, 3)),
    ],
  },
  safe: {
    opens: true,
    mounting: 'back',
    width: 116,
    height: 108,
    draw: (open) => [
      ...both(solid('coal', box(26, -8, 14, 8))),
      solid('iron', box(-44, -108, 88, 101, 5)),
      ...(open
        ? [
            solid('ink', box(-35, -99, 70, 83)),
            solid('moss', 'M35-99L58-106V-8L35-16Z'),
            rod('steel', 2, 'M58-76h4M58-40h4'),
          ]
        : [
            solid('moss', box(-35, -99, 70, 83, 3)),
            line(box(-29, -93, 58, 71, 3), 'gold', 0.7),
            solid('steel', oval(4, -60, 13)),
            crease(
              repeat(
                8,
                (i) => `M4-60l${(Math.cos(i * 0.785) * 12).toFixed(1)} ${(Math.sin(i * 0.785) * 12).toFixed(1)}`,
              ),
            ),
            solid('coal', oval(4, -60, 6)),
            rod('gold', 3, 'M-20-66V-48'),
          ]),
    ],
  },
} satisfies Record<string, PropArt>;
