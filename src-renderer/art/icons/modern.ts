import { box, crease, gleam, glow, line, oval, repeat, rod, solid, wash, type Drawing } from '../drawing/shapes';
import { tilted } from './tilted';

export const unlitFlashlight: Drawing = tilted(
  45,
  solid('red', box(-6, -8, 12, 36, 3)),
  solid('steel', 'M-12-22H12V-15L6-6H-6L-12-15Z'),
  solid('coal', box(-2.5, 0, 5, 9, 2)),
);

export const MODERN = {
  'air-tank': [
    solid('steel', box(28, 7, 16, 5), box(28, 6, 8, 11), box(23, 3, 18, 4, 2)),
    solid('white', oval(50, 10, 7)),
    line('M50 10l3-3', 'red'),
    solid('water', box(18, 15, 28, 45, 11)),
    wash('white', box(19, 32, 26, 11)),
    line(oval(32, 37.5, 3.5)),
    gleam('M24 28q0-6 4-8'),
  ],
  backpack: [
    rod('wood-dark', 2.5, 'M25 13C25 2 39 2 39 13'),
    solid('wine', box(7, 34, 50, 20, 5)),
    solid('red', 'M13 54V28C13 6 51 6 51 28V54Q51 59 46 59H18Q13 59 13 54Z'),
    solid('gold', box(20, 36, 24, 17, 4)),
    crease('M20 42H44M19 28Q32 16 45 28'),
  ],
  ball: [
    solid('white', oval(32, 34, 25)),
    wash(
      'coal',
      'M32 24L42 31L38 43H26L22 31ZM24 11Q32 8 40 11L32 16ZM55 25Q58 34 55 42L49 30ZM9 25Q6 34 9 42L15 30ZM50 51Q45 57 38 58L43 49ZM14 51Q19 57 26 58L21 49Z',
    ),
    crease('M32 24V16M42 31L49 30M22 31L15 30M38 43L43 49M26 43L21 49'),
  ],
  battery: tilted(
    30,
    solid('steel', box(-5, -28, 10, 7, 2)),
    solid('coal', box(-13, -23, 26, 50, 4)),
    solid('copper', box(-13, -23, 26, 15, 4)),
    wash('lime', 'M3-4L-7 11H-1L-3 23L7 7H1Z'),
  ),
  chip: [
    rod(
      'gold',
      2,
      repeat(4, (i) => `M${20 + i * 8} 7V57M7 ${20 + i * 8}H57`),
    ),
    solid('moss', box(13, 13, 38, 38, 4)),
    solid('coal', box(22, 22, 20, 20, 2)),
    wash('lime', oval(18, 18, 2)),
  ],
  flashlight: [glow('glow', 48, 16, 20, 1), ...unlitFlashlight],
  helmet: [
    solid('steel', box(15, 48, 34, 11, 4)),
    solid('white', oval(32, 29, 26, 24)),
    solid('night', box(13, 17, 38, 26, 12)),
    gleam('M19 29q1-6 8-7'),
    solid('flame', box(3, 24, 6, 14, 2), box(55, 24, 6, 14, 2)),
  ],
  keycard: tilted(
    -14,
    solid('white', box(-27, -18, 54, 36, 4)),
    wash('blue', box(-26, -13, 52, 8)),
    solid('gold', box(-20, 0, 13, 11, 2)),
    crease('M0 2H20M0 9H13'),
  ),
  pencil: tilted(
    45,
    solid('rose', box(-5, -33, 10, 10, 3)),
    solid('gold', box(-5, -22, 10, 40)),
    solid('steel', box(-5, -26, 10, 5)),
    crease('M0-20V17'),
    solid('parchment', 'M-5 18H5L0 33Z'),
    wash('ink', 'M-2 27H2L0 33Z'),
  ),
  phone: tilted(
    12,
    solid('coal', box(-15, -27, 30, 54, 5)),
    wash('water', box(-11, -21, 22, 40, 2)),
    wash(
      'white',
      repeat(6, (i) => box(-8 + (i % 2) * 9, -17 + Math.floor(i / 2) * 10, 7, 7, 2)),
      0.85,
    ),
  ),
  sandwich: [
    solid('wood-light', 'M5 44L58 42V52L5 54Z'),
    rod('red', 3, 'M8 42L56 40'),
    rod('green', 3, 'M5 38q5 5 9 0t9 0t9 0t9 0t9 0t8-1'),
    solid('wood-light', 'M5 29L58 27V35L5 37Z'),
    solid('parchment', 'M5 29L34 10L58 27Z'),
  ],
  screwdriver: tilted(
    45,
    rod('steel', 3, 'M0-24V4'),
    solid('steel', 'M-2-33H2L4-24H-4Z'),
    solid('gold', box(-7, 3, 14, 29, 5)),
    crease('M-2 10V26M2 10V26'),
  ),
  shell: [
    solid('rose', box(22, 48, 20, 9, 2)),
    solid('rose', 'M28 53L6 32Q3 21 13 20Q14 9 25 12Q32 4 39 12Q50 9 51 20Q61 21 58 32L36 53Z'),
    line('M29 49L13 22M31 48L25 14M33 48L39 14M35 49L51 22', 'white', 0.7),
  ],
  crystal: [
    glow('water', 32, 32, 31, 0.7),
    solid('water', 'M32 4L46 18V46L32 60L18 46V18Z'),
    wash('white', 'M32 6L27 20V44L32 58L19 45V19Z', 0.5),
    crease('M18 18L27 20H37L46 18M18 46L27 44H37L46 46M32 4L37 20V44L32 60'),
  ],
  potato: [
    solid('wood-light', 'M7 38C4 24 18 17 30 18C42 12 59 18 58 33C58 46 45 50 34 50C22 55 9 50 7 38Z'),
    line('M19 33q3-3 5 0M37 26q3-3 5 0M41 40q3-3 5 0M26 44h.5M50 30h.5M31 35h.5', 'wood-dark'),
    gleam('M14 29q4-6 12-6'),
  ],
  spanner: tilted(
    45,
    solid('steel', 'M-4-10C-17-14-15-30-6-33V-22H6V-33C15-30 17-14 4-10V18C12 22 9 33 0 33S-12 22-4 18Z'),
    wash('ink', oval(0, 26, 3)),
    crease('M0-6V14'),
  ),
  tablet: tilted(
    -8,
    solid('iron', box(-27, -21, 54, 42, 5)),
    wash('teal', box(-22, -16, 44, 32, 2)),
    line('M-16-9H8M-16-1H16M-16 7H0', 'lime', 1, 2.5),
  ),
  tape: [
    solid('steel', 'M30 44H60L57 49L60 55H30Z'),
    solid('steel', oval(29, 32, 23)),
    solid('sand', oval(29, 32, 13)),
    solid('coal', oval(29, 32, 9)),
    gleam('M12 27q3-10 12-12'),
  ],
} satisfies Record<string, Drawing>;
