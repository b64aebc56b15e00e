// Turns the spot that an author gave something into a placement.
import type { Spot } from '../../../src-main/engine/adventure/model/staging';
import { flipped, type Drawing } from '../drawing/shapes';
import type { Ledge } from '../props/ledges';
import { standing, type Placement, type Size } from './placement';
import { BOTTOM, type Viewport } from './viewport';

/** In a wide picture the far wall counts as no longer than this, so that what was put side by side stays so. */
const LONGEST_WALL = 664;

export function xOf({ left, right, middle }: Viewport, x: number): number {
  return middle + (x / 100 - 0.5) * Math.min(right - left, LONGEST_WALL);
}

/** The `x` and `y` that would put a foot at this point of the picture. */
export function spotAt(viewport: Viewport, x: number, y: number): { x: number; y: number } {
  const [west, east] = [xOf(viewport, 0), xOf(viewport, 100)];
  return { x: ((x - west) / (east - west)) * 100, y: (y / BOTTOM) * 100 };
}

/** It is kept within the picture's sides. */
export function placeAt(viewport: Viewport, { x = 50, y, size = 1 }: Spot, art: Size, usualY: number): Placement {
  const half = (art.width * size) / 2;
  const across = Math.max(half, Math.min(viewport.width - half, xOf(viewport, x)));
  return standing(across, y === undefined ? usualY : (y / 100) * BOTTOM, art, size);
}

export function placeOn(holder: Placement, ledge: Ledge, { x = 50, size = 1 }: Spot, art: Size): Placement {
  const across = (x / 100 - 0.5) * ledge.width;
  return standing(holder.x + across * holder.scale, holder.y + ledge.y * holder.scale, art, size);
}

export function turned(drawing: Drawing, { facesWest = false }: { facesWest?: boolean }, spot?: Spot): Drawing {
  return spot?.facing && (spot.facing === 'west') !== facesWest ? [flipped(drawing)] : drawing;
}
