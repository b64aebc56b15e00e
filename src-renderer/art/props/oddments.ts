// What makes a room a wizard's.
import { candle, flame, flask, sparkles } from '../motifs';
import { at, both, box, crease, gleam, glow, line, oval, puff, repeat, rod, solid, wash } from '../pen';
import { MACHINES } from './machines';
import type { PropArt } from './propArt';

export const ODDMENTS = {
  banquet: {
    perch: 'floor',
    width: 280,
    height: 100,
    central: true,
    draw: (uncovered) => [
      solid('wood-dark', box(-126, -30, 10, 30), box(116, -30, 10, 30), box(-5, -30, 10, 30)),
      solid('white', `M-128-66H128L140-52V-24${repeat(7, () => 'q-20 10-40 0')}V-52Z`),
      crease('M-140-52H140M-100-46v20M-60-46v20M60-46v20M100-46v20'),
      solid('red', 'M-26-66H26L30-52V-22L0-12L-30-22V-52Z'),
      solid('steel', oval(0, -60, 34, 5)),
      ...(uncovered ? [wash('wood', oval(0, -61, 20, 2.5))] : []),
      at(uncovered ? 62 : 0, -61, [
        solid('steel', oval(0, -30, 4)),
        solid('steel', 'M-26 0C-26-37 26-37 26 0Z'),
        gleam('M-17-8Q-15-19-6-22'),
      ]),
      solid('gold', 'M-58-80h14q0 10-5 11v7l4 3h-12l4-3v-7q-5-1-5-11Z'),
      ...both(solid('gold', 'M96-59l5-10h6l5 10Z'), candle(104, -68, 20)),
    ],
  },
  bearskin: {
    perch: 'flat',
    width: 220,
    height: 56,
    central: true,
    draw: () => [
      solid('wood', 'M-64-40L-74-56L-44-48Q10-42 54-48L88-56L78-38L104-28L82-20L106 0L56-10Q0-16-46-10L-88 2L-70-20Z'),
      crease('M-20-34l14 2M10-26l16 2M36-36l14 2M50-24l12 2M-30-22l12 1'),
      solid('wood', oval(-96, -46, 7), oval(-68, -48, 7)),
      solid('wood', oval(-82, -30, 22, 19)),
      solid('wood-light', oval(-86, -22, 11, 8)),
      wash('ink', oval(-87, -25, 4, 2.6) + oval(-92, -35, 2) + oval(-76, -35, 2)),
    ],
  },
  brew: { ...MACHINES.cauldron, burns: false, draw: (boiledDry) => MACHINES.cauldron.draw(!boiledDry) },
  chart: {
    perch: 'wall',
    width: 88,
    height: 92,
    draw: () => [
      solid('parchment', box(-39, -86, 78, 80)),
      line(`${oval(0, -50, 24)}${oval(0, -50, 13)}M-30-50H30M0-80V-20M-28-14h22m6 0h26`, 'wood', 0.9, 1.4),
      wash('gold', oval(0, -50, 6)),
      wash('blue', oval(17, -67, 4) + oval(-11, -43, 3)),
      rod('wood-dark', 4, 'M-42-87H42M-42-5H42'),
    ],
  },
  crocodile: {
    perch: 'ceiling',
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
    perch: 'wall',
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
            solid('teal', 'M0 4Q20-20 44-16L38-34Q14-34 0-10Z'),
            solid('parchment', 'M0-4Q18-26 38-24L28-46Q8-40 0-16Z'),
            crease('M8-22Q16-34 26-37M12-20Q20-28 29-29'),
          ),
          solid('red', 'M-2 2q-6 12 2 22l4-3q-5-9 0-19Z'),
        ],
        1,
        -14,
      ),
    ],
  },
  plaque: {
    perch: 'wall',
    width: 64,
    height: 36,
    draw: () => [
      solid('gold', box(-32, -36, 64, 34, 4)),
      line('M-20-27H20M-22-19h18m5 0h21M-14-11H14', 'wood-dark'),
      wash('wood-dark', oval(-27, -31, 1.5) + oval(27, -31, 1.5) + oval(-27, -7, 1.5) + oval(27, -7, 1.5)),
    ],
  },
  slate: {
    perch: 'wall',
    width: 72,
    height: 76,
    draw: () => [
      line('M-22-58L0-75L22-58'),
      solid('wood-light', box(-36, -60, 72, 58, 3)),
      solid('coal', box(-30, -54, 60, 46)),
      line('M-22-44h16m5 0h22M-22-35h26M-20-20H14l8-3l-8-3H-10M-10-30v14', 'white', 0.8),
    ],
  },
  retorts: {
    perch: 'back',
    width: 140,
    height: 136,
    draw: () => [
      glow('lime', -30, -96, 76, 0.5),
      ...both(solid('wood-dark', box(52, -54, 10, 54))),
      solid('wood-dark', box(-54, -20, 108, 6)),
      flask(-20, -20, 'red', 0.9),
      flask(14, -20, 'water', 0.9),
      solid('wood', box(-70, -60, 140, 10, 2)),
      line('M-48-60L-42-86H-22L-16-60', 'ink', 1, 3),
      flame(-32, -61, 0.55),
      rod('moon', 3, 'M-32-114C-30-142 4-134 8-116S26-108 26-92'),
      solid('lime', oval(-32, -100, 17)),
      wash('white', oval(-38, -106, 3, 4) + puff(54, -102, 6, 4, 5), 0.7),
      flask(26, -60, 'magic', 1.3),
      flask(54, -60, 'rose'),
      sparkles('lime', [-56, -124, 4]),
    ],
  },
} satisfies Record<string, PropArt>;
