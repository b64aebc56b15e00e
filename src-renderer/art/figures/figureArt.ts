import type { Drawing } from '../drawing/shapes';

/** A figure stands on the origin. */
export interface FigureArt {
  readonly drawing: Drawing;
  readonly width: number;
  readonly height: number;
  /** The circle that a portrait shows. */
  readonly face: readonly [x: number, y: number, radius: number];
}

export type Poses = (beaten: boolean) => FigureArt;
