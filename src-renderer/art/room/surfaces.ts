// Walls and floors, in perspective. All the stones of one tone are one path, which keeps a room quick to paint.
import {
  at,
  box,
  fade,
  flipped,
  line,
  oval,
  polygon,
  repeat,
  shade,
  through,
  times,
  warp,
  wash,
} from '../drawing/shapes';
import type { Colour, Drawing, Point } from '../drawing/shapes';
import { BOTTOM, EDGE, FLOOR, type Viewport } from './viewport';

export type RandomSource = () => number;
/** Paints a flat stretch of wall from x = 0 to `length`, and from `top` down to the floor. */
export type WallPainter = (length: number, top: number, random: RandomSource) => Drawing;

function tones(cells: string[], random: RandomSource, strength = 1): Drawing {
  const piles = ['', '', '', '', ''];
  for (const cell of cells) piles[Math.floor(random() * piles.length)] += cell;
  return [
    shade(piles[0], 0.15 * strength),
    shade(piles[1], 0.07 * strength),
    wash('parchment', piles[2], 0.1 * strength),
  ];
}

/** Two corners are knocked off. Rounding all four would double the time that a wall takes to draw. */
const dressedStone = (left: number, top: number, right: number, bottom: number): string =>
  polygon([left + 3, top], [right, top], [right, bottom - 3], [right - 3, bottom], [left, bottom], [left, top + 3]);

export function masonry(colour: Colour, long = 58, high = 27): WallPainter {
  return (length, top, random) => {
    const stones: string[] = [];
    let [lips, chips] = ['', ''];
    const rows = Math.round((FLOOR - top) / high);
    const course = (FLOOR - top) / rows;
    for (let row = 0; row < rows; row++) {
      const y = top + row * course;
      for (let x = 0; x < length;) {
        const wanted = long * (x === 0 && row % 2 ? 0.45 : 0.7 + random() * 0.7);
        const width = length - x - wanted < 18 ? length - x + 0.01 : wanted;
        stones.push(dressedStone(x + 1.2, y + 1.2, x + width - 1.2, y + course - 1.2));
        lips += through([x + 6, y + 3.5], [x + width * (0.4 + random() * 0.45), y + 3.5]);
        if (random() < 0.09)
          chips += through([x + width / 2, y + 2], [x + width / 2 - 4, y + 10], [x + width / 2 + 1, y + 15]);
        x += width;
      }
    }
    const whole = box(0, top, length, FLOOR - top);
    return [
      wash(colour, whole),
      shade(whole, 0.36),
      wash(colour, stones.join('')),
      ...tones(stones, random),
      line(lips, 'parchment', 0.13),
      line(chips, 'ink', 0.25),
    ];
  };
}

export function boards(colour: Colour): WallPainter {
  return (length, top, random) => {
    const count = Math.round(length / 30);
    const planks = times(count, (i) => box((i * length) / count, top, length / count, FLOOR - top));
    const knots = repeat(count, (i) =>
      oval(((i + 0.5) * length) / count, top + 10 + random() * (FLOOR - top - 20), 2, 5),
    );
    return [
      wash(colour, planks.join('')),
      ...tones(planks, random),
      line(planks.join(''), 'ink', 0.35),
      shade(knots, 0.2),
    ];
  };
}

/** Papered above, with wooden panels below. */
export function panelled(paper: Colour, wood: Colour): WallPainter {
  return (length, top) => {
    const count = Math.round(length / 54);
    const step = length / count;
    const diamond = (x: number, y: number): string => polygon([x, y - 7], [x + 4, y], [x, y + 7], [x - 4, y]);
    const pattern = repeat(count * 2, (i) =>
      repeat(4, (j) => diamond(((i + 0.5) * step) / 2, 52 + j * 36 + (i % 2) * 18)),
    );
    const panels = repeat(count, (i) => box(i * step + 7, FLOOR - 56, step - 14, 40, 2));
    const rails = box(0, FLOOR - 72, length, 8) + box(0, FLOOR - 9, length, 9) + box(0, top, length, 12);
    return [
      wash(paper, box(0, top, length, FLOOR - top)),
      wash('gold', pattern, 0.2),
      wash(wood, box(0, FLOOR - 70, length, 70)),
      shade(panels, 0.22),
      line(panels, 'wood-light', 0.3),
      wash('wood', rails),
      line(rails, 'ink', 0.6),
    ];
  };
}

export function timbered(plaster: Colour): WallPainter {
  return (length, top, random) => {
    const count = Math.max(1, Math.round(length / 170));
    const step = (length - 12) / count;
    const brace = (x: number, way: number): string =>
      polygon([x, top + 62], [x + way * 48, top + 12], [x + way * 34, top + 12], [x, top + 47]);
    const frame =
      repeat(count, (i) => brace(i * step + 12, 1) + brace((i + 1) * step, -1)) +
      repeat(count + 1, (i) => box(i * step, top + 14, 12, FLOOR - top - 78));
    const beams = box(0, top, length, 14) + box(0, FLOOR - 64, length, 10);
    const stains = repeat(count * 4, () => box(14 + random() * (length - 50), top + 50 + random() * 110, 20, 9, 3));
    return [
      wash(plaster, box(0, top, length, FLOOR - top)),
      wash('earth', stains, 0.16),
      ...masonry('stone', 40, 18)(length, FLOOR - 54, random),
      wash('wood-dark', frame),
      wash('wood-dark', beams),
      line(frame + beams, 'ink', 0.6),
    ];
  };
}

export function rock(colour: Colour): WallPainter {
  return (length, top, random) => {
    const [columns, rows] = [Math.max(2, Math.round(length / 62)), 5];
    const jog = (index: number, last: number): number => (index % last === 0 ? index : index + (random() - 0.5) * 0.75);
    const grid = times(rows + 1, (j) =>
      times(columns + 1, (i): Point => [
        (jog(i, columns) * length) / columns,
        top + (jog(j, rows) * (FLOOR - top)) / rows,
      ]),
    );
    const faces = times(rows, (j) =>
      times(columns, (i) => polygon(grid[j][i], grid[j][i + 1], grid[j + 1][i + 1], grid[j + 1][i])),
    ).flat();
    return [
      wash(colour, box(0, top, length, FLOOR - top)),
      ...tones(faces, random, 1.4),
      line(faces.join(''), 'ink', 0.22),
    ];
  };
}

export const glazing: WallPainter = (length, top, random) => {
  const count = Math.round(length / 56);
  const step = length / count;
  const sill = FLOOR - 48;
  const bars =
    repeat(count + 1, (i) => through([i * step, top], [i * step, sill])) +
    repeat(count, (i) => `M${i * step} ${top + 56}Q${(i + 0.5) * step} ${top - 6} ${(i + 1) * step} ${top + 56}`) +
    repeat(3, (j) => through([0, top + j * 62], [length, top + j * 62]));
  const glints = repeat(count, (i) => through([(i + 0.25) * step, top + 110], [(i + 0.6) * step, top + 78]));
  return [
    wash('ink', box(0, top, length, sill - top), 0.3),
    line(glints, 'white', 0.3),
    line(bars, 'ink', 1, 6),
    line(bars, 'teal', 1, 3),
    ...masonry('copper', 32, 16)(length, sill, random),
  ];
};

export const hedge: WallPainter = (length, top, random) => {
  const count = Math.round(length / 34);
  const crown = repeat(
    count,
    (i) =>
      `Q${((i + 0.5) * length) / count} ${top - 10 - Math.round(random() * 14)} ${((i + 1) * length) / count} ${top}`,
  );
  const outline = `M0 ${FLOOR}L0 ${top}${crown}L${length} ${FLOOR}Z`;
  const placement = (): Point => [
    8 + Math.round(random() * (length - 26)),
    top + Math.round(random() * (FLOOR - top - 14)),
  ];
  const leaf = ([x, y]: Point): string => `M${x} ${y}Q${x + 6} ${y + 8} ${x + 13} ${y}`;
  return [
    wash('moss', outline),
    fade(outline, ['green', 0.7], ['green', 0]),
    line(outline, 'ink', 0.7),
    line(
      repeat(count * 4, () => leaf(placement())),
      'ink',
      0.3,
    ),
    line(
      repeat(count * 2, () => leaf(placement())),
      'lime',
      0.35,
    ),
    wash(
      'rose',
      repeat(count, () => oval(...placement(), 2.6)),
    ),
  ];
};

export function battlements(colour: Colour): WallPainter {
  return (length, top, random) => {
    const count = Math.max(2, Math.round(length / 66));
    const step = (length - 38) / count;
    const merlons = repeat(count + 1, (i) => box(i * step, top - 24, 38, 24, 2));
    const coping = box(0, top - 2, length, 8);
    return [
      ...masonry(colour, 50, 24)(length, top, random),
      wash(colour, merlons),
      line(merlons, 'ink', 0.7),
      wash('stone-light', coping),
      line(coping, 'ink', 0.6),
    ];
  };
}

/** The far wall, and the two side walls in shadow. */
export function walls(viewport: Viewport, facing: WallPainter, top: number, random: RandomSource): Drawing {
  const depth = viewport.left * 1.5;
  const west = warp([...facing(depth, top, random), shade(box(0, top, depth, FLOOR - top), 0.24)], (x, y) =>
    viewport.nearer(viewport.left, y, 1 / (1 - (x / depth) * (1 - 1 / EDGE))),
  );
  return [
    at(viewport.left, 0, facing(viewport.right - viewport.left, top, random)),
    ...west,
    at(viewport.width, 0, [flipped(west)]),
    line(
      through([viewport.left, top], [viewport.left, FLOOR]) + through([viewport.right, top], [viewport.right, FLOOR]),
      'ink',
      0.55,
    ),
  ];
}

export type FloorPainter = (viewport: Viewport, random: RandomSource) => Drawing;

const ROWS = [1, 1.09, 1.2, 1.33, 1.49, 1.69, 1.94];
const ground = (viewport: Viewport): string => box(0, FLOOR - 1, viewport.width, BOTTOM - FLOOR + 1);

function tile(viewport: Viewport, from: number, to: number, far: number, near: number): string {
  const corner = (share: number, nearness: number): Point => viewport.nearer(viewport.along(share), FLOOR, nearness);
  return polygon(corner(from, far), corner(to, far), corner(to, near), corner(from, near));
}

export function flagstones(colour: Colour, chequer?: Colour): FloorPainter {
  return (viewport, random) => {
    const count = 2 * Math.round(viewport.width / 170) + 1;
    const rows = times(ROWS.length - 1, (j) => {
      const shift = chequer ? 0 : (j % 2) / 2;
      return times(count + 1, (i) =>
        tile(viewport, (i - shift) / count, (i + 1 - shift) / count, ROWS[j], ROWS[j + 1]),
      );
    });
    const alternate = rows.flatMap((row, j) => row.filter((_, i) => (i + j) % 2 === 0));
    return [
      wash(colour, ground(viewport)),
      ...(chequer ? [wash(chequer, alternate.join(''))] : []),
      ...tones(rows.flat(), random, 0.8),
      line(rows.flat().join(''), 'ink', 0.32),
    ];
  };
}

export function cobbles(colour: Colour): FloorPainter {
  return (viewport, random) => {
    const stones = times(10, (row) => {
      const [y, size] = [FLOOR + 4 + row * 8 + row ** 2 * 0.75, 11 + row * 1.5];
      return times(Math.ceil(viewport.width / size / 2.1) + 1, (i) =>
        oval((i + (row % 2) / 2) * size * 2.1 + random() * 3, y, size - random() * 2, size * 0.36),
      );
    }).flat();
    return [wash('stone-dark', ground(viewport)), wash(colour, stones.join('')), ...tones(stones, random, 0.8)];
  };
}

export function floorboards(colour: Colour): FloorPainter {
  return (viewport, random) => {
    const count = Math.round(viewport.width / 42);
    const planks = times(count, (i) => {
      const joint = 1.08 + random() * 0.7;
      return [
        tile(viewport, i / count, (i + 1) / count, 1, joint),
        tile(viewport, i / count, (i + 1) / count, joint, 2),
      ];
    }).flat();
    return [wash(colour, ground(viewport)), ...tones(planks, random), line(planks.join(''), 'ink', 0.38)];
  };
}

export function soil(colour: Colour, tuft: Colour): FloorPainter {
  return (viewport, random) => {
    const placement = (): Point => [Math.round(random() * viewport.width), FLOOR + 8 + Math.round(random() * 130)];
    const blades = ([x, y]: Point): string => `M${x - 3} ${y}l-3-6M${x} ${y}v-9M${x + 3} ${y}l3-6`;
    return [
      wash(colour, ground(viewport)),
      shade(
        repeat(16, () => oval(...placement(), 30 + random() * 50, 4 + random() * 6)),
        0.13,
      ),
      wash(
        'stone-light',
        repeat(22, () => oval(...placement(), 2 + random() * 5, 2)),
        0.4,
      ),
      line(
        repeat(30, () => blades(placement())),
        tuft,
        0.5,
      ),
    ];
  };
}
