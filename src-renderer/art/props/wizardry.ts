// What makes a room a wizard's.
import { flame, flask, sparkles } from '../drawing/motifs';
import { at, both, box, crease, glow, line, oval, puff, recolour, repeat, rod, solid, wash } from '../drawing/shapes';
import { MACHINES } from './machines';
import type { PropArt } from './propArt';

export const WIZARDRY = {
  brew: {
    ...MACHINES.cauldron,
    burns: false,
    draw: (boiledDry) => MACHINES.cauldron.draw(!boiledDry),
    poses: { plain: recolour(MACHINES.cauldron.draw(true), (colour) => (colour === 'lime' ? 'moon' : colour)) },
  },
  crocodile: {
    mounting: 'ceiling',
    width: 200,
    height: 100,
    central: true,
    draw: () => [
      line('M-28-260V-44M36-260V-40', 'plaster'),
      solid('moss', `M-40-44${repeat(8, (i) => `l6-10l7 ${10 + i * 0.5}`)}Z`),
      solid(
        'green',
        'M-100-34Q-100-42-90-40L-66-42Q-60-56-48-46Q10-52 56-42Q84-38 100-56Q96-20 52-20Q0-10-48-20L-96-18L-94-24L-66-30Z',
      ),
      wash('lime', 'M-48-26Q0-18 56-26Q0-8-48-21Z'),
      wash(
        'white',
        repeat(4, (i) => `M${-96 + i * 7} ${-33 + i * 0.7}l3 6l3-5Z`),
      ),
      rod('green', 7, 'M-28-24L-22-10L-34-5M36-24L44-11L32-5'),
      solid('glow', oval(-57, -43, 4)),
      line('M-57-45v4'),
    ],
  },
  'flying-book': {
    mounting: 'wall',
    width: 92,
    height: 150,
    draw: () => [
      line('M-44-76q10 16 28 8M-34-62q8 8 18 4', 'moon', 0.6),
      glow('magic', 0, -112, 64, 0.5),
      at(
        4,
        -96,
        [
          ...both(
            solid('wine', 'M0 4Q20-20 44-16L38-34Q14-34 0-10Z'),
            solid('parchment', 'M0-4Q18-26 38-24L28-46Q8-40 0-16Z'),
            crease('M8-22Q16-34 26-37M12-20Q20-28 29-29'),
          ),
          solid('teal', 'M-2 2q-6 12 2 22l4-3q-5-9 0-19Z'),
        ],
        1,
        -14,
      ),
    ],
  },
  retorts: {
    mounting: 'back',
    width: 140,
    height: 136,
    draw: () => [
      glow('lime', -30, -96, 76, 0.5),
      ...both(solid('wood-dark', box(52, -54, 10, 54))),
      solid('wood-dark', box(-54, -20, 108, 6)),
      flask(-20, -20, 'red', 0.9),
      flask(14, -20, 'water', 0.9),
      ...(['gold', 'teal', 'violet'] as const).map((colour, i) => flask(i * 38 - 41, -20, colour, 0.8)),
      solid('wood', box(-70, -60, 140, 10, 2)),
      line('M-48-60L-42-86H-22L-16-60', 'ink', 1, 3),
      flame(-32, -61, 0.55),
      rod('moon', 3, 'M-32-114C-30-142 4-134 8-116S26-108 26-92'),
      solid('lime', oval(-32, -100, 17)),
      wash('white', oval(-38, -106, 3, 4) + puff(54, -102, 6, 4, 5), 0.7),
      flask(26, -60, 'magic', 1.3),
      flask(54, -60, 'rose'),
      flask(-61, -60, 'red', 0.9),
      sparkles('lime', [-56, -124, 4]),
    ],
  },
} satisfies Record<string, PropArt>;
