// Each is a square whose subject keeps to the middle, since a wide box crops the top and the bottom.
import type { EndingScene, Figure } from '../../../src-main/engine/adventure/model/artNames';
import { drawFigure } from '../figures';
import { bats, candle, skull, sparkles } from '../drawing/motifs';
import type { Colour, Drawing, Stroke } from '../drawing/shapes';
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
import { PROP_ART } from '../props';
import { CASTLE, cloud, moon, pines, ridge, stars, TOWER } from './landscape';
import { adrift, liftOff } from './spaceEndings';

export const ENDING_SIZE = 800;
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
  ...(companion ? [at(452, 600, drawFigure(companion, false, 'waving').drawing, 0.92)] : []),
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

const towerAtDawn: Drawing = [
  fade(SKY, ['blue', 1], ['sky', 1], ['rose', 1], ['glow', 1]),
  rays(560, 450),
  glow('glow', 560, 450, 380, 0.95),
  wash('white', oval(560, 450, 70)),
  cloud(150, 200, 0.9, 'white', 0.85),
  wash('violet', ridge(800, 470, 30, 5), 0.55),
  fade(ridge(800, 490, 8, 3), ['lime', 1], ['green', 1], ['moss', 1]),
  pines('moss', 0, 200, 530, 100),
  at(320, 610, TOWER, 0.98),
  meadow(),
  sparkles('white', [396, 258, 7], [420, 246, 10], [376, 272, 5]),
  at(494, 260, drawFigure('songbird', false, 'flying').drawing, 1.15, -14),
  at(510, 660, drawFigure('princess', false, 'waving').drawing, 0.74),
  traveller(424, 660, 'blue', 1.16, true),
];

const mushroom = (x: number, y: number, size: number): Stroke =>
  at(
    x,
    y,
    [
      glow('teal', 0, -30, 70, 0.5),
      solid('pale', 'M-7 0L-5-30H5L7 0Z'),
      solid('magic', 'M-30-28C-26-60 26-60 30-28Z'),
      wash('white', oval(-12, -38, 4) + oval(6, -44, 3) + oval(16, -35, 3)),
    ],
    size,
  );

const endlessNight: Drawing = [
  fade(SKY, ['ink', 1], ['night', 1], ['dusk', 1]),
  stars(800, 420, 110),
  moon(250, 220, 56),
  wash('night', ridge(800, 446, 36, 5)),
  at(398, 452, CASTLE, 0.2),
  fade(ridge(800, 458, 8, 3), ['iron', 1], ['night', 1], ['ink', 1]),
  fade(ROAD, ['stone', 1], ['stone-dark', 1], ['coal', 1]),
  at(610, 700, TOWER, 1.2),
  glow('glow', 623, 204, 44, 1),
  sparkles('glow', [623, 204, 10]),
  ...[
    [250, 520, 0.6],
    [490, 520, 0.6],
    [120, 570, 0.9],
    [730, 620, 1],
    [220, 640, 1.4],
    [540, 750, 1.7],
  ].map(([x, y, size]) => mushroom(x, y, size)),
  traveller(384, 590, 'blue', 1.1),
];

const jarOf = (x: number, y: number, filling: Colour, size: number, within: Drawing = []): Stroke =>
  at(
    x,
    y,
    [
      solid('moon', 'M-30-104Q-46-96-46-80V-10Q-46 0-36 0H36Q46 0 46-10V-80Q46-96 30-104Z'),
      wash(filling, 'M-44-52Q0-78 44-52V-10Q44-2 36-2H-36Q-44-2-44-10Z'),
      ...within,
      solid('copper', box(-34, -120, 68, 18, 4)),
      gleam('M-37-60V-80Q-36-90-28-94'),
      solid('parchment', box(-28, -40, 56, 26, 2)),
      line('M-20-31H20M-14-22H14', 'wood-dark'),
    ],
    size,
  );

const jar: Drawing = [
  fade(box(0, 0, ENDING_SIZE, ENDING_SIZE), ['ink', 1], ['moss', 1], ['ink', 1]),
  glow('glow', 400, 400, 340, 0.5),
  ...[190, 520, 790].map((y) => solid('wood', box(-10, y, 820, 24))),
  ...(['red', 'gold', 'teal', 'copper', 'wine'] as const).flatMap((colour, i) => [
    jarOf(80 + i * 160, 190, colour, 1),
    jarOf(720 - i * 160, 790, colour, 1),
  ]),
  jarOf(210, 520, 'green', 1.3),
  jarOf(590, 520, 'parchment', 1.3),
  jarOf(400, 520, 'stone', 1.9, [
    solid('white', oval(-9, -68, 6), oval(9, -68, 6)),
    wash('ink', oval(-8, -67, 2) + oval(10, -67, 2)),
  ]),
  sparkles('white', [470, 312, 14]),
];

const boot: Drawing = [
  solid('wood', 'M4 0V-84H46V-36Q84-30 84 0Z'),
  solid('wood-dark', box(2, -6, 84, 10, 3)),
  solid('blue', box(-2, -96, 54, 20, 5)),
  solid('ink', oval(25, -96, 25, 7)),
  crease('M46-36Q36-30 34-18M34-66h12M34-54h12'),
  gleam('M56-26Q70-22 74-12'),
  line('M20-108q-16-22 0-42t0-42M34-112q12-18 0-34', 'stone-light', 0.7, 6),
];

const boots: Drawing = [
  fade(SKY, ['ink', 1], ['night', 1], ['blue', 1]),
  stars(800, 380, 90),
  moon(170, 240, 50),
  solid('stone', `M-10 500V400${repeat(7, () => 'h70v36h52v-36')}V500Z`),
  fade(box(0, 490, ENDING_SIZE, 310), ['stone-dark', 1], ['ink', 1]),
  at(520, 512, PROP_ART.birdcage.draw(false, 0, false), 1.3),
  at(520, 512, PROP_ART.birdcage.clutter?.(false) ?? [], 1.3),
  at(640, 560, drawFigure('wizard', false).drawing, 1.4),
  at(150, 550, PROP_ART['smoking-boots'].draw(false, 0, false), 1.3),
  shade(puff(380, 600, 170, 26, 14), 0.6),
  glow('magic', 380, 540, 200, 0.45),
  at(380, 600, both(...boot), 1.2),
];

export function drawEnding(scene: EndingScene, companion?: Figure): Drawing {
  if (scene === 'sunrise') return sunrise(companion);
  return {
    'long-road': longRoad,
    grave,
    'tower-at-dawn': towerAtDawn,
    'endless-night': endlessNight,
    jar,
    boots,
    'lift-off': liftOff,
    adrift,
  }[scene];
}
