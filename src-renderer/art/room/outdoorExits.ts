// Where there are no walls, a way is a trail with a signpost, and a door brings its own hut.
import type { ExitView } from '../../../src-main/engine/adventure/view/view';
import { at, both, box, crease, fade, flipped, line, oval, puff, repeat, rod, solid, wash } from '../drawing/shapes';
import type { Colour, Drawing } from '../drawing/shapes';
import { doorstep, isLocked, staircase } from './exitMotifs';
import { padlock, STONE_ARCHES, type ExitArt, type ExitStyle } from './exits';
import { houseDoors } from './houseExits';
import { HATCHES } from './spaceExits';

interface Landscape {
  readonly trail: Colour;
  readonly post: Colour;
  readonly sign: Colour;
  /** A path that leads away from the viewer. */
  readonly ahead: Drawing;
  readonly doors: ExitStyle;
  /** What a door is set in. */
  readonly hut: Drawing;
}

const fence = (colour: Colour): Drawing => [
  rod(colour, 5, 'M-44-50H44M-44-16H44M-42-16L42-50'),
  rod(colour, 7, 'M-46 2V-62M46 2V-62'),
];

const cave: Drawing = [
  solid('stone', 'M-66 2L-60-58L-34-112L6-126L44-104L62-52L68 2Z'),
  crease('M-34-112L-26-88M44-104L30-84M-60-58L-44-50'),
  solid('ink', 'M-36 2Q-42-78 0-86Q42-78 36 2Z'),
];

function openCountry({ trail, post, sign, ahead, doors, hut }: Landscape): ExitStyle {
  const gate = (exit: ExitView): Drawing => [...fence(post), ...(exit.door?.locked ? padlock(-36) : [])];
  const signpost: Drawing = [
    fade('M-70-8Q0-22 90-26V20Q0 16-70 4Z', [trail, 0.6], [trail, 0.35]),
    rod(post, 6, 'M0-4V-104'),
    solid(sign, 'M-30-104H24L44-88L24-72H-30Z'),
    line('M-16-88H22M13-96L23-88L13-80', 'ink', 0.8, 3),
  ];
  const wall = (exit: ExitView): ExitArt => {
    const { kind } = exit;
    if (kind === 'path') return { way: ahead, barrier: gate(exit) };
    if (kind === 'gate')
      return {
        way: [...ahead, ...both(solid('stone-light', box(44, -76, 16, 78), oval(52, -83, 8)))],
        barrier: gate(exit),
      };
    if (kind === 'hole')
      return { way: cave, barrier: [solid('stone-light', puff(0, -38, 42, 44, 7)), crease('M-14-56l12 14l-4 16')] };
    if (kind === 'ladder') return STONE_ARCHES.wall(exit);
    if (kind === 'stairs' && !exit.door)
      return {
        way: [solid('stone-dark', 'M-66 2L-52-70L-30-100H30L54-66L66 2Z'), ...staircase('stone-light', 'white')],
        barrier: gate(exit),
      };
    const { way, barrier } = doors.wall(exit);
    return { way: [...hut, ...way], barrier };
  };
  return {
    wall,
    side(exit) {
      if (exit.kind !== 'path') return wall(exit);
      return { way: exit.direction === 'west' ? [flipped(signpost)] : signpost, barrier: [at(0, 14, gate(exit))] };
    },
    floor: (exit) => (doors === HATCHES ? HATCHES : STONE_ARCHES).floor(exit),
    near: (exit) =>
      exit.kind === 'door'
        ? doors.near(exit)
        : {
            way: [...doorstep(trail, exit), ...both(rod(post, 7, 'M48 4V-38'))],
            barrier: [at(0, 8, [...fence(post), ...(exit.door && isLocked(exit) ? padlock(-36) : [])], 0.9)],
          },
  };
}

const shed = (wall: Colour, roof: Colour): Drawing => [
  solid(wall, 'M-66 0V-158L0-192L66-158V0Z'),
  crease(repeat(8, (i) => `M-66 ${-18 - i * 19}H66`)),
  rod(roof, 9, 'M-74-155L0-194L74-155'),
];

const apron = (colour: Colour): Drawing[number] => fade('M-32 0H32L54 40H-54Z', [colour, 0.85], [colour, 0]);

export const OPEN_COUNTRY = {
  forest: openCountry({
    trail: 'sand',
    post: 'wood',
    sign: 'wood-light',
    doors: houseDoors('wood', 'panelled'),
    hut: shed('wood-dark', 'moss'),
    ahead: [
      apron('sand'),
      fade('M-44 0Q-52-130 0-146Q52-130 44 0Z', ['night', 1], ['teal', 1], ['green', 1], ['moss', 1]),
      wash('night', box(-24, -112, 5, 62) + box(18, -118, 6, 70) + box(-8, -104, 3, 46), 0.55),
      wash('sand', 'M2-62Q-18-32-32 0H32Q2-30 8-62Z'),
      ...both(rod('wood-dark', 9, 'M47 0Q56-104 14-142'), solid('green', puff(46, -10, 18, 15, 7))),
      ...both(solid('moss', puff(34, -118, 24, 20, 7))),
      solid('green', puff(0, -140, 46, 22, 11)),
    ],
  }),
  shore: openCountry({
    trail: 'sand',
    post: 'wood-light',
    sign: 'white',
    doors: houseDoors('blue', 'panelled'),
    hut: shed('water', 'red'),
    ahead: [
      rod('wood-dark', 4, 'M-17-62v-22M17-62v-22'),
      rod('wood-dark', 6, 'M-30-24v-34M30-24v-34'),
      solid('wood-light', 'M-14-72H14L46 20H-46Z'),
      crease(repeat(8, (i) => `M${-16 - i * i * 0.53} ${-67 + i * i * 1.55}H${16 + i * i * 0.53}`)),
      rod('wood-dark', 8, 'M-46 20v-48M46 20v-48'),
    ],
  }),
  street: openCountry({
    trail: 'stone-light',
    post: 'iron',
    sign: 'white',
    doors: houseDoors('red', 'panelled'),
    hut: [solid('stone-light', box(-60, -168, 120, 168)), solid('iron', 'M-68-166L0-190L68-166Z')],
    ahead: [
      solid('stone-light', 'M-54 0V-118Q-54-160 0-160T54-118V0Z'),
      solid('coal', 'M-43 0V-116Q-43-149 0-149T43-116V0Z'),
      fade('M-17-42V-104Q0-122 17-104V-42Z', ['sky', 1], ['parchment', 1]),
      fade('M-17-42H17L43 0H-43Z', ['stone-light', 1], ['stone', 1]),
      crease('M-43-80L-17-78M43-80L17-78M-43-40L-17-60M43-40L17-60'),
    ],
  }),
  planet: openCountry({
    trail: 'plaster',
    post: 'steel',
    sign: 'water',
    doors: HATCHES,
    hut: [solid('pale', 'M-84 0C-92-232 92-232 84 0Z'), crease('M-80-70H80M-64-130H64')],
    ahead: [
      apron('plaster'),
      wash('plaster', 'M2-48Q-18-24-32 0H32Q2-24 8-48Z', 0.85),
      ...both(solid('wine', 'M26 2L34-70L48-112L60-66L66 2Z'), crease('M48-112L46-50L54 0')),
    ],
  }),
} satisfies Record<string, ExitStyle>;
