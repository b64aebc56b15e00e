import { sparkles } from '../drawing/motifs';
import {
  arch,
  at,
  both,
  box,
  crease,
  fade,
  gleam,
  glow,
  lettering,
  line,
  oval,
  puff,
  recolour,
  repeat,
  rod,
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
import { ENDING_SIZE, rays, SKY, traveller, travellerFacing } from './endingMotifs';
import { CASTLE, moon, ridge, stars, TOWER } from './landscape';

const ROAD = 'M394 450H408C440 500 350 520 430 570S600 700 620 800H200C260 700 330 640 310 570S410 490 394 450Z';

const baconRoll = (x: number, y: number): Stroke =>
  at(x, y, [solid('wood-light', oval(0, 0, 15, 9)), line('M-15 1q5-4 10 0t10 0t10 0', 'red', 1, 3)]);

export const towerAtDawn: Drawing = [
  fade(SKY, ['blue', 1], ['sky', 1], ['rose', 1], ['glow', 1]),
  rays(660, 400),
  glow('glow', 660, 400, 380, 0.95),
  wash('white', oval(660, 400, 66)),
  wash('violet', ridge(800, 430, 30, 5), 0.55),
  fade(box(0, 500, ENDING_SIZE, 300), ['plaster', 1], ['sand', 1], ['earth', 1]),
  solid('stone', `M440 510V440${repeat(7, () => 'h32v16h22v-16')}V510Z`),
  wash('glow', box(650, 414, 84, 96)),
  rod('iron', 2.5, `${repeat(7, (i) => `M${653 + i * 13} 510V404`)}M650 420H734M650 494H734`),
  at(626, 514, PROP_ART.gatepost.draw(false, 0, false), 0.8),
  at(626, 412, drawFigure('gargoyle', true, 'perched').drawing, 0.6),
  at(530, 550, drawFigure('knight', false).drawing, 0.66),
  at(596, 556, drawFigure('wizard', true).drawing, 0.66),
  ...[646, 664, 682].map((x) => wash('moon', `M${x} 548v-18l4-6v-6h6v6l4 6v18Z`, 0.85)),
  solid('stone-dark', 'M60 560L90-10H470L500 560Z'),
  crease(
    repeat(
      16,
      (row) =>
        `M${62 + row * 1.8} ${530 - row * 34}H${498 - row * 1.8}${repeat(6, (i) => `M${100 + i * 68 + (row % 2) * 34} ${530 - row * 34}v30`)}`,
    ),
  ),
  wash('glow', 'M400 560L390-10H470L500 560Z', 0.25),
  solid('stone-light', arch(280, 560, 190, 290)),
  solid('wood-dark', arch(280, 560, 150, 266)),
  solid('stone-light', box(160, 556, 240, 34, 3), box(130, 588, 300, 30, 3)),
  at(334, 606, drawFigure('princess', false, 'waving').drawing, 1.08),
  travellerFacing(222, 606, 1.75, true),
  at(640, 680, drawFigure('cockerel', true, 'crowing').drawing, 0.9),
  baconRoll(258, 528),
  baconRoll(382, 470),
  at(410, 560, ICON_ART.basket, 1.2),
  sparkles('white', [500, 250, 7], [524, 236, 10], [484, 272, 5]),
  at(610, 260, drawFigure('songbird', false, 'flying').drawing, 1.3, -14),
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

export const endlessNight: Drawing = [
  fade(SKY, ['ink', 1], ['night', 1], ['dusk', 1]),
  stars(800, 420, 110),
  moon(250, 220, 56),
  wash('night', ridge(800, 446, 36, 5)),
  at(
    398,
    452,
    recolour(CASTLE, (colour) => (colour.startsWith('stone') ? 'parchment' : colour === 'ink' ? colour : 'gold')),
    0.2,
  ),
  fade(ridge(800, 458, 8, 3), ['iron', 1], ['night', 1], ['ink', 1]),
  fade(ROAD, ['stone', 1], ['stone-dark', 1], ['coal', 1]),
  at(610, 700, TOWER, 1.2),
  solid('stone-dark', `M520 730V660${repeat(7, () => 'h24v12h18v-12')}V730Z`),
  solid('ink', arch(560, 730, 36, 50)),
  line('M551 730V688M560 730V682M569 730V688', 'iron'),
  glow('glow', 623, 204, 44, 1),
  sparkles('glow', [623, 204, 10]),
  ...[
    [250, 520, 0.6],
    [490, 520, 0.6],
    [120, 570, 0.9],
    [220, 640, 1.4],
    [470, 780, 1.2],
  ].map(([x, y, size]) => mushroom(x, y, size)),
  traveller(378, 560, 0.6),
];

const jarOf = (x: number, y: number, filling: Colour, size: number, words?: string, within: Drawing = []): Stroke =>
  at(
    x,
    y,
    [
      solid('moon', 'M-30-104Q-46-96-46-80V-10Q-46 0-36 0H36Q46 0 46-10V-80Q46-96 30-104Z'),
      wash(filling, 'M-44-52Q0-78 44-52V-10Q44-2 36-2H-36Q-44-2-44-10Z'),
      ...within,
      solid('copper', box(-34, -120, 68, 18, 4)),
      gleam('M-37-60V-80Q-36-90-28-94'),
      solid('parchment', box(-38, -40, 76, 26, 2)),
      words ? lettering('wood-dark', words, 0, -27, 68, 11) : line('M-20-31H20M-14-22H14', 'wood-dark'),
    ],
    size,
  );

export const jar: Drawing = [
  fade(box(0, 0, ENDING_SIZE, ENDING_SIZE), ['ink', 1], ['moss', 1], ['ink', 1]),
  glow('glow', 400, 400, 340, 0.5),
  ...[190, 520, 790].map((y) => solid('wood', box(-10, y, 820, 24))),
  ...(['red', 'gold', 'teal', 'copper', 'wine'] as const).flatMap((colour, i) => [
    jarOf(80 + i * 160, 190, colour, 1),
    jarOf(720 - i * 160, 790, colour, 1),
  ]),
  jarOf(210, 520, 'green', 1.5, 'HERBS'),
  jarOf(590, 520, 'parchment', 1.5, 'HORSERADISH'),
  jarOf(400, 520, 'stone', 1.9, 'HERO', [
    solid('white', oval(-9, -68, 6), oval(9, -68, 6)),
    wash('ink', oval(-8, -67, 2) + oval(10, -67, 2)),
  ]),
  sparkles('white', [470, 312, 14]),
];

const boot: Drawing = [
  solid('wood', 'M4 0V-84H46V-36Q84-30 84 0Z'),
  solid('wood-dark', 'M2-6H86V12H54L30 4V16H4Z'),
  solid('blue', box(-2, -96, 54, 20, 5)),
  solid('ink', oval(25, -96, 25, 7)),
  crease('M46-36Q36-30 34-18M34-66h12M34-54h12'),
  gleam('M56-26Q70-22 74-12'),
  line('M20-108q-16-22 0-42t0-42M34-112q12-18 0-34', 'stone-light', 0.7, 6),
];

export const boots: Drawing = [
  fade(SKY, ['ink', 1], ['night', 1], ['blue', 1]),
  stars(800, 380, 90),
  moon(170, 240, 50),
  solid('stone', `M-10 500V400${repeat(7, () => 'h70v36h52v-36')}V500Z`),
  fade(box(0, 490, ENDING_SIZE, 310), ['stone-dark', 1], ['ink', 1]),
  at(520, 512, PROP_ART.birdcage.draw(false, 0, false), 1.3),
  at(520, 512, PROP_ART.birdcage.clutter?.(false) ?? [], 1.3),
  at(660, 540, drawFigure('wizard', false).drawing, 1.4),
  at(
    190,
    570,
    recolour(both(...boot), () => 'steel'),
    0.7,
  ),
  {
    ...at(
      570,
      640,
      recolour(both(...boot), () => 'moss'),
      0.7,
    ),
    foreshortened: 1.4,
  },
  shade(puff(380, 600, 170, 26, 14), 0.6),
  glow('magic', 380, 540, 200, 0.45),
  at(380, 600, both(...boot), 1.2),
];
