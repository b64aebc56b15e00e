import { bats } from '../drawing/motifs';
import { at, box, crease, fade, glow, wash, type Drawing } from '../drawing/shapes';
import { CASTLE, cloud, moon, pines, ridge, stars, TOWER } from './landscape';

export const TITLE_SIZE = { width: 1600, height: 1000 };
const { width, height } = TITLE_SIZE;

const CRAG = 'M640 760Q760 640 800 560L836 520L850 486H1236L1256 520L1300 548Q1340 640 1480 760Z';
const SPIRE = 'M1290 760L1344 600L1352 548L1368 516H1480L1494 560L1530 590L1600 700V760Z';

/** The upper left is left to the game's name, and the lower half to the menu. */
export const TITLE: Drawing = [
  fade(box(0, 0, width, 620), ['night', 1], ['night', 1], ['dusk', 1], ['violet', 1]),
  glow('rose', 1000, 600, 900, 0.4, 240),
  stars(width, 480, 170),
  moon(1210, 210, 128),
  cloud(1330, 300, 1.3, 'dusk', 0.9),
  cloud(820, 330, 1.2, 'moon', 0.2),
  cloud(240, 450, 1.7, 'moon', 0.12),
  fade(ridge(width, 530, 70, 7), ['dusk', 1], ['night', 1]),
  pines('night', 0, 760, 600, 70),
  wash('night', ridge(width, 590, 26, 5)),
  fade(SPIRE, ['coal', 1], ['night', 1]),
  at(1422, 520, TOWER, 0.92),
  fade(CRAG, ['stone-dark', 1], ['coal', 1], ['night', 1]),
  crease('M850 488l24 40l-20 50M930 490l-10 46l22 30M1160 490l16 44l-12 40M1226 490l-6 36l40 50'),
  fade(
    'M1022 486H1062C1070 540 940 540 960 590S1100 660 900 760H760C980 670 880 640 900 586S1030 530 1022 486Z',
    ['glow', 0.75],
    ['sand', 0.2],
    ['sand', 0],
  ),
  wash(
    'ink',
    'M1236 488L1256 520L1300 548Q1340 640 1440 730L1230 700L1196 600L1222 540ZM800 560L836 520L870 540L846 600L770 680L700 690Z',
    0.28,
  ),
  pines('night', 770, 900, 600, 78),
  pines('night', 1130, 1350, 640, 96),
  at(1042, 490, CASTLE, 1.02),
  ...bats([1230, 150, 1.2], [1282, 196, 0.85], [1176, 116, 0.7]),
  glow('moon', 700, 620, 620, 0.2, 60),
  glow('moon', 1350, 640, 420, 0.2, 50),
  fade(ridge(width, 720, 36, 4), ['night', 1], ['ink', 1], ['ink', 1]),
  pines('ink', -20, 330, 800, 230),
  pines('ink', 1380, width, 820, 210),
  wash('ink', box(0, 798, width, height - 798)),
];
