import type { Rect } from './viewport';

export type Size = Pick<Rect, 'width' | 'height'>;

/** Where a drawing's origin goes, and how large it is drawn. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** What it covers, and where it can be clicked. */
  readonly box: Rect;
}

export function standing(x: number, y: number, { width, height }: Size, scale: number): Placement {
  return {
    x,
    y,
    scale,
    box: { x: x - (width * scale) / 2, y: y - height * scale, width: width * scale, height: height * scale },
  };
}

/** The share of the smaller box that the two have in common. */
export function overlap(a: Rect, b: Rect): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? (across * down) / Math.min(a.width * a.height, b.width * b.height) : 0;
}

/** The overlap cost is slow to work out, so it is asked only of the placements that could still win. */
export function lowestCost(
  placements: Placement[],
  cost: (placement: Placement) => number,
  overlapCost: (placement: Placement) => number,
): Placement {
  let best = { placement: placements[0], total: Infinity };
  for (const [placement, least] of placements.map((each) => [each, cost(each)] as const).sort((a, b) => a[1] - b[1])) {
    if (least >= best.total) break;
    const total = least + overlapCost(placement);
    if (total < best.total) best = { placement, total };
  }
  return best.placement;
}

/** Gives each item a numbered place on the floor, and lets those that had one keep it. */
export function keepPlaces(before: ReadonlyMap<string, number>, ids: readonly string[]): Map<string, number> {
  const places = new Map([...before].filter(([id]) => ids.includes(id)));
  const taken = new Set(places.values());
  let next = 0;
  for (const id of ids.filter((each) => !places.has(each))) {
    while (taken.has(next)) next++;
    places.set(id, next++);
  }
  return places;
}
