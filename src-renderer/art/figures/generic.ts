// Figures for players' own worlds, which neither of ours uses.
import { at, both, crease, line, oval, part, puff, rod, solid, wash, type Drawing } from '../drawing/shapes';
import { shutEyes, snore } from './faces';
import type { Poses } from './figureArt';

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
    part(
      'halberd',
      rod('wood', 4, 'M38 0V-170'),
      solid('steel', 'M38-196L43-172H33ZM40-168Q54-176 56-178Q62-160 54-144Q48-154 40-154Z'),
    ),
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
    solid('iron', oval(-35, -78, 7)),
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

export const cat: Poses = (beaten) =>
  beaten
    ? {
        width: 92,
        height: 62,
        face: [-8, -24, 40],
        drawing: [
          solid('copper', 'M-30 0C-36-46 44-52 42-8Q42 0 30 0Z'),
          line('M6-34l-2 10M18-33l-4 10M29-27l-6 8', 'wood-dark', 1, 3),
          rod('copper', 8, 'M38-8Q30 4 0-2'),
          at(-22, -17, catsHead(true), 0.9, -12),
          snore(4, -50),
        ],
      }
    : {
        width: 76,
        height: 96,
        face: [0, -62, 36],
        drawing: [
          rod('copper', 8, 'M16-6C44-6 26-36 36-46'),
          solid('copper', 'M-13-52C-28-30-28 0-14 0H14C28 0 28-30 13-52Z'),
          wash('parchment', 'M-9-46H9Q10-26 0-18Q-10-26-9-46Z'),
          ...both(line('M21-26l-7 2M22-16l-7 1', 'wood-dark', 1, 3), solid('parchment', oval(7, -3, 6.5, 4))),
          at(0, -64, catsHead(false)),
        ],
      };

function catsHead(asleep: boolean): Drawing {
  return [
    ...both(solid('copper', 'M5-15L21-30L22-4Z'), wash('rose', 'M12-16L18-22V-10Z')),
    solid('copper', oval(0, 0, 23, 18)),
    line('M0-17v6M-6-16v4M6-16v4', 'wood-dark'),
    ...(asleep ? shutEyes : both(solid('lime', oval(10, -1, 5, 4.5)), wash('ink', oval(10, -1, 1.4, 4)))),
    wash('rose', 'M-3 5H3L0 9Z'),
    ...both(line('M0 9q3 4 6 1'), line('M14 7l16-2M14 10l15 4', 'white', 0.8, 1)),
  ];
}
