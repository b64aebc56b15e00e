import { flask } from '../drawing/motifs';
import { both, box, crease, gleam, glow, line, oval, part, repeat, rod, solid, times, wash } from '../drawing/shapes';
import type { PropArt } from './propArt';
import { screen } from './spaceMotifs';

const SNACKS = ['red', 'gold', 'lime', 'rose', 'water'] as const;

export const SCHOOL = {
  bin: {
    opens: true,
    mounting: 'back',
    width: 56,
    height: 72,
    draw: (open) => [
      solid('steel', 'M-24-56H24L20 0H-20Z'),
      crease('M-12-46L-10-8M0-46V-8M12-46L10-8'),
      ...(open
        ? [solid('ink', oval(0, -56, 24, 5))]
        : [rod('iron', 2, 'M-7-64v-6H7v6'), solid('steel', 'M-28-54Q-26-66 0-66T28-54Z')]),
    ],
  },
  computer: {
    mounting: 'back',
    width: 132,
    height: 124,
    draw: (on) => [
      ...(on ? [glow('water', -10, -96, 80, 0.5)] : []),
      rod('iron', 4, 'M-58 0V-54M58 0V-54'),
      solid('pale', box(18, -46, 30, 46, 3)),
      wash(on ? 'lime' : 'iron', oval(33, -36, 3)),
      solid('wood-light', box(-66, -60, 132, 9, 2)),
      solid('iron', 'M-16-76H-4L2-60H-22Z', box(-48, -124, 76, 52, 4)),
      ...screen(-43, -119, 66, 41, on, [line('M-36-110h30M-36-101h44M-36-92h18', 'white', 0.9, 3)]),
      solid('pale', 'M8-66H44L48-60H4Z', oval(56, -63, 5, 3)),
    ],
  },
  counter: {
    mounting: 'floor',
    width: 176,
    height: 112,
    central: true,
    draw: () => [
      solid('teal', box(-82, -62, 164, 62)),
      crease(repeat(3, (i) => box(-72 + i * 50, -52, 44, 42, 2))),
      solid('wood-light', box(-88, -70, 176, 10, 3)),
      solid('iron', box(56, -100, 6, 12), box(44, -112, 30, 14, 2)),
      wash('lime', box(48, -108, 22, 6)),
      part('till', solid('steel', 'M32-70V-78L42-92H78V-70Z')),
      crease('M46-86h24M42-80h28'),
    ],
  },
  globe: {
    mounting: 'back',
    width: 68,
    height: 116,
    draw: () => [
      rod('wood', 4, 'M0-50V-20M0-22L-22 0M0-22L22 0'),
      solid('water', oval(0, -84, 26)),
      wash(
        'green',
        'M-18-100q12-8 16 0t-6 12q8 6 2 20q-10-6-8-18q-8-2-4-14ZM8-102q14 4 16 16q-8-2-6 12q-8 6-10-6t0-22Z',
      ),
      rod('gold', 2.5, 'M13-113A32 32 0 0 1-13-55'),
    ],
  },
  'lab-bench': {
    mounting: 'floor',
    width: 164,
    height: 112,
    draw: () => [
      solid('pale', box(-76, -56, 152, 56)),
      crease('M-25-56V0M25-56V0M-76-40H76'),
      line('M-57-48h14M-7-48h14M43-48h14', 'iron', 1, 3),
      solid('coal', box(-82, -64, 164, 9, 2)),
    ],
    clutter: () => [
      flask(-56, -64, 'lime', 1.2),
      flask(-30, -64, 'rose'),
      ...times(3, (i) => rod(SNACKS[i + 2], 4, `M${-2 + i * 10} -70v-20`)),
      rod('wood-light', 2, 'M-10-65v-14h36v14'),
      rod('white', 5, 'M62-68Q76-86 58-96'),
      rod('iron', 7, 'M60-108L50-86'),
      solid('iron', box(42, -69, 30, 5, 2)),
    ],
  },
  lockers: {
    opens: true,
    mounting: 'back',
    width: 144,
    height: 146,
    draw: (open) => [
      solid('iron', box(-72, -146, 144, 146, 2)),
      ...[-68, 24, -22].flatMap((x) =>
        open && x === -22
          ? [
              solid('ink', box(x, -141, 44, 133)),
              rod('steel', 2, 'M-21-62H21M-21-114H21'),
              solid('blue', 'M22-141L40-146V0L22-8Z'),
            ]
          : [
              solid('blue', box(x, -141, 44, 133)),
              crease(repeat(3, (i) => `M${x + 11} ${-130 + i * 6}h22`)),
              wash('white', box(x + 15, -106, 14, 8)),
              solid('steel', box(x + 33, -82, 6, 18, 2)),
            ],
      ),
    ],
  },
  noticeboard: {
    mounting: 'wall',
    width: 120,
    height: 84,
    draw: () => [
      solid('wood', box(-60, -84, 120, 84, 3)),
      solid('wood-light', box(-54, -78, 108, 72)),
      solid('white', 'M-47-70L-17-72L-14-30L-44-28Z'),
      solid('glow', 'M-8-70L18-68L16-44L-10-46Z'),
      solid('rose', 'M24-64L48-66L49-26L25-24Z'),
      solid('sky', 'M-10-36L18-37L19-14L-9-13Z'),
      crease('M-40-60h17M-39-52h17M-38-44h12M-3-58h14M30-52h13M30-44h13M-3-25h15'),
      wash('red', oval(-32, -69, 2.5) + oval(5, -67, 2.5) + oval(36, -63, 2.5) + oval(4, -35, 2.5)),
    ],
  },
  piano: {
    mounting: 'back',
    width: 150,
    height: 124,
    draw: () => [
      solid('wood-dark', box(-70, -118, 140, 116), box(-75, -124, 150, 8, 2)),
      line(box(-60, -110, 120, 36) + box(-52, -42, 104, 30), 'wood-light', 0.4),
      solid('white', 'M-20-102H20V-74H-20Z', 'M-68-68H68L73-56H-73Z'),
      crease('M0-102v28M-15-94h11M-15-86h11M4-94h11M4-86h11'),
      line(
        repeat(19, (i) => ([2, 6].includes(i % 7) ? '' : `M${-62 + i * 7} -67v5`)),
        'ink',
        1,
        3,
      ),
      solid('wood', box(-75, -56, 150, 8, 2)),
      ...both(rod('wood', 6, 'M68-46V-2'), solid('gold', box(4, -7, 9, 5, 2))),
    ],
  },
  'school-desk': {
    mounting: 'floor',
    width: 104,
    height: 88,
    paired: true,
    draw: () => [
      rod('iron', 3, 'M-15-70V-6M15-70V-6'),
      solid('red', box(-21, -88, 42, 22, 6), box(-21, -36, 42, 7, 3)),
      ...both(rod('iron', 4, 'M42-50L46 0')),
      solid('wood', box(-46, -52, 92, 13)),
      solid('wood-light', 'M-46-62H46L52-54V-49H-52V-54Z'),
    ],
    clutter: () => [
      solid('white', 'M-32-63Q-22-68-12-63Q-2-68 8-63L11-56H-35Z'),
      crease('M-12-63v7'),
      rod('gold', 2, 'M20-57l16-3'),
    ],
  },
  'vending-machine': {
    mounting: 'back',
    width: 96,
    height: 164,
    draw: (used) => [
      glow('glow', -10, -100, 90, 0.35),
      solid('red', box(-48, -164, 96, 164, 6)),
      solid('night', box(-40, -154, 58, 108, 3)),
      ...times(12, (i) => wash(SNACKS[(i * 3) % 5], box(-35 + (i % 3) * 17, -147 + Math.floor(i / 3) * 25, 13, 18, 2))),
      line(
        repeat(4, (i) => `M-39 ${-127 + i * 25}h56`),
        'steel',
      ),
      gleam('M-32-112l20-34'),
      solid('steel', box(24, -140, 18, 56, 2)),
      line('M33-133v10M29-112h8M29-104h8M29-96h8'),
      solid('ink', box(-36, -34, 50, 20, 3)),
      ...(used ? [solid('gold', box(-22, -26, 22, 11, 2))] : []),
    ],
  },
  'wall-clock': {
    mounting: 'wall',
    width: 56,
    height: 56,
    draw: () => [
      solid('red', oval(0, -28, 28)),
      solid('white', oval(0, -28, 22)),
      crease('M0-47v4M0-13v4M-19-28h4M15-28h4'),
      line('M-9-34L0-28L12-40', 'ink', 1, 2.5),
    ],
  },
  whiteboard: {
    mounting: 'wall',
    width: 184,
    height: 104,
    central: true,
    draw: (wiped) => [
      solid('steel', box(-92, -104, 184, 100, 4)),
      wash('white', box(-87, -99, 174, 90)),
      ...(wiped
        ? []
        : [
            line(
              'M-74-82q5-9 9 0t9 0t9 0t9 0m10 0q5-9 9 0t9 0M-74-62q5-8 9 0t9 0t9 0M-74-36h12m-6-6v12M-52-42q12-4 8 4l-8 8h12M-30-39h11m-11 6h11',
              'blue',
            ),
            line('M18-26H74V-78ZM66-26v-8h8', 'red'),
            line(oval(24, -74, 11), 'green'),
          ]),
      solid('steel', box(-60, -7, 120, 6, 2)),
      line('M-44-9h14', 'red', 1, 4),
    ],
  },
} satisfies Record<string, PropArt>;
