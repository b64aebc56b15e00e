// Faces are drawn about the middle of the head, which is some 44 across.
import { at, both, line, oval, solid, wash, type Colour, type Drawing, type Stroke } from '../drawing/shapes';

export const head = (colour: Colour): Stroke => solid(colour, 'M-22-4C-22-30 22-30 22-4C22 12 12 24 0 24S-22 12-22-4Z');

export const brightEyes: Drawing = [-9, 9].flatMap((x) => [
  wash('ink', oval(x, 0, 3.3, 4.6)),
  wash('white', oval(x - 1, -1.8, 1.3)),
]);

export const fierceEyes = (white: Colour, pupil: Colour): Drawing =>
  both(solid(white, 'M3 1L17-5Q17 5 9 4Z'), wash(pupil, oval(10, 0.5, 1.9, 3.2)), line('M2-2L19-10', 'ink', 1, 3));

export const startledEyes: Drawing = both(
  solid('white', oval(9, -1, 6, 6.5)),
  wash('ink', oval(8.5, -1, 1.7)),
  line('M4-12Q10-17 17-11'),
);

export const shutEyes: Drawing = both(line('M4 0Q9 5 14 0'));
export const happyEyes: Drawing = both(line('M4 2Q9-5 14 2'));
export const cheeks: Drawing = both(wash('rose', oval(14, 8, 4.5, 3), 0.7));

/** A trail of Zs that rises from a sleeper. */
export const snore = (x: number, y: number): Stroke => at(x, y, [line('M0 0h7l-7 8h7M12-17h10l-10 11h10', 'moon')]);
