// Each is a square whose subject keeps to the middle, since a wide box crops the top and the bottom.
import type { Figure } from '../../../src-main/engine/adventure/model/artNames';
import { drawFigure } from '../figures';
import { bats, candle, flame, skull, sparkles } from '../drawing/motifs';
import type { Colour, Drawing, Stroke } from '../drawing/shapes';
import {
  arch,
  at,
  both,
  box,
  crease,
  fade,
  glow,
  line,
  oval,
  polygon,
  puff,
  repeat,
  rod,
  seededRandom,
  shade,
  solid,
  star,
  wash,
} from '../drawing/shapes';
import { CASTLE, cloud, moon, pines, ridge, stars, TOWER } from './landscape';

export const ENDING_SIZE = 800;
const WHOLE = box(0, 0, ENDING_SIZE, ENDING_SIZE);
const SKY = box(0, 0, ENDING_SIZE, 520);

/** Someone walking away from us. */
function traveller(x: number, y: number, cloak: Colour, size: number, cheering = false): Stroke {
  const strokes = [
    shade(oval(0, 0, 30, 6), 0.35),
    ...both(rod('wood-dark', 7, 'M8-20V-3')),
    ...(cheering ? both(rod(cloak, 8, 'M14-66L32-80L36-98'), solid('skin', oval(37, -103, 6))) : []),
    solid(cloak, 'M-15-74Q-26-44-30-16Q0-8 30-16Q26-44 15-74Z'),
    crease('M-8-56L-13-16M8-56L13-16'),
    solid('wood', oval(0, -88, 16)),
    solid(cloak, 'M-17-76Q0-82 17-76Q12-58 0-54Q-12-58-17-76Z'),
  ];
  return at(x, y, strokes, size);
}

const rays = (x: number, y: number): Stroke =>
  wash(
    'white',
    repeat(12, (i) =>
      polygon(
        [x, y],
        ...[0, 0.22].map((d): [number, number] => [
          x + Math.cos(i * 0.524 + d) * 800,
          y + Math.sin(i * 0.524 + d) * 800,
        ]),
      ),
    ),
    0.13,
  );

const ROAD = 'M394 450H408C440 500 350 520 430 570S600 700 620 800H200C260 700 330 640 310 570S410 490 394 450Z';

const sunrise = (companion?: Figure): Drawing => [
  fade(SKY, ['blue', 1], ['sky', 1], ['rose', 1], ['glow', 1]),
  rays(400, 420),
  glow('glow', 400, 420, 380, 0.95),
  wash('white', oval(400, 420, 78)),
  cloud(170, 250, 0.9, 'white', 0.85),
  cloud(650, 180, 0.8, 'white', 0.8),
  line('M470 250q10-10 18 2q8-12 18-2M520 284q7-7 13 1q6-8 13-1M300 216q7-7 13 1q6-8 13-1', 'dusk'),
  wash('violet', ridge(800, 446, 36, 5), 0.55),
  at(160, 470, CASTLE, 0.52),
  fade(ridge(800, 458, 8, 3), ['lime', 1], ['green', 1], ['moss', 1]),
  pines('moss', 580, 800, 500, 100),
  fade(ROAD, ['glow', 1], ['plaster', 1], ['sand', 1]),
  meadow(),
  ...(companion ? [at(452, 600, drawFigure(companion, false).drawing, 0.92)] : []),
  traveller(companion ? 346 : 392, 600, 'blue', 1.45, true),
];

function meadow(): Stroke {
  const random = seededRandom('meadow');
  const flowers = (): string =>
    repeat(18, (i) => star((i % 2 ? 600 : 0) + random() * 210, 540 + random() * 250, 7, 5, 0.55));
  return at(0, 0, [wash('white', flowers()), wash('rose', flowers()), wash('glow', flowers())]);
}

function rain(): Stroke {
  const random = seededRandom('rain');
  return line(
    repeat(90, () => `M${Math.round(random() * 820)} ${Math.round(random() * 780)}l-8 24`),
    'moon',
    0.25,
  );
}

const longRoad: Drawing = [
  fade(SKY, ['night', 1], ['dusk', 1], ['stone', 1]),
  cloud(200, 220, 1.7, 'coal', 0.9),
  cloud(640, 160, 1.6, 'coal', 0.9),
  wash('dusk', ridge(800, 446, 36, 5)),
  at(600, 470, TOWER, 0.5),
  at(210, 470, CASTLE, 0.66),
  shade(SKY, 0.25),
  fade(ridge(800, 458, 8, 3), ['iron', 1], ['night', 1], ['ink', 1]),
  pines('night', 660, 800, 520, 120),
  fade(ROAD, ['stone', 1], ['stone-dark', 1], ['coal', 1]),
  traveller(392, 600, 'blue', 1.3),
  line('M430 536v12'),
  glow('flame', 430, 560, 110, 0.7),
  solid('glow', box(422, 548, 16, 22, 3)),
  rain(),
];

const grave: Drawing = [
  fade(SKY, ['ink', 1], ['night', 1], ['wine', 1]),
  stars(800, 380, 60),
  moon(400, 350, 150),
  ...bats([520, 250, 1.4], [572, 300, 0.9], [268, 262, 1]),
  pines('night', 0, 800, 520, 110),
  fade(ridge(800, 510, 12, 3), ['coal', 1], ['ink', 1], ['ink', 1]),
  wash(
    'ink',
    'M84 570Q124 520 112 420Q96 370 44 336L62 338L50 300L76 346L102 366Q90 320 128 270Q108 330 126 384L134 430Q160 400 184 380L198 318L196 374L250 366L198 388Q160 430 140 470Q140 530 166 570Z',
  ),
  at(
    400,
    560,
    [
      solid('stone', arch(0, 0, 124, 160)),
      crease(arch(0, -12, 100, 134)),
      line('M30-142l-10 20l10 12l-6 14', 'ink', 0.7),
      skull(0, -70, 1.5),
      crease('M-30-50H30M-20-36H20'),
      solid('moss', puff(0, 4, 96, 14, 14)),
      candle(-74, 8, 24),
      rod('green', 2, 'M20 8L62 2'),
      solid('red', puff(66, 0, 9, 9, 5)),
    ],
    1.2,
  ),
  glow('moon', 400, 590, 460, 0.25, 50),
];

function dungeon(colour: Colour): Drawing {
  const random = seededRandom('dungeon');
  const stones = (): string =>
    repeat(13, (row) =>
      repeat(10, (i) => (random() < 0.6 ? box(i * 92 - (row % 2) * 46, row * 42 - 6, 88, 38, 5) : '')),
    );
  return [
    wash('coal', WHOLE),
    wash(colour, stones(), 0.4),
    wash(colour, stones(), 0.35),
    fade(box(0, 540, 800, 260), ['stone-dark', 1], ['ink', 1]),
    crease(`M0 540H800M0 580H800M0 650H800${repeat(9, (i) => `M${i * 100} 540L${i * 220 - 480} 800`)}`),
  ];
}

const GATEWAY = arch(400, 540, 220, 290);
const gateway: Drawing = [
  solid('stone', arch(400, 540, 276, 322)),
  crease('M262 490H538M262 436H538M264 382H536M290 296L400 400L510 296M350 240L400 400L450 240'),
];
const torches = (burning: boolean): Drawing =>
  [170, 630].flatMap((x) => [
    solid('wood', `M${x - 8} 380h16l-5 64h-6Z`),
    burning ? flame(x, 376, 2) : line(`M${x} 366q-12-16 0-30t0-30`, 'stone', 0.7, 4),
    solid('iron', `M${x - 16} 370h32l-7 18h-18Z`),
  ]);

const daylight: Drawing = [
  ...dungeon('sand'),
  ...gateway,
  fade(GATEWAY, ['sky', 1], ['white', 1], ['glow', 1]),
  wash('green', 'M290 540V480Q360 440 420 474Q470 456 510 470V540Z'),
  line(GATEWAY),
  fade('M290 540H510L720 800H80Z', ['glow', 0.8], ['glow', 0]),
  glow('glow', 400, 420, 380, 0.45),
  ...torches(true),
  traveller(296, 580, 'rose', 1.05, true),
  traveller(504, 580, 'teal', 1.05, true),
  traveller(400, 594, 'blue', 1.3, true),
  sparkles('white', [330, 330, 12], [476, 350, 9], [410, 300, 7]),
];

const timeRunOut: Drawing = [
  ...dungeon('iron'),
  ...gateway,
  solid('ink', GATEWAY),
  rod('iron', 7, `${repeat(5, (i) => `M${324 + i * 38} 536V${[304, 268, 254, 268, 304][i]}`)}M294 370H506M294 470H506`),
  ...torches(false),
  shade(WHOLE, 0.3),
  glow('moon', 400, 480, 240, 0.5),
  at(400, 584, [
    solid('moon', 'M-44-170H44C44-110 8-104 8-90S44-70 44-12H-44C-44-70-8-76-8-90S-44-110-44-170Z'),
    wash('copper', 'M-42-13Q-40-34-30-46Q0-72 30-46Q40-34 42-13Z'),
    line('M-32-158Q-30-132-16-118', 'white', 0.9, 4),
    ...both(rod('wood', 6, 'M54-170V-12')),
    solid('wood', box(-66, -184, 132, 16, 4), box(-66, -14, 132, 16, 4)),
  ]),
];

const blast: Drawing = [
  ...dungeon('wine'),
  glow('flame', 400, 440, 460, 0.8),
  solid('coal', puff(270, 430, 110, 90), puff(530, 420, 116, 96), puff(400, 330, 140, 100)),
  solid('red', star(400, 420, 196, 11, 0.6)),
  wash('flame', star(400, 424, 150, 9, 0.58)),
  wash('glow', star(400, 428, 100, 7, 0.58)),
  wash('white', star(400, 430, 48, 9, 0.6)),
  ...[
    [150, 320, 20],
    [650, 290, -30],
    [690, 470, 50],
    [116, 500, -20],
    [560, 230, 10],
  ].map(([x, y, turn]) => at(x, y, [solid('stone', box(-22, -12, 44, 24, 4))], 1, turn)),
  solid('stone-dark', puff(400, 584, 190, 24, 15)),
  skull(400, 580, 2.2, -8),
];

export function drawEnding(kind: 'adventure' | 'maze', status: 'won' | 'lost' | 'dead', companion?: Figure): Drawing {
  if (kind === 'maze') return { won: daylight, lost: timeRunOut, dead: blast }[status];
  return status === 'won' ? sunrise(companion) : { lost: longRoad, dead: grave }[status];
}
