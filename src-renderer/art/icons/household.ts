import {
  at,
  box,
  crease,
  gleam,
  line,
  oval,
  puff,
  rod,
  shade,
  solid,
  star,
  wash,
  type Drawing,
} from '../drawing/shapes';
import { tilted } from './tilted';

const boot = [
  solid('wood', 'M4 12H24V36Q40 40 40 52H4Z'),
  solid('wood-dark', box(3, 49, 38, 5, 2)),
  solid('wood-light', box(2, 8, 24, 9, 2)),
];
const glove = [
  solid('wood-light', 'M-10 14L-20-2Q-17-8-10-1V-18Q-7-23-4-18Q-1-27 3-20Q7-25 9-17Q14-19 14-12L11 14Z'),
  crease('M-4-18V-6M3-20V-6M9-17V-6'),
  solid('wood', box(-12, 12, 25, 10, 2)),
];

export const HOUSEHOLD = {
  apple: [
    rod('wood', 2, 'M32 20Q31 11 28 7'),
    solid('red', 'M32 19C58 6 62 44 42 57Q37 59 32 56Q27 59 22 57C2 44 6 6 32 19Z'),
    solid('green', 'M33 14Q38 2 50 6Q45 17 33 14Z'),
    gleam('M16 33Q16 25 22 23'),
  ],
  basket: [
    rod('wood-light', 3, 'M11 29C10-3 54-3 53 29'),
    solid('wood-light', 'M6 29H58L51 57Q32 61 13 57Z'),
    crease('M9 39H55M11 49H53M19 30L22 58M32 30V59M45 30L42 58'),
    rod('wood', 3, 'M6 29H58'),
  ],
  bone: tilted(
    -35,
    solid('parchment', 'M-17-4H17C20-16 34-10 27 0C34 10 20 16 17 4H-17C-20 16-34 10-27 0C-34-10-20-16-17-4Z'),
  ),
  boots: [at(20, -1, boot), at(2, 6, boot)],
  bottle: [
    solid('wood-light', box(28, 2, 8, 8)),
    solid('teal', 'M27 8H37V21Q46 25 46 33V57Q46 60 42 60H22Q18 60 18 57V33Q18 25 27 21Z'),
    solid('parchment', box(18, 37, 28, 14)),
    crease('M25 44H39'),
    gleam('M23 32Q24 28 29 26'),
  ],
  box: [
    solid('wood', box(8, 28, 48, 28, 2)),
    solid('wood-light', 'M6 30V24Q6 14 16 14H48Q58 14 58 24V30Z'),
    line('M16 16V54M48 16V54', 'gold', 1, 3),
    solid('gold', box(27, 26, 10, 12, 2)),
    line('M32 31v3'),
  ],
  bread: [
    solid('wood-light', 'M5 44C3 12 61 12 59 44Q59 53 48 53H16Q5 53 5 44Z'),
    line('M17 35l6-8M29 35l6-10M41 36l5-8', 'parchment', 1, 4),
    shade('M6 45Q32 51 58 45Q57 52 48 52H16Q7 52 6 45Z', 0.2),
  ],
  bundle: [
    solid('red', 'M32 22L18 6L31 10L33 16L37 8L48 8Z'),
    solid('red', 'M28 21C2 30 2 59 24 59H40C62 59 62 30 36 21Z'),
    wash('parchment', oval(18, 42, 3) + oval(32, 50, 3) + oval(45, 41, 3) + oval(31, 35, 3)),
    rod('wood-light', 3, 'M26 21H38'),
  ],
  cake: [
    solid('wood-light', 'M6 48L9 35L16 30L19 21L30 19L36 15L46 23L52 27L54 37L59 47Q54 56 32 56T6 48Z'),
    wash('wine', oval(20, 38, 3, 2.4) + oval(34, 28, 2.6) + oval(44, 42, 3, 2.6) + oval(30, 47, 2.6) + oval(46, 31, 2)),
    crease('M25 31l5 6l8-1M13 46l6 2'),
    gleam('M23 25h1M37 21h1M30 23h1'),
  ],
  cheese: [
    solid('glow', 'M5 32L40 12Q56 16 59 30Z'),
    solid('gold', 'M5 32L59 30V52L5 55Z'),
    wash('copper', oval(17, 44, 4.5) + oval(35, 39, 3) + oval(47, 45, 4) + oval(38, 23, 5, 2.4), 0.8),
  ],
  cloak: [
    solid('blue', 'M22 20Q10 36 6 56Q20 62 32 57Q44 62 58 56Q54 36 42 20Z'),
    solid('night', 'M32 24L40 58H24Z'),
    solid('blue', 'M19 21C16-2 48-2 45 21Q32 30 19 21Z'),
    wash('night', oval(32, 16, 7, 7)),
    solid('gold', oval(32, 26, 3.5)),
  ],
  cup: [
    line('M23 17q-5-5 0-8t0-6M35 17q-5-5 0-8t0-6', 'stone-light'),
    rod('white', 3.5, 'M46 31C62 28 60 48 44 47'),
    solid('white', oval(30, 56, 24, 4.5)),
    solid('white', 'M10 26C10 48 16 55 29 55S48 48 48 26Z'),
    line('M14 39Q29 45 44 39', 'blue', 1, 4),
    solid('wood-dark', oval(29, 26, 19, 5)),
  ],
  feather: [
    solid('white', 'M16 48C12 24 34 6 57 5C56 16 52 22 46 26L51 27Q46 38 36 40L39 43Q28 50 16 48Z'),
    wash('water', 'M38 11Q46 6 56 6Q55 16 48 23Z', 0.7),
    rod('parchment', 1, 'M8 59Q24 34 46 16'),
    crease('M24 37V27M32 29V19'),
  ],
  fish: [
    solid('teal', 'M44 32L60 18Q56 32 60 46ZM22 20Q32 8 40 24Z'),
    solid('water', 'M3 33C14 12 38 16 49 32C38 50 14 52 3 33Z'),
    crease('M20 23Q26 33 20 43M30 28q4 4 0 8M37 29q3 3 0 6'),
    wash('ink', oval(13, 30, 2.3)),
  ],
  duster: [
    rod('wood-light', 3, 'M6 58L30 44'),
    ...[6, 110, 32, 84, 58].map((lean) =>
      at(28, 45, [solid('plaster', puff(0, -19, 7, 19, 11)), crease('M0-2V-32')], 0.92, lean),
    ),
  ],
  lily: [
    rod('green', 2.5, 'M32 40Q35 50 31 62'),
    solid('gold', 'M28 44Q26 28 12 20H52Q38 28 36 44Z'),
    solid('glow', puff(32, 19, 25, 11, 7)),
    wash('copper', oval(32, 19, 8, 3.5)),
    wash('glow', oval(14, 4, 1.8) + oval(26, 2, 1.4) + oval(38, 4, 2) + oval(50, 3, 1.4)),
  ],
  flower: [
    rod('green', 2.5, 'M32 30Q35 46 29 60'),
    solid('green', 'M33 51Q38 38 52 41Q47 54 33 51Z'),
    solid('glow', puff(32, 21, 19, 18, 6)),
    crease('M32 21l15 0M32 21l-15 0M24 8L40 34M40 8L24 34'),
    solid('copper', oval(32, 21, 6)),
  ],
  gloves: [at(42, 30, glove, 1, 16), at(23, 36, glove, 1, -12)],
  hat: [
    solid('violet', oval(32, 50, 29, 8)),
    solid('violet', 'M16 48Q22 22 32 7Q44 1 54 16Q44 12 41 17Q42 34 48 48Q32 54 16 48Z'),
    line('M19 44Q32 49 45 44', 'gold', 1, 4),
  ],
  honey: [
    rod('wood-light', 3, 'M38 18L50 5'),
    solid('copper', 'M18 20C2 34 10 59 24 59H40C54 59 62 34 46 20Z'),
    solid('gold', 'M16 16H48Q52 22 46 26V32Q42 37 39 31V28H31V38Q27 44 23 38V27Q12 24 16 16Z'),
    gleam('M21 20H34'),
    crease('M14 46Q32 54 50 46'),
  ],
  jar: [
    solid('moon', 'M20 16Q12 20 12 28V52Q12 59 20 59H44Q52 59 52 52V28Q52 20 44 16Z'),
    ...(['red', 'gold', 'green'] as const).map((colour, i) =>
      wash(colour, oval(21 + i * 11, 52, 4) + oval(43 - i * 10, 44, 4) + oval(22 + ((i + 1) % 3) * 10, 36, 4)),
    ),
    solid('copper', box(17, 7, 30, 10, 3)),
    gleam('M17 32V27Q18 24 21 22'),
  ],
  milk: [
    solid('white', 'M25 10H39V18Q47 26 47 34V56Q47 60 42 60H22Q17 60 17 56V34Q17 26 25 18Z'),
    solid('red', box(23, 5, 18, 7, 2)),
    wash('blue', box(18, 38, 28, 11)),
    wash('white', oval(32, 43.5, 4)),
  ],
  parcel: [
    solid('wood-light', 'M6 24L18 13H58V44L47 56H6Z'),
    shade('M47 24L58 13V44L47 56Z', 0.22),
    crease('M6 24H47L58 13M47 24V56'),
    line('M26 56V24L38 13M6 40H47L58 29M32 18q-12-12-12-3t12 3q12-12 12-4', 'wine'),
    wash('white', box(31, 44, 12, 8)),
  ],
  violet: [
    rod('green', 2.5, 'M28 24C44 20 40 44 34 59'),
    solid('green', 'M35 54Q20 56 14 44Q30 40 35 54Z'),
    solid('magic', puff(24, 24, 16, 16, 5)),
    wash('violet', puff(24, 24, 8, 8, 5)),
    wash('glow', oval(24, 24, 3)),
  ],
  seeds: [
    solid('sand', 'M18 20C2 34 4 56 18 56H34C48 56 48 34 34 20L39 9L26 12L13 9Z'),
    rod('red', 2, 'M17 20H35'),
    line('M26 48V38q-8 0-8-6q8 0 8 6q0-8 8-8q0 8-8 8', 'moss'),
    solid('gold', oval(46, 57, 4, 2.8), oval(56, 55, 4, 2.8), oval(52, 47, 2.8, 4)),
  ],
  sock: [
    solid('violet', 'M26 6H48V40Q48 48 40 52L22 59C8 62 4 48 15 43L26 37Z'),
    wash('glow', star(34, 21, 5) + star(41, 32, 4) + star(29, 44, 4)),
    solid('magic', 'M15 43Q22 48 22 59C8 62 4 48 15 43ZM48 38Q48 48 40 52Q35 41 48 38Z'),
    solid('magic', box(24, 4, 26, 8, 2)),
  ],
  stone: [
    solid('stone', 'M6 44L13 24L32 14L51 22L59 42L48 55H18Z'),
    wash('stone-light', 'M14 25L32 15L49 23L36 33Z'),
    crease('M14 25L36 33L50 23M36 33L40 54'),
  ],
  teapot: [
    rod('blue', 3.5, 'M48 29C64 24 62 48 48 48'),
    solid('blue', 'M16 48Q6 44 3 24H9Q12 34 18 34Z'),
    solid('blue', oval(33, 40, 20, 17)),
    solid('white', 'M22 26Q33 14 44 26Z', oval(33, 17, 3.5)),
    wash('white', puff(33, 41, 7, 7, 5)),
  ],
  worm: [
    rod('rose', 8, 'M8 50C12 30 22 34 26 46S44 58 44 40S46 16 53 18'),
    crease('M11 37l5 5M24 49l6-3M37 49l2 7M40 36h8M41 28l8 1'),
    wash('ink', oval(53, 17, 1.5)),
  ],
} satisfies Record<string, Drawing>;
