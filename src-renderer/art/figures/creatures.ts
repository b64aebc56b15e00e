// Robots, aliens and animals, for players' own worlds.
import {
  at,
  both,
  box,
  crease,
  fade,
  gleam,
  glow,
  line,
  oval,
  rod,
  solid,
  wash,
  type Drawing,
} from '../drawing/shapes';
import { brightEyes, shutEyes, snore } from './faces';
import type { Poses } from './figureArt';

const screenEyes = (off: boolean): Drawing =>
  off
    ? both(line('M6 0h10', 'iron', 1, 3))
    : [...both(wash('water', box(6, -7, 9, 12, 4))), line('M-5 9q5 4 10 0', 'water')];

export const robot: Poses = (beaten) => ({
  width: 96,
  height: beaten ? 146 : 166,
  face: [0, beaten ? -106 : -120, 46],
  drawing: [
    solid('coal', box(-34, -24, 68, 24, 12)),
    wash('steel', oval(-21, -12, 6) + oval(0, -12, 6) + oval(21, -12, 6)),
    ...both(
      rod('iron', 6, beaten ? 'M28-78Q40-60 38-38' : 'M28-78Q46-72 40-52'),
      rod('gold', 3, beaten ? 'M32-26C28-42 48-42 44-26' : 'M34-40C30-56 50-56 46-40'),
    ),
    solid('iron', box(-8, -100, 16, 80)),
    solid('steel', box(-29, -90, 58, 60, 10)),
    solid('coal', box(-17, -78, 34, 20, 4)),
    line(beaten ? 'M-12-68H12' : 'M-12-68h6l3-6l5 12l3-6h7', beaten ? 'iron' : 'lime'),
    wash('flame', box(-28, -48, 56, 7)),
    at(
      beaten ? 6 : 0,
      beaten ? -106 : -120,
      [
        rod('iron', 2, 'M0-22V-38'),
        solid(beaten ? 'iron' : 'red', oval(0, -40, 5)),
        ...both(solid('flame', box(28, -8, 8, 16, 3))),
        solid('steel', box(-30, -23, 60, 46, 12)),
        solid('night', box(-23, -16, 46, 32, 8)),
        ...screenEyes(beaten),
      ],
      1,
      beaten ? 18 : 0,
    ),
  ],
});

export const drone: Poses = (beaten) => {
  const shell = [
    ...both(rod('iron', 3, 'M24-8L40-18V-24'), solid('steel', oval(40, -26, 15, 3)), rod('iron', 2.5, 'M14 20l6 11')),
    solid('white', oval(0, 0, 29, 25)),
    wash('flame', 'M-14-21Q0-28 14-21L12-17H-12Z'),
    solid('night', box(-21, -12, 42, 27, 11)),
    ...screenEyes(beaten),
  ];
  return beaten
    ? { width: 110, height: 66, face: [0, -28, 44], drawing: [at(0, -28, shell, 1, 20)] }
    : {
        width: 110,
        height: 136,
        face: [0, -104, 46],
        drawing: [fade('M-10-80H10L26 0H-26Z', ['water', 0.5], ['water', 0]), at(0, -104, shell)],
      };
};

export const alien: Poses = (beaten) => {
  const drop = beaten ? 26 : 0;
  return {
    width: 88,
    height: 156 - drop,
    face: [0, drop - 108, 50],
    drawing: [
      ...both(
        rod('lime', 7, beaten ? 'M8-8H32' : 'M9-36V-6'),
        solid('lime', beaten ? oval(36, -11, 5, 10) : oval(14, -4, 11, 5)),
      ),
      at(0, drop, [
        rod('lime', 6, beaten ? 'M-16-70Q-30-60-28-40M16-70Q30-60 28-40' : 'M-16-70Q-30-60-28-42M16-70Q36-68 38-86'),
        solid('violet', 'M-14-80H14Q24-50 20-30H-20Q-24-50-14-80Z'),
        solid('gold', oval(0, -56, 6)),
        at(
          0,
          -104,
          [
            ...both(
              rod('lime', 2, 'M12-22Q14-38 24-42'),
              glow('glow', 25, -43, 14, beaten ? 0 : 0.9),
              solid('gold', oval(25, -43, 5)),
            ),
            solid('lime', 'M-32-4C-34-36 34-36 32-4C30 14 12 27 0 27S-30 14-32-4Z'),
            ...(beaten ? shutEyes : [...both(solid('night', 'M5 4Q8-14 25-11Q24 7 5 4Z')), gleam('M-18-6h1M14-6h1')]),
            line('M-6 15q6 5 12 0'),
          ],
          1,
          beaten ? 12 : 0,
        ),
      ]),
    ],
  };
};

const dogsHead = (asleep: boolean): Drawing => [
  solid('wood-light', oval(0, 0, 22, 21)),
  ...both(solid('wood-dark', 'M12-19C32-22 36 6 27 13Q17 6 12-19Z')),
  ...(asleep ? [] : [solid('rose', box(-4, 14, 8, 12, 4))]),
  solid('parchment', oval(0, 10, 12, 9)),
  at(0, -4, asleep ? shutEyes : brightEyes, 0.9),
  wash('ink', oval(0, 6, 4.5, 3.2)),
  line('M0 8v4m-5 1q5 3 5-1q0 4 5 1'),
];

export const dog: Poses = (beaten) =>
  beaten
    ? {
        width: 112,
        height: 64,
        face: [-22, -22, 40],
        drawing: [
          rod('wood-light', 6, 'M40-8q12 2 14 5'),
          solid('wood-light', 'M-24 0C-28-44 48-48 44 0Z'),
          wash('wood-dark', oval(16, -24, 13, 8)),
          at(-24, -20, dogsHead(true), 0.95, -8),
          snore(4, -50),
        ],
      }
    : {
        width: 84,
        height: 104,
        face: [0, -76, 40],
        drawing: [
          rod('wood-light', 6, 'M22-10Q40-14 38-38'),
          ...both(solid('wood-light', oval(19, -13, 12, 13))),
          solid('wood-light', 'M-15-62Q-24-30-17 0H17Q24-30 15-62Z'),
          wash('parchment', oval(0, -38, 9, 15)),
          crease('M0-22V0'),
          ...both(solid('parchment', oval(9, -3, 8, 5))),
          rod('red', 4, 'M-15-58Q0-50 15-58'),
          at(0, -80, dogsHead(false)),
        ],
      };
