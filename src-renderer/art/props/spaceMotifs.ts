import {
  at,
  box,
  line,
  oval,
  shade,
  solid,
  times,
  wash,
  type Colour,
  type Drawing,
  type Stroke,
} from '../drawing/shapes';

export const ringedPlanet = (x: number, y: number, size: number): Stroke =>
  at(
    x,
    y,
    [
      line(oval(0, 0, 54, 11), 'parchment', 0.7, 4),
      wash('flame', oval(0, 0, 30)),
      line('M-25-14H25M-28 10H28', 'copper', 0.8, 5),
      shade('M12-27A30 30 0 0 1-12 27Q22 14 12-27Z', 0.35),
      line('M-54 0C-54 6-30 11 0 11S54 6 54 0', 'parchment', 1, 4),
    ],
    size,
    -16,
  );

const BUTTON_COLOURS: readonly Colour[] = ['red', 'gold', 'lime', 'water'];

/** A row of them, from (x, y) rightwards. */
export const buttons = (x: number, y: number, count: number, lit: boolean): Drawing =>
  times(count, (i) => wash(lit ? BUTTON_COLOURS[i % 4] : 'coal', box(x + i * 11, y, 7, 5, 1.5)));

/** Blank while it is off. */
export function screen(x: number, y: number, width: number, height: number, on: boolean, shown: Drawing = []): Drawing {
  const glint = line(`M${x + 6} ${y + height * 0.5}l${height * 0.3} ${-height * 0.35}`, 'white', 0.3);
  return [solid(on ? 'teal' : 'night', box(x, y, width, height, 3)), ...(on ? shown : [glint])];
}
