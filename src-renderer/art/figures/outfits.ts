// Clothes are drawn about the middle of the hips, and hats about the middle of the head.
import {
  both,
  box,
  crease,
  line,
  oval,
  puff,
  repeat,
  rod,
  solid,
  star,
  wash,
  type Colour,
  type Drawing,
} from '../drawing/shapes';

export interface Outfit {
  /** Each of these two is the wearer's own colour, unless given. */
  readonly top?: Colour;
  readonly sleeves?: Colour;
  readonly trousers?: Colour;
  readonly skirt?: Colour;
  readonly shoes?: Colour;
  readonly hands?: Colour;
  readonly front: Drawing;
  readonly behind?: Drawing;
  readonly hat?: Drawing;
  /** Behind the head, in place of any hair there. */
  readonly helmet?: Drawing;
}

interface Fit {
  readonly cloth: Colour;
  /** From the hips to the neck. */
  readonly body: number;
  /** Half the width of the shoulders. */
  readonly half: number;
}

const collar = ({ body }: Fit, colour: Colour = 'white'): Drawing =>
  both(solid(colour, `M0 ${5 - body}L8 ${-1 - body}l4 4l-6 9Z`));
const belt = ({ half }: Fit, colour: Colour): Drawing => [
  solid(colour, box(1 - half, -6, half * 2 - 2, 8)),
  solid('gold', box(-4, -6, 8, 8)),
];
const studs = ({ body }: Fit, colour: Colour): Drawing[number] =>
  wash(
    colour,
    repeat(3, (i) => oval(0, 19 - body + i * 11, 2)),
  );
const stripes = ({ half, body }: Fit, colour: Colour): Drawing[number] =>
  wash(
    colour,
    repeat(Math.floor(body / 13), (i) => box(2.5 - half, -8 - i * 11, half * 2 - 5, 4.5)),
  );
const peakedCap = (colour: Colour, band: Colour): Drawing => [
  solid(colour, 'M-22-18L-28-32Q0-44 28-32L22-18Z'),
  solid(band, box(-22, -22, 44, 7)),
  solid('coal', 'M-22-15H22Q0-4-22-15Z'),
  wash('gold', star(0, -30, 5.5, 5, 0.5)),
];

export const OUTFITS = {
  apron: (fit) => ({
    top: 'white',
    sleeves: 'white',
    front: [
      solid(fit.cloth, `M-11 ${14 - fit.body}H11L13-18L20-12V12H-20V-12L-13-18Z`),
      crease(box(-9, -10, 18, 13, 2)),
      line(`M-10 ${14 - fit.body}l2-13M10 ${14 - fit.body}l-2-13`, fit.cloth, 1, 3),
    ],
    hat: [solid('white', puff(0, -37, 27, 13, 7)), solid('white', box(-19, -31, 38, 14, 2))],
  }),
  boilerSuit: (fit) => ({
    trousers: fit.cloth,
    shoes: 'coal',
    front: [
      crease(`M0 ${6 - fit.body}V-6`),
      wash('white', box(2 - fit.half, -26, fit.half * 2 - 4, 5), 0.85),
      rod('steel', 2.5, 'M13-2v16m-3 4l3-4l3 4'),
      ...belt(fit, 'wood-dark'),
    ],
    hat: [
      line('M-22-17Q0-25 22-17', 'coal', 1, 4),
      ...both(solid('steel', oval(9, -22, 8, 7)), wash('water', oval(9, -22, 5, 4))),
    ],
  }),
  cardigan: (fit) => ({
    skirt: 'violet',
    front: [
      solid('white', `M-7 ${-fit.body}Q0 ${8 - fit.body} 7 ${-fit.body}L4 2H-4Z`),
      studs(fit, 'gold'),
      ...both(crease(box(8, -16, 9, 10, 2))),
    ],
  }),
  dress: (fit) => ({
    skirt: fit.cloth,
    shoes: 'wine',
    front: [...collar(fit), solid('white', box(2 - fit.half, -4, fit.half * 2 - 4, 6))],
  }),
  hoodie: (fit) => ({
    trousers: 'blue',
    shoes: 'white',
    behind: [solid(fit.cloth, oval(0, -fit.body - 2, 22, 10))],
    front: [crease('M-8-20H8L13-6H-13Z'), line(`M-4 ${6 - fit.body}v14M4 ${6 - fit.body}v14`, 'white')],
  }),
  jacket: (fit) => ({
    front: [
      solid('white', `M-8 ${-fit.body}Q0 ${8 - fit.body} 8 ${-fit.body}L0-18Z`),
      crease('M0-18V2'),
      solid('red', box(10, -24, 24, 30, 2)),
      wash('parchment', box(15, -18, 14, 6)),
    ],
  }),
  jumper: (fit) => ({
    front: [
      ...collar(fit),
      line(`M${3 - fit.half} -28${repeat(3, () => `l${(fit.half - 3) / 3} -6l${(fit.half - 3) / 3} 6`)}`, 'white', 0.8),
      crease(`M${3 - fit.half} -5H${fit.half - 3}`),
    ],
  }),
  labCoat: (fit) => ({
    sleeves: 'white',
    front: [
      ...both(
        solid(
          'white',
          `M7 ${-fit.body}Q${fit.half} ${-fit.body} ${fit.half} ${12 - fit.body}L${fit.half + 3} 13H5V-28Z`,
        ),
        crease(box(10, -8, 10, 11)),
      ),
      line('M13-40v8', 'blue', 1, 2.5),
    ],
  }),
  overalls: (fit) => ({
    top: 'parchment',
    sleeves: 'parchment',
    trousers: fit.cloth,
    front: [
      rod(fit.cloth, 3, `M-10-36V${2 - fit.body}M10-36V${2 - fit.body}`),
      solid(fit.cloth, `M-13-38H13V-14L${fit.half - 2}-10V4H${2 - fit.half}V-10L-13-14Z`),
      crease(box(-7, -31, 14, 11)),
      line(`${oval(14, 2, 4)}M13 6l-2 9M16 6l3 8`, 'gold'),
    ],
  }),
  police: (fit) => ({
    trousers: 'coal',
    shoes: 'coal',
    front: [
      ...both(
        solid('lime', `M6 ${2 - fit.body}H16L${fit.half - 2}-6H2V${16 - fit.body}Z`),
        wash('white', box(3, -22, 15, 5)),
      ),
      ...belt(fit, 'coal'),
    ],
    hat: peakedCap(fit.cloth, 'white'),
  }),
  sailor: (fit) => ({
    top: 'white',
    sleeves: 'white',
    trousers: 'dusk',
    front: [
      stripes(fit, fit.cloth),
      solid('red', `M-10 ${-fit.body}Q0 ${6 - fit.body} 10 ${-fit.body}L0 ${16 - fit.body}Z`),
    ],
    hat: peakedCap('white', fit.cloth),
  }),
  spacesuit: (fit) => ({
    trousers: fit.cloth,
    shoes: 'flame',
    hands: 'flame',
    behind: [solid('iron', box(-28, -fit.body - 6, 56, 48, 7))],
    front: [
      solid('steel', box(-13, -38, 26, 18, 3)),
      wash('red', oval(-6, -29, 3)),
      wash('blue', oval(5, -29, 3)),
      ...belt(fit, 'iron'),
      solid('steel', box(-19, -fit.body - 1, 38, 9, 4)),
    ],
    helmet: [solid('white', oval(0, -3, 38, 36)), solid('teal', oval(0, -3, 32, 31))],
  }),
  stripes: (fit) => ({ trousers: 'blue', shoes: 'red', front: [stripes(fit, 'white')] }),
  uniform: (fit) => ({
    trousers: 'coal',
    shoes: 'coal',
    front: [
      ...both(solid('gold', box(11, -fit.body - 1, 14, 6, 3))),
      ...collar(fit, 'coal'),
      studs(fit, 'gold'),
      wash('glow', star(11, -36, 5.5, 5, 0.5)),
      ...belt(fit, 'coal'),
    ],
  }),
} satisfies Record<string, (fit: Fit) => Outfit>;
