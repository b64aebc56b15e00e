import type { Point } from '../drawing/shapes';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const BOTTOM = 400;
/** Where the far wall meets the floor, and the ceiling. */
export const FLOOR = 262;
export const CEILING = 24;
const HORIZON = 110;
const NARROWEST = 800;
const SIDE_WALL = 0.155;
/** The nearness at which the side walls leave the picture. */
export const EDGE = 1 / (1 - 2 * SIDE_WALL);

/** A room seen from its south side, as wide as the box that shows it. */
export class Viewport {
  readonly width: number;
  /** Above 0 in a box too tall for the narrowest room, where the picture carries on upwards. */
  readonly top: number;
  readonly middle: number;
  /** The ends of the far wall. */
  readonly left: number;
  readonly right: number;

  constructor(aspect: number) {
    this.width = Math.max(NARROWEST, Math.round(BOTTOM * aspect));
    this.top = Math.min(0, Math.round(BOTTOM - NARROWEST / aspect));
    this.middle = this.width / 2;
    this.left = this.width * SIDE_WALL;
    this.right = this.width - this.left;
  }

  get height(): number {
    return BOTTOM - this.top;
  }

  get viewBox(): string {
    return `0 ${this.top} ${this.width} ${this.height}`;
  }

  /** A place along the far wall, from 0 at its west end to 1 at its east end. */
  along(share: number): number {
    return this.left + (this.right - this.left) * share;
  }

  /** Where a point of the far wall appears when brought towards the viewer. At a nearness of 1 it has not moved. */
  nearer(x: number, y: number, nearness: number): Point {
    return [this.middle + (x - this.middle) * nearness, HORIZON + (y - HORIZON) * nearness];
  }
}
