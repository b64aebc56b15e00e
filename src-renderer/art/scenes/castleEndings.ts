import type { Figure } from '../../../src-main/engine/adventure/model/artNames';
import { bats, candle, skull } from '../drawing/motifs';
import {
  arch,
  at,
  box,
  crease,
  fade,
  glow,
  lettering,
  line,
  oval,
  puff,
  repeat,
  rod,
  seededRandom,
  shade,
  solid,
  wash,
  type Colour,
  type Drawing,
  type Stroke,
} from '../drawing/shapes';
import { drawFigure } from '../figures';
import { ICON_ART } from '../icons';
import { PROP_ART } from '../props';
import { ENDING_SIZE, meadow, rays, SKY, travellerFacing } from './endingMotifs';
import { CASTLE, cloud, moon, pines, ridge, stars } from './landscape';

/** The castle behind its moat, with the road running from its drawbridge to the foot of the picture. */
const castleBehind = (grass: Colour, water: Colour, road: Colour): Drawing => [
  fade(box(0, 420, ENDING_SIZE, 380), [grass, 1], ['moss', 1]),
  wash(water, 'M0 428H800V462Q400 486 0 462Z'),
  at(400, 432, CASTLE, 1.05),
  wash(road, 'M358 478H442Q520 620 660 800H140Q280 620 358 478Z'),
  solid('wood', 'M376 432H424L446 484H354Z'),
  crease('M372 442H428M367 453H433M363 464H437M358 475H442'),
  line('M372 366L356 480M428 366L444 480', 'iron', 1, 3),
];

/** The same road where there is no castle. */
const hillsBehind = (grass: Colour, road: Colour): Drawing => [
  wash('moss', ridge(ENDING_SIZE, 450, 50, 3)),
  fade(box(0, 470, ENDING_SIZE, 330), [grass, 1], ['moss', 1]),
  wash(road, 'M390 470H410Q500 620 660 800H140Q300 620 390 470Z'),
];

export const sunrise = (companion?: Figure): Drawing => morning(castleBehind('lime', 'water', 'plaster'), companion);
export const newDay = (companion?: Figure): Drawing => morning(hillsBehind('lime', 'plaster'), companion);

const morning = (land: Drawing, companion?: Figure): Drawing => [
  fade(SKY, ['dusk', 1], ['blue', 1], ['rose', 1], ['glow', 1]),
  rays(690, 440),
  glow('glow', 690, 440, 380, 0.95),
  wash('white', oval(690, 452, 60)),
  cloud(140, 230, 0.9, 'white', 0.85),
  line('M600 250q10-10 18 2q8-12 18-2M650 284q7-7 13 1q6-8 13-1', 'dusk'),
  ...land,
  meadow(),
  ...(companion
    ? [shade(oval(462, 650, 52, 9), 0.35), at(462, 650, drawFigure(companion, false, 'waving').drawing, 0.98)]
    : []),
  travellerFacing(companion ? 346 : 400, 650, 1.6, true),
];

function rain(): Stroke {
  const random = seededRandom('rain');
  return line(
    repeat(90, () => `M${Math.round(random() * 820)} ${Math.round(random() * 780)}l-8 24`),
    'moon',
    0.25,
  );
}

const overcast: Drawing = [
  fade(SKY, ['night', 1], ['dusk', 1], ['stone', 1]),
  cloud(160, 220, 1.7, 'coal', 0.9),
  cloud(660, 160, 1.6, 'coal', 0.9),
];

export const rainyRoad: Drawing = [
  ...overcast,
  ...hillsBehind('iron', 'stone'),
  shade(box(0, 0, ENDING_SIZE, ENDING_SIZE), 0.35),
  travellerFacing(400, 650, 1.5, false),
  rain(),
];

export const longRoad: Drawing = [
  ...overcast,
  ...castleBehind('iron', 'night', 'stone'),
  solid('wood-dark', arch(400, 432, 46, 73)),
  shade(box(0, 0, ENDING_SIZE, ENDING_SIZE), 0.35),
  glow('glow', 448, 226, 70, 0.9),
  solid('glow', arch(448, 244, 28, 40)),
  wash('wine', `${oval(448, 225, 6)}M438 244q10-22 20 0Z`),
  line('M441 244V210M448 244V205M455 244V210'),
  travellerFacing(400, 650, 1.5, false),
  rain(),
];

export const grave: Drawing = [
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

export const coldSupper: Drawing = [
  fade(box(0, 0, ENDING_SIZE, ENDING_SIZE), ['ink', 1], ['wine', 1], ['ink', 1]),
  at(180, 400, PROP_ART.window.draw(false, 0, false), 1.6),
  at(400, 664, PROP_ART.chair.draw(false, 0, false), 2.4),
  solid('parchment', box(548, 190, 150, 210)),
  rod('wood-dark', 8, 'M538 190H708M538 400H708'),
  lettering('wood-dark', 'HEROES', 623, 222, 110, 18),
  line(
    repeat(5, (i) => `M568 ${262 + i * 28}q6-12 10 0t12 0t10 0m10 0q6-12 10 0t14 0t12 0t14 0`),
    'wood-dark',
  ),
  line(
    repeat(4, (i) => `M560 ${265 + i * 28}l126-8`),
    'red',
    1,
    4,
  ),
  solid('wood-dark', box(130, 600, 26, 200), box(644, 600, 26, 200)),
  solid('white', `M110 500H690L730 570V630${repeat(6, () => 'q-55 26-110 0')}V570Z`),
  crease('M70 570H730'),
  glow('glow', 560, 430, 260, 0.5),
  at(400, 556, PROP_ART['dish-cover'].draw(false, 0, false), 2.6),
  at(200, 478, ICON_ART.cup, 1.3),
  solid('gold', oval(570, 540, 30, 8)),
  at(570, 540, [candle(0, 0, 14)], 2.8),
];
