import { at, type Drawing } from '../drawing/shapes';

/** Long things are drawn upright about the origin, and then tilted so many degrees to fill their square. */
export const tilted = (degrees: number, ...strokes: Drawing): Drawing => [at(32, 32, strokes, 1, degrees)];
