import type { Pose } from '../../../src-main/engine/adventure/model/artNames';
import { flame } from '../drawing/motifs';
import { at, both, crease, glow, line, oval, part, puff, rod, solid, wash, type Drawing } from '../drawing/shapes';
import { happyEyes } from './faces';
import type { FigureArt, Poses } from './figureArt';

const fullFace = (beaten: boolean): Drawing => [
  ...both(solid('parchment', 'M10-22Q14-36 26-40Q22-28 22-16Z'), solid('red', 'M24-10L40-14L28 4Z')),
  solid('red', oval(0, -2, 28, 24)),
  at(
    0,
    -9,
    beaten
      ? happyEyes
      : both(solid('white', oval(10, 0, 6)), wash('ink', oval(9, 2, 2.3)), solid('wine', 'M4-2L16 1Q14-9 4-5Z')),
  ),
  solid(beaten ? 'red' : 'rose', oval(0, 12, 23, 14)),
  ...both(wash('ink', oval(8, 7, 2.6, 2))),
  ...(beaten
    ? [solid('glow', 'M-14 14Q0 19 14 14Q0 31-14 14Z')]
    : [line('M-11 20Q0 15 11 20'), solid('water', 'M-8 10q-6 11 0 12q6-1 0-12Z')]),
];

const sittingDragon: Poses = (beaten) => ({
  width: 132,
  height: 150,
  face: [0, -102, 52],
  drawing: [
    ...(beaten ? [glow('flame', 0, -50, 120, 0.6)] : []),
    rod('red', 11, 'M28-12Q60-8 58-36'),
    solid('gold', 'M58-56L68-34H48Z'),
    ...both(
      solid(
        'wine',
        beaten ? 'M24-76L58-112L68-72Q58-78 54-64Q44-70 36-56Z' : 'M24-78L54-86L60-46Q52-54 46-42Q42-52 34-48Z',
      ),
    ),
    solid('red', 'M-24-84C-54-50-50-2-20-2H20C50-2 54-50 24-84Z'),
    solid(beaten ? 'glow' : 'plaster', oval(0, -36, 26, 31)),
    crease('M-21-52H21M-25-39H25M-24-26H24M-17-14H17'),
    ...both(
      solid('red', oval(28, -6, 15, 8)),
      crease('M30-6v7M37-7v6'),
      rod('red', 9, beaten ? 'M32-62L48-56' : 'M33-62L22-46'),
    ),
    ...(beaten
      ? []
      : [
          solid('teal', 'M8-74l14-2l6 34l-14 2Z'),
          rod('teal', 10, 'M-25-78Q0-66 25-78'),
          line('M13-54l12-2M-12-78v10M4-77v10', 'parchment', 1, 3),
        ]),
    at(0, -108, fullFace(beaten)),
    ...(beaten
      ? [flame(-50, -58, 0.9), flame(0, -132, 0.6)]
      : [wash('stone-light', puff(44, -116, 10, 7, 6) + puff(56, -132, 7, 5, 6), 0.7)]),
  ],
});

const collar = part('collar', rod('teal', 6, 'M18-64Q12-42 30-28'), solid('gold', oval(26, -22, 6)));

const jet: Drawing = [
  glow('water', 90, 7, 80, 0.6),
  wash('water', 'M44 7Q70-14 112-10L102-3L136 0L112 7L136 14L102 17L112 24Q70 28 44 7Z'),
  wash('glow', 'M44 7Q66-5 104 7Q66 19 44 7Z'),
  wash('white', oval(56, 7, 10, 3.5)),
];

/** From the side, with his nose to the east. */
function profile(alight: boolean, sneezing: boolean): Drawing {
  const skull = [
    solid('parchment', 'M-12-18Q-18-36-30-40Q-24-26-22-14Z', 'M2-22Q0-38-10-46Q-8-32-8-20Z'),
    ...(sneezing ? [solid('red', 'M0 10L40 26Q38 38 22 34L-8 22Z'), wash('ink', 'M8 10H42L36 25Z')] : []),
    solid('red', oval(0, 0, 26, 24)),
    solid(alight ? 'red' : 'rose', oval(26, sneezing ? 2 : 8, 21, 15)),
    wash('ink', oval(38, sneezing ? -3 : 3, sneezing ? 5 : 3, sneezing ? 4 : 2.4)),
  ];
  if (sneezing) return [at(44, -62, [...skull, line('M-4-13l12 5l-12 4', 'ink', 1, 3)], 1.12, -24)];
  const features = alight
    ? [line('M-2-6Q4-14 10-6M14 16Q24 22 36 17'), ...jet]
    : [
        solid('white', oval(4, -7, 7)),
        wash('ink', oval(7, -5, 2.5)),
        solid('wine', 'M-4-6L12-10Q8-18-2-13Z'),
        line('M16 18Q26 13 38 17'),
        solid('water', 'M42 7q-6 11 0 12q6-1 0-12Z'),
      ];
  return [at(44, -54, [...skull, ...features])];
}

function lyingDragon(alight: boolean, pose: Pose): FigureArt {
  return {
    width: 180,
    height: 104,
    face: [48, -56, 46],
    drawing: [
      ...(alight ? [glow('flame', 70, -46, 130, 0.6)] : []),
      rod('red', 11, 'M-56-14Q-86-14-82-46'),
      solid('gold', 'M-82-66L-72-44H-92Z'),
      solid('gold', 'M-56-50l0-16l14 6l4-16l12 10l8-14l8 16l12-6v16Z'),
      solid('red', oval(-16, -33, 52, 33)),
      solid(alight ? 'glow' : 'plaster', 'M-52-10Q-10-28 32-20Q22 0-16 0Q-40 0-52-10Z'),
      solid(
        'wine',
        alight ? 'M-6-50L-22-104L-56-74Q-44-72-44-60Q-32-62-30-46Z' : 'M-4-52L-26-72L-54-40Q-42-44-36-32Q-26-40-18-32Z',
      ),
      solid('red', oval(-38, -7, 18, 8), oval(30, -6, 18, 7)),
      crease('M-28-8v7M-34-8v8M40-7v6M34-7v7'),
      collar,
      ...(pose === 'sniffing' ? [at(50, -52, fullFace(alight), 1.1)] : profile(alight, pose === 'sneezing')),
    ],
  };
}

export const dragon: Poses = (beaten, pose) =>
  pose === 'lying' || pose === 'sniffing' || pose === 'sneezing' ? lyingDragon(beaten, pose) : sittingDragon(beaten);
