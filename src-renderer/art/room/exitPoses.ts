// The other looks that an exit can be given in a room's staging.
import type { Pose } from '../../../src-main/engine/adventure/model/artNames';
import type { ExitView } from '../../../src-main/engine/adventure/view/view';
import { chain } from '../drawing/motifs';
import type { Colour, Drawing } from '../drawing/shapes';
import {
  arch,
  at,
  both,
  box,
  crease,
  fade,
  glow,
  joint,
  lettering,
  line,
  oval,
  part,
  recolour,
  repeat,
  rod,
  solid,
  through,
  times,
  wash,
} from '../drawing/shapes';
import { exitArrow, metalLadder } from './exitMotifs';
import { ladder, padlock, type ExitArt, type ExitStyle } from './exits';
import type { Size } from './placement';

/** `side` is a side wall, on which a drawing is laid in perspective. */
type Place = 'wall' | 'side' | 'floor' | 'near';

interface PosedExitArt extends ExitArt {
  readonly size?: Size;
  /** How far above the floor it is. */
  readonly raised?: number;
}

const MATERIALS: Partial<Record<Pose, Partial<Record<Colour, Colour>>>> = {
  baize: { wood: 'moss' },
  iron: { wood: 'iron', 'wood-light': 'steel' },
  wooden: { stone: 'wood', 'stone-light': 'wood-light' },
};

const plankedDoor = (width: number, height: number, y: number): Drawing => [
  solid('coal', arch(0, y, width, height)),
  crease(repeat(5, (i) => through([(i - 2) * 13, y - 2], [(i - 2) * 13, y - height + 8 + Math.abs(i - 2) * 9]))),
];

/** From the side that has no bolt. */
const boltedFromWithin: Drawing = [
  ...plankedDoor(78, 140, 0),
  wash(
    'steel',
    repeat(5, (i) => oval((i - 2) * 13, -100, 1.8) + oval((i - 2) * 13, -26, 1.8)),
  ),
  part('card', solid('white', box(-13, -78, 26, 17, 1)), line('M-8-73H8M-8-67H4', 'wood-dark')),
];

const NEAR_OPENING = arch(0, 30, 104, 126);

/** The top of a tall door that is close behind the viewer. Its frame stays when it opens. */
function nearDoor(
  exit: ExitView,
  colour: Colour,
  fastening: Drawing,
  [far, near]: readonly [Colour, Colour],
): PosedExitArt {
  return {
    size: { width: 132, height: 104 },
    way: [
      fade(NEAR_OPENING, ['ink', 1], [far, 1], [near, 1]),
      exitArrow(exit, 10, -25),
      solid(colour, 'M-52 30V-36Q-48-70-28-80V30Z'),
      rod('stone-light', 13, arch(0, 40, 119, 144)),
      crease('M-66-20h14M52-20h14M-60-60l13 7M60-60l-13 7M-34-92l7 12M34-92l-7 12'),
      solid('stone-light', 'M-10-114H10L6-93H-6Z'),
    ],
    barrier: [
      solid(colour, NEAR_OPENING),
      crease('M-35 4V-72M-17 4V-88M0 4V-95M17 4V-88M35 4V-72'),
      solid('iron', box(-48, -60, 96, 8)),
      ...fastening,
    ],
  };
}

const bolt = part(
  'bolt',
  solid('steel', box(-24, -32, 88, 11, 4), oval(-8, -36, 5, 7)),
  solid('iron', box(-18, -36, 7, 19, 2), box(24, -36, 7, 19, 2), box(54, -36, 8, 19, 2)),
);

const GLASS_FRONT = 'M-62 0L-62 -150L62 -150L62 0Z';
const glazed: Drawing = [
  solid('night', GLASS_FRONT),
  wash('water', GLASS_FRONT, 0.22),
  fade(box(-30, -116, 60, 116), ['night', 1], ['moss', 1]),
  line('M-46 0L-46 -150M46 0L46 -150M0 -116L0 -150M-62 -116L62 -116M-62 -60L-30 -60M30 -60L62 -60', 'teal', 1, 3),
  wash('water', 'M-30 0L-30 -116L-4 -108L-4 -10Z', 0.35),
  rod('teal', 3, `${GLASS_FRONT}M-30 0L-30 -116L-4 -108L-4 -10ZM-30 -60L-4 -60M30 0L30 -116`),
];

const spikedBars = (first: number, count: number, height: number): Drawing => {
  const xOf = (i: number): number => first + i * 13;
  return [
    rod(
      'iron',
      3,
      repeat(count, (i) => `M${xOf(i)} 0V${-height}`) +
        `M${xOf(0)}-16H${xOf(count - 1)}M${xOf(0)} ${18 - height}H${xOf(count - 1)}`,
    ),
    solid(
      'steel',
      repeat(count, (i) => `M${xOf(i) - 4} ${-height}l4-11l4 11Z`),
    ),
  ];
};

function railings(isOpen: boolean): PosedExitArt {
  return {
    size: { width: 100, height: 140 },
    way: [
      fade(box(-116, -142, 232, 142), ['ink', 1], ['night', 1]),
      solid('stone-dark', 'M-40-34L-32-142H24L38-34Z'),
      solid('coal', arch(-2, -34, 20, 34)),
      wash('stone-dark', box(-116, -34, 232, 34)),
      wash('sand', 'M-12-34H8L50 0H-50Z', 0.7),
      ...(isOpen ? both({ ...at(-48, -4, spikedBars(0, 4, 124), 0.45), foreshortened: 2 }) : []),
      ...both(...spikedBars(52, 6, 122), rod('iron', 5, 'M52 0V-138'), solid('gold', oval(52, -142, 6))),
    ],
    barrier: [...spikedBars(-39, 7, 128), rod('iron', 3, 'M-39-70H39M-39-60H39')],
  };
}

/** A ladder to a hatch in the ceiling, with light round its edges. */
const hatch: PosedExitArt = {
  size: { width: 90, height: 250 },
  way: [
    glow('glow', 0, -228, 130, 0.8, 70),
    solid('glow', 'M-54-250H54L40-218H-40Z'),
    solid('wood', 'M-46-246H46L36-222H-36Z'),
    crease('M-23-246L-18-222M0-246V-222M23-246L18-222'),
    ...ladder(-220, 4),
  ],
  barrier: [],
};

const grandStairs: Drawing = [
  solid('stone-light', 'M-74-62H74L96 0H-96Z'),
  solid('ink', 'M-64-56H64L82-4H-82Z'),
  ...times(5, (i) => {
    const [half, y] = [40 + i * 10, -50 + i * 9.4];
    return [
      wash('stone-light', box(-half, y, half * 2, 7.4), 0.25 + i * 0.18),
      wash('red', box(-half * 0.45, y, half * 0.9, 7.4), 0.3 + i * 0.17),
    ];
  }).flat(),
  ...both(
    rod(
      'iron',
      2,
      repeat(4, (i) => `M${72 + i * 5} ${-58 + i * 14}v-34`),
    ),
    rod('wood', 4, 'M70-94L92-38'),
    rod('wood', 6, 'M92-2V-42'),
    solid('gold', oval(92, -48, 6)),
  ),
];

const COLD_LIGHT: Partial<Record<Colour, Colour>> = {
  wine: 'night',
  copper: 'dusk',
  flame: 'blue',
  glow: 'moon',
  sand: 'dusk',
};

const recessed: PosedExitArt = {
  size: { width: 76, height: 112 },
  raised: 88,
  way: [
    solid('stone', box(-38, -112, 76, 112)),
    solid('ink', box(-31, -105, 62, 98)),
    glow('magic', 0, -90, 34, 0.7),
    ...metalLadder(-104, -8, 'steel'),
  ],
  barrier: [solid('wood', box(-31, -105, 62, 98))],
};

const STEPS = 11;

/** A flight that is hinged at its landing. A pull on its chain draws the crank over, and so lowers it. */
function drawbridge(isDown: boolean): PosedExitArt {
  const flight = [
    rod('iron', 5, 'M0 0L38-94'),
    rod(
      'iron',
      2,
      repeat(STEPS - 2, (i) => `M${i * 16 + 40} ${i * 14 + 28}v-32`),
    ),
    rod('wood', 4, `M34-9L${STEPS * 16} ${STEPS * 14 - 39}`),
    solid('red', `M0-9${repeat(STEPS, () => 'h16v14')}v9H${STEPS * 16 - 16}L0 10Z`),
    solid('stone-light', `M0 0${repeat(STEPS, () => 'h15.6v14')}h-62L0 56Z`),
    crease(`M0 40L${STEPS * 16 - 46} ${STEPS * 14}`),
    solid('gold', oval(38, -94, 6)),
  ];
  return {
    size: { width: 270, height: 230 },
    way: [
      solid('stone-light', arch(-102, -128, 64, 84)),
      fade(arch(-102, -128, 46, 72), ['wine', 1], ['flame', 1]),
      solid('stone', 'M-140-128H-56V-114Q-76-112-84-92H-112Q-120-112-140-114Z'),
      part('chain', chain(isDown ? [-22, -222] : [-120, -210], [104, -236], [190, -236])),
      solid('iron', oval(104, -225, 11)),
      solid('gold', oval(104, -225, 4)),
      joint(-60, -128, isDown ? 0 : -58, flight),
      solid('gold', oval(-60, -124, 7)),
    ],
    barrier: [],
  };
}

const chute = (words?: string): Drawing => [
  solid('iron', 'M-46-46H46L62 0H-62Z'),
  solid('ink', 'M-39-40H39L51-6H-51Z'),
  fade('M-30-39H30L14-7H-14Z', ['steel', 0.9], ['iron', 0.1]),
  at(0, -46, [solid('iron', box(-48, -24, 96, 24, 3)), ...(words ? [lettering('white', words, 0, -12, 84, 11)] : [])]),
];

/** A pose that does not suit the exit's place is ignored. */
export function drawPosedExit(exit: ExitView, style: ExitStyle, place: Place): PosedExitArt {
  const pose = exit.spot?.pose;
  const usual = style[place === 'side' ? 'wall' : place](pose === 'outdoors' ? { ...exit, leadsOutside: true } : exit);
  const material = pose && MATERIALS[pose];
  if (material) {
    const [way, barrier] = [usual.way, usual.barrier].map((each) =>
      recolour(each, (colour) => material[colour] ?? colour),
    );
    return { way, barrier };
  }
  if (pose === 'unlit')
    return {
      ...usual,
      way: recolour(
        usual.way,
        (colour) => colour,
        (colour) => COLD_LIGHT[colour] ?? colour,
      ),
    };
  if (place === 'floor' && pose === 'grand') return { ...usual, way: grandStairs, size: { width: 170, height: 62 } };
  if (place === 'floor') return pose === 'chute' ? { ...usual, way: chute(exit.spot?.lettering) } : usual;
  if (place === 'near' && pose === 'grand') return nearDoor(exit, 'wood', padlock(-26), ['wine', 'copper']);
  if (place === 'near') return pose === 'bolted' ? nearDoor(exit, 'coal', [bolt], ['night', 'dusk']) : usual;
  if (pose === 'glazed') return { ...usual, way: glazed };
  if (place === 'side') return usual;
  if (pose === 'bolted')
    return { way: recolour(usual.way, (colour) => (colour === 'wood' ? 'coal' : colour)), barrier: boltedFromWithin };
  if (pose === 'drawbridge') return drawbridge(exit.open);
  if (pose === 'railings') return railings(exit.open);
  if (pose === 'hatch') return hatch;
  return pose === 'recessed' ? recessed : usual;
}
