import type { Pose } from '../../../src-main/engine/adventure/model/artNames';
import type { Colour, Drawing, Stroke } from '../drawing/shapes';
import {
  at,
  both,
  crease,
  flipped,
  glow,
  line,
  oval,
  part,
  puff,
  recolour,
  rod,
  shade,
  solid,
  wash,
} from '../drawing/shapes';
import { brightEyes, cheeks, fierceEyes, head, shutEyes, startledEyes } from './faces';
import type { Poses } from './figureArt';

function snake(turn: number, colour: Colour, size: number): Stroke {
  const strokes = [
    line('M19-52l7 1m0 0l3-2m-3 2l3 3', 'red'),
    rod(colour, 6, 'M0-16C-9-26 9-30 2-39C-3-46 0-52 7-52'),
    solid(colour, 'M4-56Q13-60 20-52Q13-45 4-48'),
    wash('ink', oval(12, -54, 1.3)),
  ];
  return at(0, 0, strokes, size, turn);
}

function gorgon(petrified: boolean): Drawing {
  const snakes = [snake(104, 'moss', 0.85), snake(44, 'moss', 0.95), snake(74, 'green', 0.92), snake(12, 'green', 1)];
  const face = petrified
    ? [...startledEyes, solid('coal', oval(0, 14, 4.5, 6))]
    : [
        ...fierceEyes('green', 'ink'),
        solid('wine', 'M-9 11Q0 15 10 9Q6 20 0 19T-9 11Z'),
        wash('white', 'M-6 12l2 5l2-4ZM3 13l2 4l2-6Z'),
      ];
  const arms = petrified
    ? [
        rod('lime', 7, 'M17-116L38-104L36-134M-17-116L-36-108L-42-136'),
        solid('lime', oval(36, -139, 6, 8), oval(-43, -141, 6, 8)),
      ]
    : [
        rod('lime', 7, 'M17-116L36-96L50-116M-17-116L-35-96L-17-82'),
        rod('lime', 2.5, 'M50-118l-5-10M51-118l3-12M52-117l10-7'),
        line('M23-103l7-6M-23-103l-7-6', 'gold', 1, 4),
      ];
  return [
    rod('green', 9, 'M36-14C62-14 60-36 52-44S52-62 58-64'),
    solid('green', 'M-44-26C-64-20-60 0-36 0H34C58 0 58-26 34-28Z'),
    crease('M-40-8q4 4 8 0M-22-6q4 4 8 0M-2-6q4 4 8 0M18-7q4 4 8 0M34-12q4 4 8 0'),
    solid('green', 'M-16-84C-26-62-4-52-22-46C-50-44-48-16-20-15H12C42-16 36-46 24-60Q18-70 16-84Z'),
    wash('lime', 'M-7-80C-10-60 12-50 2-36Q-4-26-20-22Q20-16 20-40C18-56 6-64 7-80Z'),
    crease('M-5-68h13M1-57l13-2M5-46h14M1-35l17 3M-7-27l16 4'),
    ...arms,
    solid('lime', 'M-6-132V-123L-20-119L-14-100H14L20-119L6-123V-132Z'),
    solid('violet', 'M-20-120L-11-122Q0-106 19-108L13-88L22-68Q6-76-2-62Q-10-74-22-70L-13-88Z'),
    crease('M-12-112Q-4-98 10-96'),
    rod('gold', 4, 'M-13-87Q0-82 13-87'),
    solid('gold', oval(-15, -118, 4)),
    at(0, -150, [
      ...snakes,
      flipped(snakes),
      head('lime'),
      solid('moss', 'M-23 0C-28-34 28-34 23 0Q18-16 0-17T-23 0Z'),
      rod('gold', 2.5, 'M-19-14Q0-24 19-14'),
      solid('red', 'M0-25l4 6l-4 6l-4-6Z'),
      ...face,
      crease('M-1 7h2'),
    ]),
  ];
}

const STONE: Partial<Record<Colour, Colour>> = {
  ink: 'ink',
  coal: 'coal',
  lime: 'pale',
  white: 'pale',
  moss: 'stone',
};

/** Every colour of a drawing, turned to grey stone. */
export const petrify = (drawing: Drawing): Drawing => recolour(drawing, (colour) => STONE[colour] ?? 'stone-light');

const CRACKS = 'M8-170l-4 8l5 5M-10-104l7 8l-4 7M26-40l-9 8l4 8l-7 7M-40-22l6 8l-3 8';

export const medusa: Poses = (beaten, pose) => {
  if (pose === 'petrified') return { ...usualMedusa(false), drawing: petrify(gorgon(true)) };
  return pose === 'startled' ? { ...usualMedusa(false), drawing: gorgon(true) } : usualMedusa(beaten);
};

const usualMedusa: Poses = (beaten) =>
  beaten
    ? {
        width: 184,
        height: 100,
        face: [-44, -42, 48],
        drawing: [
          at(88, -48, [...petrify(gorgon(true)), line(CRACKS, 'ink', 0.8)], 0.88, -92),
          solid('stone', 'M-88 2l3-9l9 1l3 8ZM20 3l4-8l11 2l1 6ZM-6 4l3-5l6 5Z'),
        ],
      }
    : { width: 116, height: 204, face: [0, -156, 54], drawing: gorgon(false) };

function countsHead(slain: boolean, startled = false): Drawing {
  return [
    ...both(solid('pale', 'M20-4L32-14Q31 4 20 9Z')),
    solid('pale', 'M-22-6C-22-32 22-32 22-6C22 10 10 26 0 27C-10 26-22 10-22-6Z'),
    solid('coal', 'M-23 0C-31-40 31-40 23 0L18-17Q8-21 0-9Q-8-21-18-17Z'),
    line('M-14-24Q-7-28 0-27', 'steel', 0.7),
    ...both(wash('violet', 'M20 5Q13 9 12 18Q18 12 20 5Z', 0.35)),
    ...(slain ? both(line('M6-3l8 7M14-3l-8 7')) : startled ? startledEyes : fierceEyes('white', 'red')),
    solid('wine', slain || startled ? 'M-9 14Q0 10 9 14Q0 20-9 14Z' : 'M-11 11Q0 16 11 11Q0 25-11 11Z'),
    ...both(wash('white', 'M3.5 13L6.5 22L8.5 12Z')),
    crease('M0 2l-2 6h3'),
  ];
}

const collar = solid('red', 'M-16 30L-44-22L-18-10H18L44-22L16 30Z');

export const dracula: Poses = (beaten, pose) =>
  beaten && pose !== 'startled'
    ? {
        width: 176,
        height: 84,
        face: [-46, -40, 46],
        drawing: [
          solid('coal', 'M-70-20L60-26L84 0Q62-6 52 6Q34-4 18 8Q0-3-18 8Q-34-3-54 5Q-62-4-84-2Z'),
          wash('red', 'M-60-18L56-22L70-5Q56-9 48-1Q32-9 18 0Q0-9-18 0Q-34-9-52-2Z'),
          rod('coal', 11, 'M16-22L44-32L68-20M16-16L72-12'),
          solid('coal', 'M66-16L70-42Q78-36 78-16ZM72-6L82-32Q88-24 84-6Z'),
          solid('coal', 'M-36-36Q-6-48 24-30V-8H-36Z'),
          solid('white', 'M-32-37Q-12-46 8-37L-28-24Z'),
          rod('iron', 8, 'M-22-18L-6-4L14-2'),
          solid('pale', oval(19, -2, 7, 4.5)),
          wash('red', oval(-14, -36, 7, 4)),
          at(-56, -32, [collar, ...countsHead(true)], 0.92, -62),
        ],
      }
    : {
        width: 132,
        height: 196,
        face: [0, -156, 50],
        drawing: [
          ...both(
            solid('coal', 'M0-136L26-132Q52-134 68-152Q76-100 64-62Q52-56 54-30Q40-26 38-2Q20-12 0-6Z'),
            wash('red', 'M0-126L26-122Q48-124 63-138Q68-100 58-66Q46-58 47-35Q35-30 33-11Q18-18 0-13Z'),
            shade('M14-120L47-35Q35-30 33-11Q18-18 0-13Z', 0.35),
            crease('M26-118L58-66'),
            solid('coal', 'M1-72H17L13-8L26 0H3Z'),
            rod('coal', 10, 'M20-124L42-112L58-134'),
            solid('pale', 'M54-137l-2-12l5 5l3-10l3 9l6-5l-3 14q-6 4-12-1Z'),
          ),
          solid('coal', 'M-24-132H24L17-90L21-58L0-72L-21-58L-17-90Z'),
          solid('wine', 'M-13-130H13L11-80L0-73L-11-80Z'),
          solid('white', 'M-11-132H11L0-98Z'),
          wash('gold', oval(0, -91, 1.8) + oval(0, -83, 1.8)),
          at(0, -160, [collar, shade('M-16 30L-30-10H30L16 30Z', 0.35), ...countsHead(false, pose === 'startled')]),
          solid('gold', oval(0, -122, 5.5)),
          wash('red', oval(0, -122, 2.6)),
        ],
      };

function princessArms(pose?: Pose): Drawing {
  if (pose === 'waving')
    return [rod('skin', 5.5, 'M-20-104L-31-88L-15-80M20-104L35-94L42-114'), solid('skin', oval(43, -118, 4.5, 6))];
  if (pose === 'arms-folded') return both(rod('skin', 5.5, 'M20-104L27-88L-12-90'));
  if (pose !== 'sawing') return [rod('skin', 5.5, 'M-20-104L-25-86L-5-76M20-104L25-86L5-76')];
  return [
    part('chisel', rod('steel', 3, 'M46-138L62-160')),
    rod('skin', 5.5, 'M-20-104L8-96L40-128M20-104L40-110L46-134'),
    solid('skin', oval(45, -135, 6)),
  ];
}

export const princess: Poses = (beaten, pose) => ({
  width: 92,
  height: 180,
  face: [0, -142, 44],
  drawing: [
    glow('glow', 0, -110, 84, 0.28),
    solid('copper', 'M-22-152C-38-130-26-118-36-100Q-30-84-14-94H14Q30-84 36-100C26-118 38-130 22-152Z'),
    part('dress', solid('rose', 'M-11-86C-32-70-40-36-47-6Q-24 4 0 2Q24 4 47-6C40-36 32-70 11-86Z')),
    solid('white', 'M0-82Q-16-46-21 1Q0 4 21 1Q16-46 0-82Z'),
    line('M-44-13Q-33-8-22-8M44-13Q33-8 22-8M-18-9q4.5 6 9 0q4.5 6 9 0q4.5 6 9 0q4.5 6 9 0', 'gold'),
    crease('M-20-62Q-29-40-32-18M20-62Q29-40 32-18'),
    solid('skin', 'M-5-122V-114L-16-110V-100H16V-110L5-114V-122Z'),
    solid('wine', 'M-16-108Q0-100 16-108L11-85L0-78L-11-85Z'),
    line('M-4-100l8 6l-8 6M4-100l-8 6l8 6', 'gold', 0.9, 1.2),
    wash('stone', puff(-30, -12, 11, 6, 6) + puff(28, -26, 8, 6, 5) + puff(4, -8, 9, 4, 5), 0.55),
    ...princessArms(beaten ? undefined : pose),
    ...both(solid('rose', oval(19, -107, 8.5, 8))),
    at(0, -141, [
      head('skin'),
      solid('copper', 'M-24 6C-32-38 32-38 24 6Q20-10 6-16Q-6-6-20-6Z'),
      ...(beaten || pose === 'grieving' ? shutEyes : [...brightEyes, ...both(line('M12-3l3-2'))]),
      ...cheeks,
      ...(pose === 'grieving' ? [wash('water', 'M10 4q-5 8 0 8t0-8Z')] : []),
      wash('stone', oval(-13, 13, 4, 2), 0.6),
      pose === 'waving'
        ? solid('red', 'M-6 11Q0 13 6 11Q0 21-6 11Z')
        : line(beaten || pose === 'grieving' ? 'M-4 15Q0 12 4 15' : 'M-5 13Q1 17 6 12'),
      part('crown', solid('gold', 'M-14-23L-18-39L-8-31L0-43L8-31L18-39L14-23Q0-27-14-23Z')),
      wash('teal', oval(0, -31, 2.6)),
    ]),
  ],
});
