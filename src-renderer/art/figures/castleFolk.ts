import { sparkles } from '../motifs';
import { at, both, crease, flipped, glow, line, oval, puff, recolour, rod, shade, solid, wash } from '../pen';
import type { Colour, Drawing, Stroke } from '../pen';
import { bats } from '../scenes/landscape';
import { brightEyes, cheeks, fierceEyes, head, shutEyes, startledEyes } from './features';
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
        ...fierceEyes('glow', 'ink'),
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
const petrify = (drawing: Drawing): Drawing => recolour(drawing, (colour) => STONE[colour] ?? 'stone-light');

const CRACKS = 'M8-170l-4 8l5 5M-10-104l7 8l-4 7M26-40l-9 8l4 8l-7 7M-40-22l6 8l-3 8';

export const medusa: Poses = (beaten) =>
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

function countsHead(slain: boolean): Drawing {
  return [
    ...both(solid('pale', 'M20-4L32-14Q31 4 20 9Z')),
    solid('pale', 'M-22-6C-22-32 22-32 22-6C22 10 10 26 0 27C-10 26-22 10-22-6Z'),
    solid('coal', 'M-23 0C-31-40 31-40 23 0L18-17Q8-21 0-9Q-8-21-18-17Z'),
    line('M-14-24Q-7-28 0-27', 'steel', 0.7),
    ...both(wash('violet', 'M20 5Q13 9 12 18Q18 12 20 5Z', 0.35)),
    ...(slain ? both(line('M6-3l8 7M14-3l-8 7')) : fierceEyes('white', 'red')),
    solid('wine', slain ? 'M-9 14Q0 10 9 14Q0 20-9 14Z' : 'M-11 11Q0 16 11 11Q0 25-11 11Z'),
    ...both(wash('white', 'M3.5 13L6.5 22L8.5 12Z')),
    crease('M0 2l-2 6h3'),
  ];
}

const collar = solid('red', 'M-16 30L-44-22L-18-10H18L44-22L16 30Z');

export const dracula: Poses = (beaten) =>
  beaten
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
          rod('coal', 9, 'M-22-18L-6-4L12-2'),
          solid('pale', oval(19, -2, 7, 4.5)),
          wash('red', oval(-14, -36, 7, 4)),
          ...bats([-4, -66, 0.7], [30, -76, 0.5]),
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
          at(0, -160, [collar, shade('M-16 30L-30-10H30L16 30Z', 0.35), ...countsHead(false)]),
          solid('gold', oval(0, -122, 5.5)),
          wash('red', oval(0, -122, 2.6)),
        ],
      };

export const princess: Poses = (beaten) => ({
  width: 92,
  height: 180,
  face: [0, -142, 44],
  drawing: [
    glow('glow', 0, -110, 84, 0.28),
    solid('copper', 'M-22-152C-38-130-26-118-36-100Q-30-84-14-94H14Q30-84 36-100C26-118 38-130 22-152Z'),
    solid('rose', 'M-11-86C-32-70-40-36-47-6Q-24 4 0 2Q24 4 47-6C40-36 32-70 11-86Z'),
    solid('white', 'M0-82Q-16-46-21 1Q0 4 21 1Q16-46 0-82Z'),
    line('M-44-13Q-33-8-22-8M44-13Q33-8 22-8M-18-9q4.5 6 9 0q4.5 6 9 0q4.5 6 9 0q4.5 6 9 0', 'gold'),
    crease('M-20-62Q-29-40-32-18M20-62Q29-40 32-18'),
    solid('skin', 'M-5-122V-114L-16-110V-100H16V-110L5-114V-122Z'),
    solid('wine', 'M-16-108Q0-100 16-108L11-85L0-78L-11-85Z'),
    line('M-4-100l8 6l-8 6M4-100l-8 6l8 6', 'gold', 0.9, 1.2),
    rod('skin', 5.5, beaten ? 'M-20-104L-25-86L-5-76M20-104L25-86L5-76' : 'M-20-104L-31-88L-15-80M20-104L35-94L42-114'),
    ...(beaten ? [] : [solid('skin', oval(43, -118, 4.5, 6))]),
    ...both(solid('rose', oval(19, -107, 8.5, 8))),
    at(0, -141, [
      head('skin'),
      solid('copper', 'M-24 6C-32-38 32-38 24 6Q20-10 6-16Q-6-6-20-6Z'),
      ...(beaten ? shutEyes : [...brightEyes, ...both(line('M12-3l3-2'))]),
      ...cheeks,
      beaten ? line('M-4 15Q0 12 4 15') : solid('red', 'M-6 11Q0 13 6 11Q0 21-6 11Z'),
      solid('gold', 'M-14-23L-18-39L-8-31L0-43L8-31L18-39L14-23Q0-27-14-23Z'),
      wash('teal', oval(0, -31, 2.6)),
    ]),
  ],
});

const wizardsHead = (caught: boolean): Drawing => [
  solid('pale', 'M-22-10Q-36 10-28 28H28Q36 10 22-10Z'),
  head('skin'),
  solid('pale', 'M-22 4Q-12 12 0 9Q12 12 22 4C28 34 8 46 8 64C-8 54-28 34-22 4Z'),
  crease('M-11 26Q-8 40 0 48M10 26Q9 36 6 42'),
  ...(caught ? startledEyes : fierceEyes('white', 'violet')),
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

export const wizard: Poses = (beaten) =>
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
          rod('wood-light', 3.5, 'M47-92L56-156'),
          solid('violet', 'M18-122L44-108L42-72Q26-80 20-98Z'),
          solid('violet', 'M-18-122L-46-112L-48-76Q-28-82-20-98Z'),
          solid('skin', oval(49, -104, 7), 'M-45-108l-12-2l-5-9l7 3l-1-9l6 7l4-7l3 11Z'),
          glow('magic', 57, -162, 62, 0.95),
          sparkles('white', [57, -162, 15], [68, -180, 5], [-58, -136, 6], [-48, -146, 3]),
          at(0, -144, wizardsHead(false)),
        ],
      };

export const knight: Poses = (beaten) =>
  beaten
    ? {
        width: 124,
        height: 70,
        face: [-14, -36, 42],
        drawing: [
          rod('steel', 11, 'M10-8L40-22L56-6M-52-5L-30-10'),
          at(22, -14, [solid('steel', 'M-22-40H22L16 4H-16Z')], 1, 28),
          at(-18, -28, helmet(), 1, -24),
          solid('white', puff(46, -48, 10, 6, 6)),
        ],
      }
    : { width: 96, height: 196, face: [0, -154, 46], drawing: armour() };

function helmet(): Drawing {
  return [
    solid('red', 'M0-22C-4-48 26-50 32-24Q20-34 6-20Z'),
    solid('steel', 'M-19 18V-6C-19-30 19-30 19-6V18L0 25Z'),
    line('M-13-3H13', 'ink', 1, 4),
    crease('M0-23V-7M-8 7v8M0 7v11M8 7v8'),
    line('M-13-12Q-11-18-6-20', 'white'),
  ];
}

export function armour(): Drawing {
  return [
    rod('wood', 4, 'M38 0V-170'),
    solid('steel', 'M38-196L43-172H33ZM40-168Q54-176 56-178Q62-160 54-144Q48-154 40-154Z'),
    ...both(
      solid('steel', 'M3-70H20L17-10L27 0H5Z'),
      solid('iron', oval(11, -38, 8, 7)),
      rod('steel', 10, 'M24-116L32-94L34-82'),
    ),
    solid('iron', 'M-17-86H17L23-62H-23Z'),
    solid('steel', 'M-22-128H22Q24-100 15-84H-15Q-24-100-22-128Z'),
    crease('M0-124V-88M-20-73H20'),
    ...both(solid('steel', 'M14-128Q36-134 36-110Q22-108 14-128Z')),
    solid('iron', oval(37, -80, 7)),
    solid('blue', 'M-48-100H-14V-76Q-16-58-31-50Q-46-58-48-76Z'),
    line('M-31-96V-57M-44-82H-18', 'gold', 1, 4),
    at(0, -148, helmet()),
  ];
}

export const stranger: Poses = (beaten) => {
  const hood = [
    solid('teal', 'M-27 18C-32-12-14-30 4-36C20-24 32-8 27 18Q0 32-27 18Z'),
    solid('ink', 'M-17 14C-20-6-8-16 0-18C8-16 20-6 17 14Q0 24-17 14Z'),
    ...both(beaten ? line('M3 3q4 3 8 0', 'glow') : wash('glow', oval(7, 2, 2.6, 3.4))),
  ];
  const cloak = (tall: number): Drawing => [
    solid('teal', `M-22 ${-tall}Q-40 ${-tall / 2}-42 0Q-20 4 0 0Q20 4 42 0Q40 ${-tall / 2} 22 ${-tall}Z`),
    solid('wood-dark', `M0 ${16 - tall}L12 0H-12Z`),
    crease(`M-20 ${30 - tall}L-28-8M20 ${30 - tall}L28-8`),
    at(0, -tall - 16, hood, 1, beaten ? 18 : 0),
    solid('gold', oval(0, 12 - tall, 4.5)),
  ];
  return beaten
    ? { width: 90, height: 112, face: [0, -74, 44], drawing: cloak(60) }
    : {
        width: 90,
        height: 180,
        face: [0, -142, 44],
        drawing: [rod('wood', 4, 'M42 0L40-150q0-14 10-10'), ...cloak(128), solid('skin', oval(39, -88, 6))],
      };
};
