// Poses that a world asks for by name, in a room's staging.
import { flame, sparkles } from '../drawing/motifs';
import { at, both, box, crease, glow, line, oval, puff, rod, solid, wash, type Drawing } from '../drawing/shapes';
import type { FigureArt } from './figureArt';

const ROBE = 'M-20-122C-34-90-34-40-46-2Q-20 4 0 0Q20 4 46-2C34-40 34-90 20-122Z';

const HAT: Drawing = [
  solid('violet', oval(0, 0, 39, 7.5)),
  solid('violet', 'M-21-2Q-14-30 0-48Q16-58 32-38Q18-44 12-38Q14-20 21-2Q0 3-21-2Z'),
  line('M-18-6Q0-1 18-6', 'gold', 1, 4),
  sparkles('glow', [-1, -22, 7], [6, -41, 3]),
];

/** From behind, with a cup in one hand, its saucer in the other, and the wand under his arm. */
export function drinkingWizard(labelled: boolean): FigureArt {
  const label = [solid('white', box(-19, -12, 38, 24, 2)), line('M-13-4H13', 'red', 1, 4), line('M-12 5h9m4 0h11')];
  return {
    width: 116,
    height: 214,
    face: [0, -150, 54],
    drawing: [
      rod('wood-light', 3.5, 'M-18-98L-62-78'),
      line('M36-158q-5-6 0-11t0-10M46-158q-5-6 0-11', 'white', 0.7),
      solid('white', 'M24-152H50Q48-132 37-132T24-152Z'),
      solid('white', oval(-50, -116, 17, 4)),
      solid('skin', oval(47, -132, 7), oval(-48, -109, 7)),
      solid('violet', 'M18-122L54-128L52-88Q30-84 20-98Z', 'M-18-122L-54-104L-46-78Q-28-82-20-98Z'),
      solid('violet', ROBE),
      line('M-43-9Q0-1 43-9M-29-66Q0-60 29-66', 'gold', 1, 3),
      crease('M-10-58L-16-14M10-58L16-14'),
      sparkles('glow', [-28, -30, 6], [27, -44, 5], [2, -30, 3.5]),
      solid('pale', 'M-23-160C-32-136-28-120-20-112L-10-118L0-110L10-118L20-112C28-120 32-136 23-160Z'),
      crease('M-12-150Q-16-134-12-122M0-150V-118M12-150Q16-134 12-122'),
      at(0, -158, HAT, 1, 6),
      ...(labelled ? [at(0, -88, label, 1, -6)] : []),
    ],
  };
}

/** From the side, with his nose to the east. */
export function lyingDragon(alight: boolean): FigureArt {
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
      ...(alight ? [] : [solid('teal', 'M16-34l13 2l-2 28l-13-2Z')]),
      rod(alight ? 'wood-dark' : 'teal', alight ? 5 : 10, 'M18-64Q12-42 30-28'),
      solid('parchment', 'M32-72Q26-90 14-94Q20-80 22-68Z', 'M46-76Q44-92 34-100Q36-86 36-74Z'),
      solid('red', oval(44, -54, 26, 24)),
      solid(alight ? 'red' : 'rose', oval(70, -46, 21, 15)),
      wash('ink', oval(82, -51, 3, 2.4)),
      ...(alight
        ? [line('M42-60Q48-68 54-60M58-38Q68-32 80-37'), at(88, -47, [flame(0, 0, 2.3, 'water')], 1, 90)]
        : [
            solid('white', oval(48, -61, 7)),
            wash('ink', oval(51, -59, 2.5)),
            solid('wine', 'M40-60L56-64Q52-72 42-67Z'),
            line('M60-36Q70-41 82-37'),
            solid('water', 'M86-47q-6 11 0 12q6-1 0-12Z'),
            wash('stone-light', puff(80, -78, 8, 6, 6) + puff(72, -94, 5, 4, 6), 0.7),
          ]),
    ],
  };
}

export const foldedArms: Drawing = both(rod('moon', 10, 'M27-110L32-92L-12-90'));
