import { flame, sparkles } from '../drawing/motifs';
import type { Colour, Drawing } from '../drawing/shapes';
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
  puff,
  repeat,
  rod,
  shade,
  solid,
  times,
  wash,
} from '../drawing/shapes';
import { brightEyes, cheeks, fierceEyes, happyEyes, head, shutEyes, snore } from './faces';
import type { FigureArt, Poses } from './figureArt';
import { drinkingWizard, foldedArms, lyingDragon } from './towerPoses';

const butlersHead = (content: boolean): Drawing => [
  ...both(solid('lime', 'M20-8Q38-20 54-18Q44 6 21 10Z'), wash('rose', 'M25-4Q36-13 46-13Q38 1 25 4Z', 0.6)),
  solid('lime', 'M-24-2C-26-32 26-32 24-2C24 14 12 22 0 22S-24 14-24-2Z'),
  ...both(solid('coal', 'M0-26Q18-28 23-11Q8-12 0-22Z')),
  ...(content
    ? [...happyEyes, ...cheeks, solid('wine', 'M-10 12Q0 16 10 12Q0 25-10 12Z')]
    : [
        ...both(
          solid('white', oval(10, -2, 6, 5)),
          wash('ink', oval(11, -0.5, 2.2)),
          solid('green', 'M4-2Q10-11 16-2Z'),
        ),
        line('M-8 17Q0 13 8 17'),
        wash('white', 'M-7 16l1.5-5l2.5 4Z'),
      ]),
  line(`${oval(10, -2, 8.5)}M18 1Q27 16 18 30`, 'gold'),
  solid('lime', 'M-2-1Q-20 6-19 10Q-6 13 3 8'),
];

const tailcoat: Drawing = [
  solid('coal', 'M-18-92H18Q28-64 24-44L30-16L10-36H-10L-30-16L-24-44Q-28-64-18-92Z'),
  solid('red', 'M-11-88H11Q18-62 13-42L0-46L-13-42Q-18-62-11-88Z'),
  solid('white', 'M-10-92H10L0-64Z'),
  wash('gold', oval(0, -59, 1.8) + oval(0, -52, 1.8)),
];
const bowTie = solid('coal', 'M0-84L-10-89V-79L10-89V-79Z');

function duster(x: number, y: number, turn: number): Drawing {
  const feathers = [-34, 34, -12, 12].map((lean, i) =>
    at(0, -26, [solid(i < 2 ? 'violet' : 'rose', 'M0 0C-11-14-8-30 0-36C8-30 11-14 0 0Z')], 1, lean),
  );
  return [at(x, y, [rod('wood-light', 3, 'M0 8V-26'), ...feathers], 1, turn)];
}

const SWEETS: Colour[] = ['red', 'gold', 'water', 'rose', 'lime'];

export const butler: Poses = (beaten) =>
  beaten
    ? {
        width: 140,
        height: 112,
        face: [0, -74, 50],
        drawing: [
          ...duster(-44, -6, -28),
          at(0, 30, [...tailcoat.slice(1), bowTie]),
          ...both(
            solid('coal', 'M10-62H19Q30-34 24-6H12Q18-34 10-62Z'),
            rod('iron', 9, 'M8-10L40-10'),
            solid('coal', 'M40-3V-26Q52-22 50-3Z'),
          ),
          rod('coal', 8, 'M-20-54L-30-32L-16-18M20-54L38-44L44-62'),
          solid('white', oval(-13, -16, 6), oval(45, -66, 6)),
          solid('red', oval(46, -76, 3.5)),
          at(0, -80, butlersHead(true), 1, 7),
          ...SWEETS.map((colour, i) =>
            solid(
              colour,
              repeat(3, (j) => oval(-56 + i * 27 + [0, 8, 4][j], j === 2 ? -1 : 5, 3.8)),
            ),
          ),
          sparkles('glow', [58, -86, 6]),
        ],
      }
    : {
        width: 122,
        height: 146,
        face: [0, -106, 50],
        drawing: [
          solid('sand', 'M22-92C40-112 70-84 66-52C64-26 30-26 22-46Z'),
          solid('plaster', 'M44-58l13-2l2 13l-13 2Z'),
          ...both(
            rod('iron', 6, 'M8-42L7-6'),
            solid('coal', 'M2 0V-9H13Q24-6 30-10Q30 0 20 0Z'),
            wash('white', box(3, -11, 9, 5)),
          ),
          ...tailcoat,
          ...duster(-42, -70, -20),
          rod('coal', 8, 'M-18-84L-30-60L-41-70M20-84L32-64L20-72'),
          solid('white', oval(-42, -72, 6), oval(18, -74, 6)),
          at(0, -113, butlersHead(false), 1, 6),
          bowTie,
        ],
      };

export const dragon: Poses = (beaten, pose) => (pose === 'lying' ? lyingDragon(beaten) : sittingDragon(beaten));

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
    at(0, -108, [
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
    ]),
    ...(beaten
      ? [flame(-50, -58, 0.9), flame(0, -132, 0.6)]
      : [wash('stone-light', puff(44, -116, 10, 7, 6) + puff(56, -132, 7, 5, 6), 0.7)]),
  ],
});

const SHROUD = 'M-26-130C-26-166 26-166 26-130C28-104 40-90 34-60C30-34 8-34 14-12C-14-18-36-44-34-76Q-32-104-26-130Z';

export const ghost: Poses = (beaten, pose) => ({
  width: 104,
  height: 198,
  face: [0, -146, 52],
  drawing: [
    glow('moon', 0, -105, 100, 0.5),
    ...(pose === 'arms-folded'
      ? []
      : [
          rod('steel', 3, 'M48-86L52-138'),
          solid('steel', 'M42-140H64Q62-154 53-154T42-140Z'),
          rod('moon', 10, beaten ? 'M26-106L48-98M-26-106L-46-120' : 'M26-106L48-98M-26-106L-44-88L-30-78'),
        ]),
    solid('moon', SHROUD),
    fade(SHROUD, ['white', 0.7], ['white', 0.1], ['teal', 0.6]),
    solid('white', 'M-14-106H14L16-88L24-56Q0-44-24-58L-16-88Z'),
    crease('M-32-88Q0-82 34-88M-8-74H8V-64H-8Z'),
    ...(pose === 'arms-folded' ? foldedArms : []),
    at(0, -134, [
      ...(beaten ? happyEyes : [...brightEyes, ...both(line('M4-9L15-6'))]),
      ...cheeks,
      beaten ? line('M-7 10Q0 18 7 10') : wash('ink', oval(0, 13, 4, 5)),
      solid('white', puff(0, -46, 31, 18, 8)),
      solid('white', box(-20, -35, 40, 16, 3)),
    ]),
  ],
});

/** The same bird without the stand that it is usually drawn on, which is its first strokes. */
function perched(bird: FigureArt, strokes: number, height: number): FigureArt {
  return { ...bird, height: bird.height - height, drawing: [at(0, height, bird.drawing.slice(strokes))] };
}

export const raven: Poses = (beaten, pose) =>
  pose === 'perched' ? perched(ravenOnBooks(beaten), 8, 56) : ravenOnBooks(beaten);

const ravenOnBooks: Poses = (beaten) => ({
  facesWest: true,
  width: 92,
  height: 156,
  face: [-6, -118, 42],
  drawing: [
    ...(['wine', 'teal', 'wood', 'blue'] as const).flatMap((colour, i) => {
      const x = [-38, -31, -35, -29][i];
      return [solid(colour, box(x, -14 - i * 14, 68, 14, 3)), wash('parchment', box(x + 12, -10 - i * 14, 55, 6))];
    }),
    rod('gold', 2, 'M-4-72V-57h-7M8-72V-57h-7'),
    solid('coal', 'M14-90L46-56L34-58L32-50L4-72Z'),
    solid('coal', 'M-20-122C-22-150 16-152 16-124C34-106 28-68 2-68C-22-70-26-98-20-122Z'),
    solid('dusk', 'M0-112Q28-112 32-68Q-4-76 0-112Z'),
    line('M8-100Q12-86 22-80M-10-140Q0-146 8-138', 'moon', 0.5),
    line('M-4-143l2-9M2-142l7-8', 'ink', 1, 3),
    solid('gold', 'M-17-131Q-36-130-45-117L-17-117Z'),
    crease('M-40-120L-18-123'),
    ...(beaten
      ? [line('M-11-130q5 5 10 0', 'white'), snore(20, -138)]
      : [solid('white', oval(-6, -129, 6)), wash('ink', oval(-8, -128, 2.4))]),
    line(`${oval(-7, -128, 9)}M2-129L15-132`, 'gold'),
    solid('white', 'M-19-110L-8-108L-12-94L-16-100L-23-96Z'),
  ],
});
export const gargoyle: Poses = (beaten) => ({
  width: 116,
  height: 166,
  face: [0, -118, 48],
  drawing: [
    ...both(
      solid(
        'stone-dark',
        beaten ? 'M18-104L42-128L48-58L24-60Z' : 'M18-104L46-152Q62-120 58-78Q50-88 44-72Q36-82 24-68Z',
      ),
      crease(beaten ? 'M42-126L36-62' : 'M46-150L44-76'),
    ),
    solid('stone', box(-32, -42, 64, 36)),
    crease('M-22-32H22V-16H-22Z'),
    solid('stone-light', box(-39, -48, 78, 9, 2), box(-39, -9, 78, 9, 2)),
    solid('stone', 'M-20-106Q-32-76-22-48H22Q32-76 20-106Z'),
    ...both(
      solid('stone', oval(27, -63, 12, 16)),
      rod('stone-light', 9, 'M19-96L11-54'),
      solid('stone-light', 'M3-44L5-55H18L21-44L16-48L12-43L8-48Z'),
    ),
    at(0, -118, [
      ...both(solid('parchment', 'M10-17Q26-22 24-40Q36-20 21-8Z'), solid('stone', 'M22-6L40-10L24 10Z')),
      solid('stone-light', 'M-23-6C-23-26 23-26 23-6L25 12Q20 25 0 25T-25 12Z'),
      at(0, -3, beaten ? shutEyes : fierceEyes('glow', 'ink')),
      solid('stone', oval(0, 6, 7, 4.5)),
      line(beaten ? 'M-14 14Q0 22 14 14' : 'M-15 18Q0 12 15 18'),
      ...both(solid('white', 'M8 17L12 8L15 17Z')),
    ]),
    wash('green', puff(-28, -46, 11, 4, 6) + puff(26, -9, 12, 4, 6), 0.85),
  ],
});

export const cockerel: Poses = (beaten, pose) =>
  pose === 'perched' ? perched(cockerelOnPost(beaten), 2, 44) : cockerelOnPost(beaten);

const cockerelOnPost: Poses = (beaten) => {
  const plumes = times(4, (i) =>
    at(16, -72, [solid(i % 2 ? 'teal' : 'moss', 'M0 0C-4-34 22-54 36-30C22-38 12-20 8 2Z')], 1 - i * 0.08, i * 24 - 12),
  );
  const face = [
    solid('red', 'M-10-8Q-18-22-7-19Q-6-31 2-22Q10-29 11-17Q20-16 11-4Z', oval(-9, 14, 4.5, 8)),
    solid('gold', beaten ? 'M-10-6L-27-8L-14 1L-25 8L-10 6Z' : 'M-10-4L-25 3L-10 7Z'),
    solid('parchment', oval(0, 0, 13)),
    wash('ink', oval(-3, -2, 2.5)),
    ...(beaten ? [] : [line('M-9-4L2-6')]),
  ];
  return {
    facesWest: true,
    width: 96,
    height: beaten ? 150 : 128,
    face: [-6, beaten ? -106 : -90, 44],
    drawing: [
      solid('wood', box(-6, -40, 12, 40), box(-30, -44, 60, 7, 3)),
      shade(box(-6, -37, 12, 7)),
      ...plumes,
      rod('gold', 2, 'M-5-56V-45h-6M6-56V-45h-6'),
      solid('copper', oval(0, -70, 27, 20)),
      solid(
        'gold',
        beaten ? 'M-24-120L-30-72L-20-76L-14-68L-8-76L2-74L-4-120Z' : 'M-26-92L-28-68L-20-72L-14-64L-8-72L2-72L-4-94Z',
      ),
      solid('wine', beaten ? 'M0-78Q14-106 30-102Q28-70 4-66Z' : 'M-2-78Q18-84 26-64Q4-54-2-78Z'),
      at(-15, beaten ? -120 : -94, face, 1, beaten ? 32 : -14),
      ...(beaten ? [gleam('M-44-138l-8-6M-36-146l-4-8M-48-127l-9-1')] : []),
    ],
  };
};

const wizardsHead = (caught: boolean): Drawing => [
  solid('pale', 'M-22-10Q-36 10-28 28H28Q36 10 22-10Z'),
  head('skin'),
  solid('pale', 'M-22 4Q-12 12 0 9Q12 12 22 4C28 34 8 46 8 64C-8 54-28 34-22 4Z'),
  crease('M-11 26Q-8 40 0 48M10 26Q9 36 6 42'),
  ...(caught ? shutEyes : fierceEyes('white', 'violet')),
  ...both(solid('white', caught ? 'M3-13L22-16L18-8Z' : 'M2-4L25-17L20-7Z')),
  line(caught ? 'M-5 23Q0 18 5 23' : 'M-6 20Q2 25 8 18'),
  ...both(solid('white', 'M0 9Q12 7 24 18Q8 21 0 14Z')),
  solid('skin', 'M-2-1Q9 9 3 13Q-5 14-4 7'),
  at(
    0,
    -14,
    [
      solid('violet', oval(0, 0, 39, 7.5)),
      solid('violet', 'M-21-2Q-14-30 0-48Q16-58 32-38Q18-44 12-38Q14-20 21-2Q0 3-21-2Z'),
      line('M-18-6Q0-1 18-6', 'gold', 1, 4),
      sparkles('glow', [-1, -22, 7], [6, -41, 3]),
    ],
    1,
    caught ? -14 : 0,
  ),
];

export const wizard: Poses = (beaten, pose) =>
  pose === 'drinking' || pose === 'labelled' ? drinkingWizard(pose === 'labelled') : facingWizard(beaten, pose);

const wandRaised: Drawing = [
  rod('wood-light', 3.5, 'M47-92L56-156'),
  solid('violet', 'M18-122L44-108L42-72Q26-80 20-98Z'),
  solid('skin', oval(49, -104, 7)),
  glow('magic', 57, -162, 62, 0.95),
  sparkles('white', [57, -162, 15], [68, -180, 5]),
];

const wandAimed: Drawing = [
  solid('violet', 'M18-122L46-106L40-72Q26-80 20-98Z'),
  solid('skin', oval(38, -92, 10)),
  rod('wood-light', 6, 'M38-92L20-64'),
  glow('magic', 17, -60, 62, 0.95),
  sparkles('white', [17, -60, 17]),
];

const facingWizard: Poses = (beaten, pose) =>
  beaten
    ? {
        width: 100,
        height: 172,
        face: [0, -112, 52],
        drawing: [
          rod('wood-light', 3, 'M-58 2L-40-4M42 2L58-3'),
          solid('sand', 'M-18-76C-52-56-54 0-28 1H28C54 0 52-56 18-76L32-92L12-86L0-92L-12-86L-32-92Z'),
          solid('plaster', 'M12-30l18-3l3 17l-18 3Z'),
          crease('M-16-68Q-28-48-28-30M16-68Q24-56 27-44M10-24h5M22-35v5M29-22h6'),
          rod('wood-light', 3.5, 'M-20-75Q0-68 20-75M-41-42Q0-26 41-46M-20-74q-14 2-14 14'),
          at(0, -104, wizardsHead(true), 0.94, 5),
          snore(38, -122),
        ],
      }
    : {
        width: 116,
        height: 214,
        face: [0, -150, 54],
        drawing: [
          solid('violet', 'M-20-122C-34-90-34-40-46-2Q-20 4 0 0Q20 4 46-2C34-40 34-90 20-122Z'),
          solid('coal', 'M-5-90H5L14 1H-14Z'),
          line('M-43-9Q-28-5-16-6M43-9Q28-5 16-6', 'gold', 1, 3),
          sparkles('glow', [-26, -30, 6], [25, -46, 5], [28, -22, 3.5], [-20, -54, 3.5]),
          solid('violet', 'M-18-122L-46-112L-48-76Q-28-82-20-98Z'),
          solid('skin', 'M-45-108l-12-2l-5-9l7 3l-1-9l6 7l4-7l3 11Z'),
          ...(pose === 'aiming' ? wandAimed : wandRaised),
          at(0, -144, wizardsHead(false)),
        ],
      };
