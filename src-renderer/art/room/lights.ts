import type { Light } from '../../../src-main/engine/adventure/artNames';
import { candle, flame, sparkles } from '../motifs';
import { bloom, box, fade, glow, oval, polygon, repeat, rod, scatter, solid, star, wash } from '../pen';
import type { Colour, Drawing } from '../pen';
import { BOTTOM, FLOOR, type Stage } from './stage';

interface Lighting {
  /** Laid over the bare room, so that what stands in it is brighter than its walls. */
  readonly dusk: readonly [Colour, number];
  readonly pool: Colour;
  /** Hung on the wall, wherever there is space. */
  readonly lamp?: Drawing;
  /** Slants down indoors, as if from a high window. */
  readonly beam?: Colour;
  readonly air?: (stage: Stage) => Drawing;
}

function motes(stage: Stage, colour: Colour, count: number, size: number): Drawing {
  const chance = scatter(colour);
  return [
    wash(
      colour,
      repeat(count, () => star(stage.along(chance()), 50 + chance() * 250, 1.5 + chance() * size)),
      0.6,
    ),
  ];
}

function shafts(stage: Stage, colour: Colour): Drawing {
  const shaft = (x: number, width: number): string =>
    polygon([x, 0], [x + width, 0], [x + width * 1.9 - 170, 370], [x - 170, 370]);
  return [
    fade(
      shaft(stage.along(0.5), 46) + shaft(stage.along(0.68), 70) + shaft(stage.along(0.92), 30),
      [colour, 0.15],
      [colour, 0.08],
      [colour, 0],
    ),
  ];
}

const mist = (stage: Stage): Drawing =>
  [0.1, 0.5, 0.9].map((share, i) => glow('moon', stage.along(share), FLOOR + 14 + (i % 2) * 30, 260, 0.24, 34));

const LIGHTING: Record<Light, Lighting> = {
  torch: {
    dusk: ['night', 0.3],
    pool: 'flame',
    lamp: [
      glow('flame', 0, -48, 150, 0.5),
      solid('iron', box(-7, -20, 14, 16, 3)),
      solid('wood', 'M-5-36H5L2 4H-2Z'),
      flame(0, -38),
      solid('iron', 'M-10-42H10L6-31H-6Z'),
    ],
  },
  candle: {
    dusk: ['night', 0.32],
    pool: 'glow',
    lamp: [
      glow('glow', 0, -44, 130, 0.36),
      solid('gold', oval(0, -10, 5, 10)),
      rod('gold', 2.5, 'M-14-24Q-14-8 0-12Q14-8 14-24M0-12V-30'),
      candle(-14, -24, 14),
      candle(14, -24, 14),
      candle(0, -30, 16),
    ],
  },
  fire: {
    dusk: ['wine', 0.26],
    pool: 'flame',
    lamp: [
      glow('flame', 0, -30, 170, 0.55),
      rod('iron', 3, 'M0-10V4M-9 4H9'),
      flame(-7, -20, 0.8),
      flame(6, -20, 1.1),
      solid('iron', 'M-19-24H19Q16-8 0-8T-19-24Z'),
    ],
    air: (stage) => motes(stage, 'flame', 22, 2),
  },
  day: { dusk: ['night', 0.04], pool: 'white', beam: 'glow' },
  moon: { dusk: ['night', 0.36], pool: 'moon', beam: 'moon' },
  magic: {
    dusk: ['dusk', 0.42],
    pool: 'magic',
    lamp: [
      glow('magic', 0, -36, 150, 0.6),
      glow('white', 0, -36, 26, 0.9),
      wash('white', oval(0, -36, 7)),
      sparkles('white', [-15, -52, 4], [14, -20, 3], [12, -56, 2.5]),
    ],
    air: (stage) => motes(stage, 'magic', 30, 4),
  },
  gloom: { dusk: ['night', 0.42], pool: 'teal', air: mist },
};

export const lampOf = (light: Light): Drawing | undefined => LIGHTING[light].lamp;

/** The light that falls on the walls and floor. */
export function drawLight(stage: Stage, light: Light, openAir: boolean): Drawing {
  const { dusk, pool, beam } = LIGHTING[light];
  return [
    wash(dusk[0], box(0, stage.top, stage.width, stage.height), dusk[1]),
    glow(pool, stage.middle, FLOOR + 50, stage.width * 0.48, 0.36, 120),
    ...(beam && !openAir ? shafts(stage, beam) : []),
  ];
}

/** What hangs in the air, and the dark that gathers in the corners. */
export function drawAir(stage: Stage, light: Light): Drawing {
  const dark = light === 'day' ? 0.45 : 0.85;
  const frame = box(-stage.width * 0.16, stage.top - 90, stage.width * 1.32, BOTTOM - stage.top + 200);
  return [
    ...(LIGHTING[light].air?.(stage) ?? []),
    bloom(frame, ['ink', 0], ['ink', 0], ['ink', 0], ['ink', dark * 0.3], ['ink', dark]),
  ];
}
