// The player, who is only ever seen from behind.
import { both, crease, oval, rod, solid, type Drawing, type Point } from '../drawing/shapes';
import type { Pose } from '../../../src-main/engine/adventure/model/artNames';
import { petrify } from './castle';
import type { FigureArt } from './figureArt';

const BODY: Drawing = [
  ...both(rod('wood-dark', 12, 'M13-40V-8'), solid('coal', 'M5 0V-12H21L25 0Z')),
  solid('blue', 'M-24-130Q-42-80-46-28Q0-14 46-28Q42-80 24-130Z'),
  crease('M-13-98L-21-28M13-98L21-28M0-90V-22'),
  solid('skin', oval(22, -150, 5, 7), oval(-22, -150, 5, 7)),
  solid('wood', 'M-23-150C-30-188 30-188 23-150Q20-130 0-130T-23-150Z'),
  crease('M-9-172Q-14-156-10-140M6-174Q12-158 9-140'),
  solid('blue', 'M-28-133Q0-142 28-133Q20-102 0-96Q-20-102-28-133Z'),
];

export function drawPlayer(pose?: Pose): FigureArt & { readonly hand: Point } {
  const isReaching = pose === 'reaching' || pose === 'petrified';
  const hand = isReaching ? ([78, -140] as const) : ([50, -80] as const);
  const sleeve = isReaching ? 'M18-132Q44-128 68-142L76-128Q60-104 26-96Z' : 'M18-132Q42-124 56-88L42-80Q34-92 24-98Z';
  const cuff = isReaching ? 'M68-142L76-128' : 'M56-88L42-80';
  const drawing = [
    solid('skin', oval(hand[0], hand[1], 7.5, 8.5)),
    solid('blue', sleeve),
    rod('sand', 4, cuff),
    crease(isReaching ? 'M44-122l6 10' : 'M40-108l-5 8'),
    ...BODY,
  ];
  return {
    width: 100,
    height: 182,
    face: [0, -150, 44],
    hand,
    drawing: pose === 'petrified' ? petrify(drawing) : drawing,
  };
}
