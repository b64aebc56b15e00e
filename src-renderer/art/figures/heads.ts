// Each is drawn about the middle of the head, as in faces.ts.
import type { Appearance } from '../../../src-main/engine/adventure/model/artNames';
import { both, crease, line, oval, puff, solid, wash, type Colour, type Drawing } from '../drawing/shapes';
import { head, shutEyes } from './faces';

export const SKIN: Record<Appearance['skin'], Colour> = {
  light: 'skin',
  tan: 'skin-tan',
  brown: 'skin-brown',
  dark: 'skin-dark',
};

// prettier-ignore
export const HAIR: Record<Appearance['hair'], Colour> = {
  black: 'coal', brown: 'wood-dark', blond: 'gold', red: 'copper', grey: 'stone-light', white: 'white', blue: 'blue', pink: 'rose',
};

const SWEPT = 'M-24 4C-32-40 32-40 24 4Q20-10 8-16Q-6-7-20-8Z';
const PARTED = 'M-23 2C-30-39 30-39 23 2Q16-8 0-18Q-16-8-23 2Z';

/** What is behind the body, and what is over the face. */
export const HAIRSTYLES: Record<Appearance['hairstyle'], (hair: Colour, cloth: Colour) => [Drawing, Drawing]> = {
  short: (hair) => [
    [],
    [solid(hair, 'M-23 0C-29-22-18-32-6-31L-2-36L3-31C20-34 29-20 23 0L18-13Q2-10-8-18Q-12-12-18-12Z')],
  ],
  long: (hair) => [[solid(hair, 'M-23-12C-34 10-26 24-32 42Q0 52 32 42C26 24 34 10 23-12Z')], [solid(hair, SWEPT)]],
  bob: (hair) => [
    [solid(hair, 'M-24-12Q-34 14-24 22H24Q34 14 24-12Z')],
    [
      solid(hair, 'M-24 12C-35-43 35-43 24 12Q21-4 16-11L9-9L7-16L3-9H-7L-10-15L-13-9Q-21-6-24 12Z'),
      crease('M-4-27Q-12-24-15-16M5-27Q13-24 16-17'),
    ],
  ],
  curly: (hair) => [[solid(hair, puff(0, -11, 33, 28, 11))], [wash(hair, puff(0, -21, 22, 10, 9))]],
  bun: (hair) => [[solid(hair, oval(0, -31, 12, 10))], [solid(hair, PARTED)]],
  ponytail: (hair) => [
    [solid(hair, 'M14-26C40-38 44-4 36 24Q24 10 22-10Z')],
    [solid(hair, SWEPT), wash('red', oval(21, -23, 4))],
  ],
  bunches: (hair) => [
    both(solid(hair, puff(27, -20, 13, 13, 7))),
    [solid(hair, PARTED), ...both(wash('red', oval(19, -19, 3.5)))],
  ],
  bald: (hair) => [[], both(solid(hair, 'M17-15Q28-14 24 2Q19-4 17-15Z'))],
  headscarf: (_, cloth) => [
    [],
    [
      solid(
        cloth,
        'M0-31C30-31 32 6 22 22L26 34Q0 46-26 34L-22 22C-32 6-30-31 0-31ZM0-17C-14-17-19-8-19 0C-19 14-9 23 0 23S19 14 19 0C19-8 14-17 0-17Z',
      ),
      crease('M-16 28Q0 38 20 26'),
    ],
  ],
};

/** What is behind the body, and the head itself. */
export function drawHead(look: Appearance, cloth: Colour, asleep: boolean, old: boolean): [Drawing, Drawing] {
  const [skin, hair] = [SKIN[look.skin], HAIR[look.hair]];
  const [behind, over] = HAIRSTYLES[look.hairstyle](hair, cloth);
  const eyes = [-9, 9].flatMap((x) => [
    wash('white', oval(x, 0, 4.8, 5)),
    wash('ink', oval(x * 0.96, 0.2, 3.1, 4)),
    wash('white', oval(x - 1, -1.6, 1.1)),
  ]);
  return [
    behind,
    [
      ...both(solid(skin, oval(22, 2, 4, 5.5))),
      head(skin),
      ...both(wash('red', oval(14, 9, 4.5, 3), 0.22)),
      ...(look.beard ? [solid(hair, 'M-22 2Q-16 12-8 9Q0 6 8 9Q16 12 22 2C22 38-22 38-22 2Z')] : []),
      ...(asleep ? shutEyes : eyes),
      ...(old ? both(crease('M16 4l3 2M5-9q5-3 9 0')) : []),
      crease('M-2 7q2 2 4 0'),
      asleep ? line(oval(0, 15, 2.4)) : look.beard ? solid('white', 'M-7 14H7Q0 24-7 14Z') : line('M-5 13Q0 18 5 13'),
      ...over,
      ...(look.glasses ? [line(`${oval(-9.5, 0, 7.5)}${oval(9.5, 0, 7.5)}M-2-1H2`, 'ink', 1, 1.6)] : []),
    ],
  ];
}
