import type { Direction } from '../../src-main/engine/adventure/language/directions';

export interface Bearing {
  readonly letters: string;
  /** One step on the map, where north is smaller `y`. */
  readonly x: number;
  readonly y: number;
}

/** The points of the compass, in reading order. Up, down, in and out have none. */
export const BEARINGS: Readonly<Partial<Record<Direction, Bearing>>> = {
  northwest: { letters: 'NW', x: -1, y: -1 },
  north: { letters: 'N', x: 0, y: -1 },
  northeast: { letters: 'NE', x: 1, y: -1 },
  west: { letters: 'W', x: -1, y: 0 },
  east: { letters: 'E', x: 1, y: 0 },
  southwest: { letters: 'SW', x: -1, y: 1 },
  south: { letters: 'S', x: 0, y: 1 },
  southeast: { letters: 'SE', x: 1, y: 1 },
};

/** Clockwise from north. */
export function degreesOf({ x, y }: Pick<Bearing, 'x' | 'y'>): number {
  return (Math.atan2(x, -y) * 180) / Math.PI;
}
