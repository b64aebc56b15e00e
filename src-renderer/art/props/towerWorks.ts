// The fabric of a wizard's tower, and the marks that life has left on it.
import { chain, sparkles } from '../drawing/motifs';
import {
  arch,
  at,
  both,
  box,
  crease,
  fade,
  glow,
  joint,
  line,
  oval,
  part,
  puff,
  recolour,
  repeat,
  shade,
  solid,
  star,
  wash,
} from '../drawing/shapes';
import type { Drawing } from '../drawing/shapes';
import { FURNITURE } from './furniture';
import type { PropArt } from './propArt';

/** How high the pan's rim is, when it hangs empty and when it has sunk. */
export const PAN_RIM = { raised: -62, sunk: -20 };

const SWEETS = ['red', 'glow', 'water', 'rose', 'lime', 'white'] as const;
const sprinkles = part(
  'hundreds and thousands',
  ...SWEETS.map((colour, i) =>
    wash(
      colour,
      repeat(9, (j) => oval(((i * 37 + j * 53) % 104) - 52, ((i + j * 2) % 9) - 4, 1.9)),
    ),
  ),
);

function pan(rim: number, load: Drawing = []): Drawing {
  return [
    part('chain', chain([-120, -259], [-14, -259], [1, -246], [1, -180])),
    part('pulley', solid('iron', oval(-14, -244, 15)), solid('gold', oval(-14, -244, 5))),
    joint(0, rim, 0, [
      chain([1, -164], [1, -120], [-64, 0]),
      chain([1, -120], [64, 0]),
      solid('gold', 'M-68 0Q-56 20 0 20T68 0Z'),
      solid('copper', oval(0, 0, 68, 9)),
      ...load,
    ]),
  ];
}

const blackBed: Drawing = [
  ...recolour(FURNITURE.bed.draw(), (colour) =>
    colour === 'wood' ? 'wood-dark' : colour === 'gold' ? 'magic' : colour === 'white' ? 'iron' : 'coal',
  ),
  part(
    'hot-water bottle',
    line('M76-112h10v8'),
    solid(
      'wine',
      'M83-104H89L90-94Q100-104 112-96Q105-92 106-84Q99-86 95-78L96-62L90-67H82L76-62L77-78Q73-86 66-84Q67-92 60-96Q72-104 82-94Z',
    ),
    line('M82-75v1M90-75v1', 'ink', 1, 3),
  ),
  part(
    'monster',
    solid('ink', 'M-70-13H-4Q0 4-14 5H-60Q-74 4-70-13Z'),
    at(-37, -4, both(wash('glow', oval(9, 0, 6, 5)), wash('ink', oval(8, 0, 1.6, 4)))),
  ),
];

const TOWER_FOOT = 'M-300 0L-280-600H280L300 0Z';

export const TOWER_WORKS = {
  'black-bed': {
    ...FURNITURE.bed,
    draw: () => blackBed,
    poses: {
      hiding: [
        part('something purple', solid('violet', 'M16-16H32V-6Q50-8 50 0T20 4Z'), sparkles('glow', [32, -1, 4])),
        ...blackBed,
      ],
    },
  },
  chair: {
    mounting: 'back',
    width: 72,
    height: 160,
    draw: () => [
      solid('coal', arch(0, -40, 56, 118)),
      crease(arch(0, -56, 36, 88)),
      ...both(solid('coal', box(22, -46, 9, 46, 2)), solid('coal', oval(28, -126, 5))),
      solid('coal', box(-33, -50, 66, 10, 2)),
      part('cushion', solid('violet', box(-27, -66, 54, 17, 8))),
    ],
  },
  cinders: {
    mounting: 'flat',
    width: 170,
    height: 34,
    draw: (glinting) => [
      solid('coal', puff(0, -15, 86, 17, 16)),
      wash(
        'stone',
        repeat(9, (i) => oval(i * 16 - 64, -14 + ((i * 7) % 13) - 6, 5, 2.5)),
        0.8,
      ),
      ...(glinting ? [glow('white', -20, -16, 26, 0.8), sparkles('white', [-20, -17, 9])] : []),
    ],
  },
  diagram: {
    mounting: 'wall',
    width: 104,
    height: 104,
    draw: () => [
      shade(puff(0, -52, 58, 56, 10), 0.25),
      line('M-32-100V-20H0V-52H20M0-100V-62H20M-32-57q5-4 10 0t11 0t11 0M-16-8V-40m-6 7l6-7l6 7', 'white', 0.85),
      line('M24-57q14 0 14 26m-6-7l6 7l6-7M12-12h14m5 0h17M12-4h28', 'white', 0.85),
    ],
  },
  'hanging-pan': {
    mounting: 'floor',
    width: 140,
    height: 150,
    draw: (sunk) => pan(sunk ? PAN_RIM.sunk : PAN_RIM.raised),
    poses: { sprinkled: pan(PAN_RIM.raised, [sprinkles]) },
  },
  'scorch-mark': {
    mounting: 'wall',
    width: 120,
    height: 150,
    draw: () => [
      shade(puff(0, -78, 68, 82, 13), 0.45),
      shade(puff(0, -74, 54, 70, 11), 0.75),
      wash('earth', oval(0, -112, 12) + 'M-15-98H15L12-56L20-12H8L0-48L-8-12H-20L-12-56Z'),
      line('M-14-94L-30-106L-32-124M14-94L32-90L36-108', 'earth', 1, 8),
      wash('earth', puff(37, -122, 8, 8, 5)),
    ],
  },
  tower: {
    mounting: 'back',
    width: 580,
    height: 250,
    central: true,
    draw: () => [
      solid('stone-dark', TOWER_FOOT),
      crease(
        repeat(18, (row) => {
          const y = -28 - row * 30;
          return `M${-299 + row} ${y}H${299 - row}${repeat(10, (i) => `M${i * 58 - 276 + (row % 2) * 29} ${y}v28`)}`;
        }),
      ),
      fade(TOWER_FOOT, ['ink', 0.9], ['ink', 0.5], ['ink', 0]),
      shade('M220 0L212-600H280L300 0Z', 0.3),
      ...both(glow('flame', 150, -178, 44, 0.5), part('windows', solid('glow', arch(150, -160, 16, 40)))),
      ...both(
        part(
          'ivy',
          wash(
            'green',
            repeat(16, (i) => star(268 + ((i * 7) % 5) * 4 - i, -10 - i * 11, 9, 5, 0.65)),
            0.7,
          ),
        ),
      ),
      part('step', solid('stone-light', 'M-50 0H50L56 8V15H-56V8Z'), crease('M-56 8H56')),
    ],
  },
} satisfies Record<string, PropArt>;
