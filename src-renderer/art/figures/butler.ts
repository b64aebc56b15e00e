import type { Pose } from '../../../src-main/engine/adventure/model/artNames';
import { sparkles } from '../drawing/motifs';
import {
  at,
  both,
  box,
  crease,
  line,
  oval,
  part,
  puff,
  repeat,
  rod,
  solid,
  wash,
  type Colour,
  type Drawing,
} from '../drawing/shapes';
import { cheeks, happyEyes, startledEyes } from './faces';
import type { Poses } from './figureArt';

const butlersHead = (content: boolean, startled = false): Drawing => [
  ...both(solid('lime', 'M20-8Q38-20 54-18Q44 6 21 10Z'), wash('rose', 'M25-4Q36-13 46-13Q38 1 25 4Z', 0.6)),
  solid('lime', 'M-24-2C-26-32 26-32 24-2C24 14 12 22 0 22S-24 14-24-2Z'),
  ...both(solid('coal', 'M0-26Q18-28 23-11Q8-12 0-22Z')),
  ...(content
    ? [...happyEyes, ...cheeks, solid('wine', 'M-10 12Q0 16 10 12Q0 25-10 12Z')]
    : startled
      ? [...startledEyes, ...cheeks, wash('ink', oval(0, 16, 4, 4))]
      : [
          ...both(
            solid('white', oval(10, -2, 6, 5)),
            wash('ink', oval(11, -0.5, 2.2)),
            solid('green', 'M4-2Q10-11 16-2Z'),
          ),
          line('M-8 17Q0 13 8 17'),
          wash('white', 'M-7 16l1.5-5l2.5 4Z'),
        ]),
  part('monocle', line(`${oval(10, -2, 8.5)}M18 1Q27 16 18 30`, 'gold')),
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
  const plume = [solid('plaster', puff(0, -19, 7, 19, 11)), crease('M0-2V-32')];
  const feathers = [-52, 52, -26, 26, 0].map((lean) => at(0, -26, plume, 1, lean));
  return [part('duster', at(x, y, [rod('wood-light', 3, 'M0 8V-26'), ...feathers], 1, turn))];
}

const SWEETS: Colour[] = ['red', 'gold', 'water', 'rose', 'lime'];

const openSack = part(
  'sack',
  solid('sand', 'M-84-84C-104-40-92-2-62-2S-20-40-38-84Z'),
  solid('ink', oval(-61, -84, 24, 8)),
  solid('plaster', 'M-62-36l15-2l2 14l-15 2Z'),
);

function butlersArms(pose?: Pose): Drawing {
  if (pose === 'holding')
    return [
      openSack,
      rod('coal', 8, 'M-18-84L-38-82M20-84L0-68L-34-76'),
      solid('white', oval(-40, -84, 6), oval(-37, -75, 6)),
    ];
  if (pose === 'bare' || pose === 'plain')
    return both(rod('coal', 8, 'M19-84L30-64L12-56'), solid('white', oval(7, -56, 6)));
  if (pose === 'startled') return both(rod('coal', 8, 'M19-84L34-74L26-92'), solid('white', oval(24, -96, 6)));
  return [
    ...duster(-42, -70, -20),
    rod('coal', 8, 'M-18-84L-30-60L-41-70M20-84L32-64L20-72'),
    solid('white', oval(-42, -72, 6), oval(18, -74, 6)),
  ];
}

const STANDING: readonly (Pose | undefined)[] = ['plain', 'bare', 'holding', 'startled'];

/** Beaten, he sits and sorts sweets. A pose stands him up again. */
export const butler: Poses = (beaten, pose) =>
  beaten && !STANDING.includes(pose)
    ? {
        width: 140,
        height: 112,
        face: [0, -74, 50],
        drawing: [
          at(0, 30, [...tailcoat.slice(1), bowTie]),
          ...both(
            solid('coal', 'M10-62H19Q30-34 24-6H12Q18-34 10-62Z'),
            rod('iron', 9, 'M10-14L38-18L-8-4'),
            solid('coal', oval(-18, -3, 10, 5)),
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
          ...(pose === 'holding' || pose === 'bare'
            ? []
            : [
                part(
                  'sack',
                  solid('sand', 'M22-92C40-112 70-84 66-52C64-26 30-26 22-46Z'),
                  solid('plaster', 'M44-58l13-2l2 13l-13 2Z'),
                ),
              ]),
          ...both(
            rod('iron', 6, 'M8-42L7-6'),
            solid('coal', 'M2 0V-9H13Q24-6 30-10Q30 0 20 0Z'),
            wash('white', box(3, -11, 9, 5)),
          ),
          ...tailcoat,
          at(0, -113, butlersHead(pose === 'bare', pose === 'startled'), 1, 6),
          bowTie,
          ...butlersArms(pose),
        ],
      };
