import {
  box,
  cog,
  crease,
  gleam,
  glow,
  line,
  oval,
  recolour,
  rod,
  solid,
  wash,
  type Colour,
  type Drawing,
} from '../drawing/shapes';
import { tilted } from './tilted';

const tray: Drawing = [
  rod('gold', 2.5, 'M10 26Q1 26 1 36T10 46M54 26Q63 26 63 36T54 46'),
  solid('gold', oval(32, 36, 26, 23)),
  line(oval(32, 36, 20, 17), 'copper'),
  gleam('M22 40L33 30M31 43L41 34'),
];

const TARNISH: Partial<Record<Colour, Colour>> = { gold: 'coal', copper: 'stone', white: 'gold' };

export const TOOLS = {
  axe: tilted(
    40,
    rod('wood', 5, 'M0-27V32'),
    solid('steel', 'M5-22H-4Q-12-23-18-30Q-28-14-18 1Q-12-9-4-10H5Z'),
    gleam('M-19-23Q-23-14-19-6'),
  ),
  bell: [
    rod('wood', 6, 'M32 7V18'),
    solid('copper', oval(32, 55, 5.5)),
    solid('gold', 'M9 52Q18 44 18 32C18 12 46 12 46 32Q46 44 55 52Z'),
    crease('M15 45H49'),
    gleam('M24 36Q23 25 29 22'),
  ],
  broom: tilted(
    40,
    rod('wood', 4, 'M0-35V8'),
    solid('gold', 'M-5 6H5Q13 18 13 32H-13Q-13 18-5 6Z'),
    crease('M-3 14L-6 31M3 14L6 31M0 18V31'),
    rod('red', 2, 'M-6 10H6'),
  ),
  bucket: [
    rod('steel', 2, 'M12 26C10-2 54-2 52 26'),
    solid('wood', 'M11 25L17 56Q32 62 47 56L53 25Z'),
    crease('M23 30L26 58M41 30L38 58'),
    line('M14 37Q32 44 50 37M16 50Q32 56 48 50', 'steel', 1, 3),
    solid('wood-dark', oval(32, 25, 21, 6)),
  ],
  candle: [
    glow('glow', 30, 15, 22, 0.9),
    rod('gold', 2.5, oval(52, 47, 6)),
    solid('parchment', box(23, 24, 14, 30, 2)),
    crease('M28 25v9'),
    solid('gold', 'M8 51H52Q48 60 30 60T8 51Z'),
    solid('flame', 'M30 22C19 19 26 10 31 3C33 11 41 19 30 22Z'),
    wash('white', oval(30, 17, 2, 3)),
  ],
  cog: [solid('copper', cog(32, 32, 28, 9)), crease(oval(32, 32, 15)), solid('coal', oval(32, 32, 7))],
  flute: tilted(
    40,
    solid('wood-light', box(-5, -35, 10, 70, 3)),
    wash('ink', oval(0, -22, 2, 3) + [-4, 4, 12, 20].map((y) => oval(0, y, 2)).join('')),
    line('M-4-13H4M-4 28H4', 'wine', 1, 3),
  ),
  hammer: tilted(
    40,
    rod('wood', 5, 'M0-20V31'),
    solid('steel', box(-17, -27, 34, 17, 3)),
    crease('M-10-26v15M10-26v15'),
  ),
  hook: [
    rod('steel', 5, 'M36 17V30C56 38 46 58 31 57C20 56 15 47 17 37'),
    solid('steel', 'M15 27L25 41L12 41Z'),
    rod('steel', 3, oval(36, 11, 6)),
  ],
  lantern: [
    glow('glow', 32, 36, 32, 0.8),
    rod('iron', 2, oval(32, 9, 6)),
    solid('glow', 'M18 23H46L43 53H21Z'),
    wash('flame', 'M32 49C23 46 28 37 32 30C36 37 41 46 32 49Z'),
    crease('M25 23L26 53M39 23L38 53'),
    solid('iron', 'M14 24L26 13H38L50 24Z', box(17, 52, 30, 7, 2)),
  ],
  lens: [
    rod('wood-dark', 6, 'M41 41L56 56'),
    solid('gold', oval(26, 26, 21)),
    solid('moon', oval(26, 26, 16)),
    line('M15 25Q16 16 25 15', 'white', 1, 3),
  ],
  magnet: [
    solid('red', 'M9 56V30C9-1 55-1 55 30V56H40V30C40 18 24 18 24 30V56Z'),
    solid('steel', box(9, 45, 15, 12), box(40, 45, 15, 12)),
    gleam('M15 28Q16 16 26 13'),
  ],
  rope: [
    rod('wood-light', 4, oval(30, 28, 22, 19)),
    rod('wood-light', 4, oval(32, 30, 15, 14)),
    rod('wood-light', 4, 'M32 46Q40 60 57 55'),
    rod('wood', 3, 'M27 40V51M33 40V51'),
    crease('M9 22l4 3M17 12l3 4M31 7v4M44 12l-2 4M53 26l-4 1'),
  ],
  shovel: tilted(
    40,
    rod('wood', 4, 'M0-25V10M-6-33H6L0-24Z'),
    solid('steel', 'M-12 8H12V20Q10 31 0 35Q-10 31-12 20Z'),
    crease('M0 8V22'),
  ),
  spoon: tilted(
    40,
    rod('steel', 4, 'M0-8V31'),
    solid('steel', oval(0, -19, 11, 15)),
    wash('iron', oval(1, -18, 6, 10), 0.35),
    gleam('M-6-20Q-6-26-2-29'),
  ),
  tray,
  'tarnished-tray': recolour(tray, (colour) => TARNISH[colour] ?? colour),
  umbrella: [
    rod('wood', 3, 'M32 5V53C32 61 21 61 21 53'),
    solid('teal', 'M4 34C6 1 58 1 60 34Q51 27 42 34Q32 27 22 34Q13 27 4 34Z'),
    crease('M32 10Q22 18 22 34M32 10Q42 18 42 34'),
  ],
} satisfies Record<string, Drawing>;
