import type { Pose } from '../../../src-main/engine/adventure/model/artNames';
import type { Drawing } from '../drawing/shapes';

/** A figure stands on the origin. */
export interface FigureArt {
  readonly drawing: Drawing;
  readonly width: number;
  readonly height: number;
  readonly facesWest?: boolean;
  /** The circle that a portrait shows. */
  readonly face: readonly [x: number, y: number, radius: number];
}

export type Poses = (beaten: boolean, pose?: Pose) => FigureArt;
