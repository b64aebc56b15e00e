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
  part,
  puff,
  rod,
  shade,
  solid,
  times,
  wash,
} from '../drawing/shapes';
import { brightEyes, cheeks, fierceEyes, happyEyes, shutEyes, snore } from './faces';
import type { FigureArt, Poses } from './figureArt';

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
    part('apron', solid('white', 'M-14-106H14L16-88L24-56Q0-44-24-58L-16-88Z')),
    crease('M-32-88Q0-82 34-88M-8-74H8V-64H-8Z'),
    ...(pose === 'arms-folded' ? both(rod('moon', 10, 'M27-110L32-92L-12-90')) : []),
    at(0, -134, [
      ...(beaten ? happyEyes : [...brightEyes, ...both(line(pose === 'arms-folded' ? 'M4-6L15-10' : 'M4-9L15-6'))]),
      ...cheeks,
      beaten
        ? line('M-7 10Q0 18 7 10')
        : pose === 'arms-folded'
          ? line('M-6 14Q0 11 6 14')
          : wash('ink', oval(0, 13, 4, 5)),
      part('hat', solid('white', puff(0, -46, 31, 18, 8))),
      solid('white', box(-20, -35, 40, 16, 3)),
    ]),
  ],
});

/** The same figure without the stand that it is usually drawn on, which is its first strokes. */
function perched(figure: FigureArt, strokes: number, height: number): FigureArt {
  return { ...figure, height: figure.height - height, drawing: [at(0, height, figure.drawing.slice(strokes))] };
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
    part('spectacles', line('M-19-127H1Q0-117-9-117T-19-127ZM1-127L15-132', 'gold')),
    solid('white', 'M-19-110L-8-108L-12-94L-16-100L-23-96Z'),
  ],
});

export const gargoyle: Poses = (beaten, pose) =>
  pose === 'perched' ? perched(gargoyleOnPlinth(beaten), 4, 46) : gargoyleOnPlinth(beaten);

const gargoyleOnPlinth: Poses = (beaten) => ({
  width: 116,
  height: 166,
  face: [0, -118, 48],
  drawing: [
    solid('stone', box(-32, -42, 64, 36)),
    crease('M-22-32H22V-16H-22Z'),
    solid('stone-light', box(-39, -48, 78, 9, 2), box(-39, -9, 78, 9, 2)),
    wash('green', puff(-28, -46, 11, 4, 6) + puff(26, -9, 12, 4, 6), 0.85),
    ...both(
      part(
        'wings',
        solid(
          'stone-dark',
          beaten ? 'M18-104L42-128L48-58L24-60Z' : 'M18-104L46-152Q62-120 58-78Q50-88 44-72Q36-82 24-68Z',
        ),
      ),
      crease(beaten ? 'M42-126L36-62' : 'M46-150L44-76'),
    ),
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
  ],
});

export const cockerel: Poses = (beaten, pose) =>
  pose === 'perched' || pose === 'startled' || pose === 'crowing'
    ? perched(cockerelOnPost(beaten, pose), 2, 44)
    : cockerelOnPost(beaten, beaten ? 'crowing' : undefined);

const cockerelOnPost: Poses = (beaten, pose) => {
  const isCrowing = pose === 'crowing';
  const isUpright = beaten || isCrowing || pose === 'startled';
  const plumes = times(4, (i) =>
    at(
      16,
      -72,
      [solid(i % 2 ? 'teal' : 'moss', 'M0 0C-4-34 22-54 36-30C22-38 12-20 8 2Z')],
      1 - i * 0.08,
      i * 24 + (isUpright ? -12 : 40),
    ),
  );
  const face = [
    solid('red', 'M-10-8Q-18-22-7-19Q-6-31 2-22Q10-29 11-17Q20-16 11-4Z', oval(-9, 14, 4.5, 8)),
    solid('gold', isCrowing ? 'M-10-6L-27-8L-14 1L-25 8L-10 6Z' : 'M-10-4L-25 3L-10 7Z'),
    solid('parchment', oval(0, 0, 13)),
    ...(pose === 'startled' ? [solid('white', oval(-3, -2, 8))] : []),
    wash('ink', oval(-3, -2, 2.5)),
    ...(isUpright ? [] : [line('M-9-4L2-6')]),
  ];
  return {
    facesWest: true,
    width: 96,
    height: isUpright ? 150 : 128,
    face: [-6, isUpright ? -106 : -90, 44],
    drawing: [
      solid('wood', box(-6, -40, 12, 40), box(-30, -44, 60, 7, 3)),
      shade(box(-6, -37, 12, 7)),
      ...plumes,
      rod('gold', 2, 'M-5-56V-45h-6M6-56V-45h-6'),
      solid('copper', oval(0, -70, 27, 20)),
      solid(
        'gold',
        isUpright
          ? 'M-24-120L-30-72L-20-76L-14-68L-8-76L2-74L-4-120Z'
          : 'M-30-82L-28-66L-20-70L-14-62L-8-70L2-72L-12-92Z',
      ),
      solid('wine', isUpright ? 'M0-78Q14-106 30-102Q28-70 4-66Z' : 'M-2-78Q18-84 26-64Q4-54-2-78Z'),
      isUpright ? at(-15, -120, face, 1, isCrowing ? 32 : 0) : at(-24, -84, face, 1, -22),
      ...(isCrowing ? [gleam('M-44-138l-16-11M-36-146l-8-16M-48-127l-19-2M-66-152l-12-8M-74-130l-14-2')] : []),
    ],
  };
};
