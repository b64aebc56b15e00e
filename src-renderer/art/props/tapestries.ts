import { arch, box, crease, line, oval, repeat, rod, solid, star, wash, type Drawing } from '../drawing/shapes';
import type { PropArt } from './propArt';

export const HERO_AND_GORGON: Drawing = [
  line('M24-84q-12-6-8-16M26-86q-4-10 2-18M30-84q10-6 8-16M32-80q10 0 10-8', 'lime', 1, 3),
  wash('lime', `${oval(27, -78, 8)}M20-68H34L42-30H14Z`),
  wash('skin', oval(-28, -80, 7)),
  wash('red', 'M-36-83q8-14 16 0ZM-35-72H-21L-18-48L-12-30H-20L-27-46L-34-30H-41Z'),
  line('M-24-66L-8-68', 'skin', 1, 4),
  wash('gold', oval(-4, -70, 9, 17)),
  wash('white', oval(-3, -70, 6, 13) + star(6, -92, 6)),
];

export const WIZARD_TRIUMPHANT: Drawing = [
  wash('magic', 'M-37-84L-24-112L-13-84ZM-31-76H-19L-8-34H-42Z'),
  wash('skin', oval(-25, -82, 6) + oval(12, -36, 5)),
  wash('white', 'M-31-80H-19L-25-60Z'),
  line('M-16-70L2-82L4-68L20-72L22-50', 'glow', 1, 3),
  wash('sky', 'M17-42L34-44V-29L17-31Z'),
  line('M34-40L41-50L45-47M34-33L43-35V-41M21-42L18-53', 'sky', 1, 3),
  wash('gold', star(30, -100, 7) + star(10, -104, 4)),
];

export const tapestry = (scene: Drawing): PropArt => ({
  mounting: 'wall',
  width: 124,
  height: 132,
  draw: (lifted) => [
    ...(lifted
      ? [
          solid('ink', arch(8, -4, 60, 100)),
          solid('blue', 'M-56-126H56Q20-90-30-66L-38-8H-56Z'),
          crease('M20-120Q-10-90-40-70M-20-120L-44-72'),
        ]
      : [
          line(
            repeat(14, (i) => `M${-52 + i * 8} -8v8`),
            'gold',
          ),
          solid('wine', box(-56, -126, 112, 118)),
          wash('blue', box(-47, -117, 94, 100)),
          wash('moss', 'M-47-17V-44Q-10-66 47-40V-17Z'),
          ...scene,
          line(box(-47, -117, 94, 100), 'gold'),
        ]),
    rod('wood-dark', 4, 'M-61-127H61'),
  ],
});
