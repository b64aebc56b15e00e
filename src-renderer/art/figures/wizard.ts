import type { Pose } from '../../../src-main/engine/adventure/model/artNames';
import { sparkles } from '../drawing/motifs';
import {
  at,
  both,
  box,
  crease,
  glow,
  lettering,
  line,
  oval,
  part,
  rod,
  solid,
  type Drawing,
  type Stroke,
} from '../drawing/shapes';
import { fierceEyes, head, shutEyes, snore, startledEyes } from './faces';
import type { FigureArt, Poses } from './figureArt';

const ROBE = 'M-20-122C-34-90-34-40-46-2Q-20 4 0 0Q20 4 46-2C34-40 34-90 20-122Z';

const HAT: Drawing = [
  solid('violet', oval(0, 0, 39, 7.5)),
  solid('violet', 'M-21-2Q-14-30 0-48Q16-58 32-38Q18-44 12-38Q14-20 21-2Q0 3-21-2Z'),
  line('M-18-6Q0-1 18-6', 'gold', 1, 4),
  sparkles('glow', [-1, -22, 7], [6, -41, 3]),
];

const rubbishLabel: Drawing = [
  solid('white', box(-29, -13, 58, 26, 2)),
  lettering('red', 'RUBBISH', 0, -3, 52, 10),
  line('M-20 8h14m4 0h22'),
];

/** From behind, with a cup in one hand, its saucer in the other, and the wand under his arm. */
function drinkingWizard(labelled: boolean): FigureArt {
  return {
    width: 116,
    height: 214,
    face: [0, -150, 54],
    drawing: [
      part('wand', rod('wood-light', 3.5, 'M-18-100L-76-96'), sparkles('magic', [-79, -96, 9])),
      cup(35, -126),
      solid('white', oval(-40, -122, 17, 4)),
      solid('skin', oval(46, -126, 7), oval(-39, -115, 7)),
      solid('violet', 'M18-122L44-124L52-88Q30-84 20-98Z', 'M-18-122L-40-112L-42-80Q-28-82-20-98Z'),
      solid('violet', ROBE),
      line('M-43-9Q0-1 43-9M-29-66Q0-60 29-66', 'gold', 1, 3),
      crease('M-10-58L-16-14M10-58L16-14'),
      sparkles('glow', [-28, -30, 6], [27, -44, 5], [2, -30, 3.5]),
      solid('pale', 'M-23-160C-32-136-28-120-20-112L-10-118L0-110L10-118L20-112C28-120 32-136 23-160Z'),
      crease('M-12-150Q-16-134-12-122M0-150V-118M12-150Q16-134 12-122'),
      at(0, -158, HAT, 1, 6),
      ...(labelled ? [part('label', at(0, -90, rubbishLabel, 1, -6))] : []),
    ],
  };
}

const wizardsHead = (caught: boolean, startled = false): Drawing => [
  solid('pale', 'M-22-10Q-36 10-28 28H28Q36 10 22-10Z'),
  head('skin'),
  part('beard', solid('pale', 'M-22 4Q-12 12 0 9Q12 12 22 4C28 34 8 46 8 64C-8 54-28 34-22 4Z')),
  crease('M-11 26Q-8 40 0 48M10 26Q9 36 6 42'),
  ...(caught ? shutEyes : startled ? startledEyes : fierceEyes('white', 'violet')),
  ...both(solid('white', caught || startled ? 'M3-13L22-16L18-8Z' : 'M2-4L25-17L20-7Z')),
  startled ? solid('wine', oval(0, 25, 7, 9)) : line(caught ? 'M-5 23Q0 18 5 23' : 'M-6 20Q2 25 8 18'),
  ...both(solid('white', 'M0 9Q12 7 24 18Q8 21 0 14Z')),
  solid('skin', 'M-2-1Q9 9 3 13Q-5 14-4 7'),
  at(0, -14, HAT, 1, caught ? -14 : 0),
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
  solid('violet', 'M18-122L56-122L62-88Q30-84 20-98Z'),
  glow('magic', 122, -74, 60, 1),
  part('wand', solid('wood-light', 'M54-112L120-80L116-71L52-107Z')),
  solid('skin', oval(62, -104, 9)),
  sparkles('white', [126, -72, 16]),
];

const GOWN_CORD: Drawing = [
  rod('gold', 2.5, 'M-30-64Q0-56 30-64M8-60L4-34M10-60L18-38'),
  solid('gold', oval(4, -30, 3, 6), oval(19, -34, 3, 6)),
];

const cup = (x: number, y: number): Stroke =>
  part(
    'cup',
    at(x, y, [
      line('M-2-26q-5-6 0-11t0-10M8-26q-5-6 0-11', 'white', 0.7),
      solid('white', 'M-13-20H13Q11 0 0 0T-13-20Z'),
    ]),
  );

function arms(pose?: Pose): Drawing {
  const [left, right] = ['M-18-122L-46-112L-48-76Q-28-82-20-98Z', 'M18-122L46-112L48-76Q28-82 20-98Z'];
  if (pose === 'startled')
    return [
      rod('wood-light', 3.5, 'M22-96L76-66'),
      sparkles('magic', [78, -65, 9]),
      solid('violet', left, right),
      ...both(solid('skin', oval(51, -108, 7))),
      cup(-54, -112),
      solid('white', oval(54, -116, 17, 4)),
    ];
  if (pose === 'holding')
    return [solid('violet', left), solid('skin', oval(-51, -108, 7)), cup(-54, -112), ...wandRaised];
  return [
    solid('violet', left),
    solid('skin', 'M-45-108l-12-2l-5-9l7 3l-1-9l6 7l4-7l3 11Z'),
    ...(pose === 'aiming' ? wandAimed : wandRaised),
  ];
}

const facingWizard: Poses = (beaten, pose) =>
  beaten
    ? {
        width: 100,
        height: 172,
        face: [0, -112, 52],
        drawing: [
          part('wand', rod('wood-light', 3, 'M46 2L66-8M72-8L92 1'), sparkles('magic', [95, 1, 8])),
          solid('sand', 'M-18-76C-52-56-54 0-28 1H28C54 0 52-56 18-76L32-92L12-86L0-92L-12-86L-32-92Z'),
          crease('M-16-68Q-28-48-28-30M16-68Q24-56 27-44'),
          rod('wood-light', 3.5, 'M-20-75Q0-68 20-75M-41-42Q0-26 41-46M-20-74q-14 2-14 14'),
          part('label', at(-14, -18, rubbishLabel, 0.8, 6)),
          at(0, -104, wizardsHead(true), 0.94, 5),
          snore(38, -122),
        ],
      }
    : {
        width: 116,
        height: 214,
        face: [0, -150, 54],
        drawing: [
          solid('violet', ROBE),
          ...both(solid('red', oval(17, 1, 15, 6))),
          solid('rose', 'M-21-122L-29-108L6-62L30-108L21-122Z'),
          crease('M6-60L10-1'),
          ...GOWN_CORD,
          line('M-43-9Q-28-5-16-6M43-9Q28-5 16-6', 'gold', 1, 3),
          sparkles('glow', [-26, -30, 6], [25, -46, 5], [28, -22, 3.5], [-20, -54, 3.5]),
          ...arms(pose),
          at(0, -144, wizardsHead(false, pose === 'startled')),
        ],
      };
