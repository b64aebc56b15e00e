import type { Light } from '../../../src-main/engine/adventure/model/artNames';
import { candle, flame, sparkles } from '../drawing/motifs';
import { bloom, box, fade, glow, oval, polygon, repeat, rod, seededRandom, solid, star, wash } from '../drawing/shapes';
import type { Colour, Drawing } from '../drawing/shapes';
import { isNight } from './skies';
import { BOTTOM, FLOOR, type Viewport } from './viewport';

interface Lighting {
  /** Laid over the bare room, so that what stands in it is brighter than its walls. */
  readonly dusk: readonly [Colour, number];
  readonly pool: Colour;
  /** Hung on the wall, wherever there is space. */
  readonly lamp?: Drawing;
  /** Slants down indoors, as if from a high window. */
  readonly beam?: Colour;
  readonly atmosphere?: (viewport: Viewport) => Drawing;
}

function dustSpecks(viewport: Viewport, colour: Colour, count: number, size: number): Drawing {
  const random = seededRandom(colour);
  return [
    wash(
      colour,
      repeat(count, () => star(viewport.along(random()), 50 + random() * 250, 1.5 + random() * size)),
      0.6,
    ),
  ];
}

function shafts(viewport: Viewport, colour: Colour): Drawing {
  const shaft = (x: number, width: number): string =>
    polygon([x, 0], [x + width, 0], [x + width * 1.9 - 170, 370], [x - 170, 370]);
  return [
    fade(
      shaft(viewport.along(0.5), 46) + shaft(viewport.along(0.68), 70) + shaft(viewport.along(0.92), 30),
      [colour, 0.15],
      [colour, 0.08],
      [colour, 0],
    ),
  ];
}

const mist = (viewport: Viewport): Drawing =>
  [0.1, 0.5, 0.9].map((share, i) => glow('moon', viewport.along(share), FLOOR + 14 + (i % 2) * 30, 260, 0.24, 34));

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
    atmosphere: (viewport) => dustSpecks(viewport, 'flame', 22, 2),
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
    atmosphere: (viewport) => dustSpecks(viewport, 'magic', 30, 4),
  },
  gloom: { dusk: ['night', 0.42], pool: 'teal', atmosphere: mist },
  dawn: { dusk: ['rose', 0.1], pool: 'glow', beam: 'glow' },
  sunset: { dusk: ['wine', 0.14], pool: 'flame', beam: 'flame' },
  electric: { dusk: ['night', 0.1], pool: 'white' },
  alarm: {
    dusk: ['wine', 0.5],
    pool: 'red',
    lamp: [
      glow('red', 0, -40, 170, 0.75),
      solid('red', 'M-11-30V-42C-11-57 11-57 11-42V-30Z'),
      glow('white', 0, -41, 11, 1),
      solid('iron', box(-15, -31, 30, 8, 2)),
    ],
  },
};

const LAMP_NAMES: Partial<Record<Light, string>> = {
  torch: 'torches',
  candle: 'sconces',
  fire: 'braziers',
  magic: 'lights',
  alarm: 'lights',
};

export function lampOf(light: Light): { drawing: Drawing; name: string } | undefined {
  const [drawing, name] = [LIGHTING[light].lamp, LAMP_NAMES[light]];
  return drawing && name ? { drawing, name } : undefined;
}

/** The light that falls on the walls and floor. */
export function drawLight(viewport: Viewport, light: Light, openAir: boolean): Drawing {
  const { dusk, pool, beam } = LIGHTING[light];
  return [
    wash(dusk[0], box(0, viewport.top, viewport.width, viewport.height), dusk[1]),
    glow(pool, viewport.middle, FLOOR + 50, viewport.width * 0.48, 0.36, 120),
    ...(beam && !openAir ? shafts(viewport, beam) : []),
  ];
}

/** Dust or mist, and a vignette. */
export function drawAtmosphere(viewport: Viewport, light: Light): Drawing {
  const dark = isNight(light) && light !== 'electric' ? 0.85 : 0.45;
  const frame = box(-viewport.width * 0.16, viewport.top - 90, viewport.width * 1.32, BOTTOM - viewport.top + 200);
  return [
    ...(LIGHTING[light].atmosphere?.(viewport) ?? []),
    bloom(frame, ['ink', 0], ['ink', 0], ['ink', 0], ['ink', dark * 0.3], ['ink', dark]),
  ];
}

/** A room with no light at all. */
export function drawDarkness(viewport: Viewport): Drawing {
  return [
    wash('ink', box(0, viewport.top, viewport.width, viewport.height)),
    glow('night', viewport.middle, FLOOR, viewport.width * 0.6, 0.9, 190),
  ];
}

/** A room lit only by a lamp, whose light does not reach the corners. */
export function drawLamplight(viewport: Viewport): Drawing {
  const frame = box(-viewport.width * 0.1, viewport.top - 20, viewport.width * 1.2, viewport.height + 200);
  return [bloom(frame, ['flame', 0.16], ['flame', 0.06], ['ink', 0.2], ['ink', 0.6], ['ink', 0.9])];
}
