// The walls, floors and ceilings of rooms that are not built of stone.
import { box, line, oval, polygon, repeat, shade, through, wash, type Colour, type Point } from '../drawing/shapes';
import type { Trim } from './settingArt';
import type { WallPainter } from './surfaces';
import { CEILING, EDGE, FLOOR } from './viewport';

/** In two colours, with a rail between them. */
export function painted(upper: Colour, lower: Colour, rail: Colour): WallPainter {
  return (length, top) => {
    const rails = box(0, FLOOR - 84, length, 7) + box(0, FLOOR - 11, length, 11) + box(0, top, length, 7);
    const blocks = repeat(3, (row) => through([0, FLOOR - 60 + row * 17], [length, FLOOR - 60 + row * 17]));
    return [
      wash(upper, box(0, top, length, FLOOR - top)),
      wash(lower, box(0, FLOOR - 80, length, 80)),
      line(blocks, 'ink', 0.08),
      wash(rail, rails),
      line(rails, 'ink', 0.45),
    ];
  };
}

export function wallpaper(paper: Colour, stripe: Colour): WallPainter {
  return (length, top) => {
    const count = Math.round(length / 44);
    const step = length / count;
    const sprigs = repeat(count * 5, (i) => oval((Math.floor(i / 5) + 0.75) * step, top + 52 + (i % 5) * 36, 2.6, 3.4));
    const rails = box(0, top, length, 9) + box(0, top + 28, length, 4) + box(0, FLOOR - 18, length, 18);
    return [
      wash(paper, box(0, top, length, FLOOR - top)),
      wash(
        stripe,
        repeat(count, (i) => box(i * step, top + 30, step / 2, FLOOR - top - 30)),
        0.22,
      ),
      wash(stripe, sprigs, 0.6),
      wash('white', rails),
      line(rails, 'ink', 0.4),
    ];
  };
}

export function tiled(colour: Colour, border: Colour): WallPainter {
  return (length, top) => {
    const count = Math.round(length / 26);
    const from = FLOOR - 130;
    const joints =
      repeat(count + 1, (i) => through([(i * length) / count, from], [(i * length) / count, FLOOR])) +
      repeat(5, (row) => through([0, from + row * 26], [length, from + row * 26]));
    return [
      wash(colour, box(0, top, length, FLOOR - top)),
      wash('white', box(0, from, length, 130), 0.75),
      wash(border, box(0, from, length, 26) + box(0, FLOOR - 8, length, 8)),
      line(joints, 'ink', 0.18),
    ];
  };
}

/** Flat, with light panels of the given colour, if any. */
export function ceiling(colour: Colour, panels?: Colour): Trim {
  return (viewport) => {
    const { left, right, width, top } = viewport;
    const point = (share: number, nearness: number): Point => viewport.nearer(viewport.along(share), CEILING, nearness);
    const whole = polygon([0, top - 20], point(0, EDGE), [left, CEILING], [right, CEILING], point(1, EDGE), [
      width,
      top - 20,
    ]);
    const lights = repeat(9, (i) => {
      const [share, near] = [0.2 + (i % 3) * 0.3, 1.06 + Math.floor(i / 3) * 0.6];
      return polygon(
        point(share - 0.07, near),
        point(share + 0.07, near),
        point(share + 0.07, near + 0.16),
        point(share - 0.07, near + 0.16),
      );
    });
    return [
      wash(colour, whole),
      shade(whole, 0.2),
      line(whole, 'ink', 0.5),
      ...(panels ? [line(lights, panels, 0.35, 9), wash('white', lights), line(lights, 'ink', 0.4)] : []),
    ];
  };
}
