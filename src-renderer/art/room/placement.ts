import type { AdventureView, ItemView } from '../../../src-main/engine/adventure/view/view';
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

function commonArea(a: Rect, b: Rect): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

/** The share of the smaller box that the two have in common. */
export const overlap = (a: Rect, b: Rect): number =>
  commonArea(a, b) / Math.min(a.width * a.height, b.width * b.height);

/** The share of a box that others cover, if they keep clear of each other. */
export const coverage = (box: Rect, others: readonly Rect[]): number =>
  others.reduce((sum, other) => sum + commonArea(box, other), 0) / (box.width * box.height);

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

/** Gives each item a numbered place on the floor or in its holder, and lets those that have stayed there keep it. */
export class ItemPlaces {
  /** By the id of the item. */
  readonly numbers = new Map<string, number>();
  private readonly holders = new Map<string, string | undefined>();

  constructor({ items, fixtures }: Pick<AdventureView, 'items' | 'fixtures'>, before?: ItemPlaces) {
    this.add(undefined, items, before);
    for (const { id, contents } of fixtures) this.add(id, contents, before);
  }

  private add(holder: string | undefined, items: readonly ItemView[], before?: ItemPlaces): void {
    const kept = items.map(({ id }) => (before?.holders.get(id) === holder ? before?.numbers.get(id) : undefined));
    let next = 0;
    items.forEach(({ id, contents }, index) => {
      while (kept.includes(next)) next++;
      this.numbers.set(id, kept[index] ?? next++);
      this.holders.set(id, holder);
      this.add(id, contents, before);
    });
  }
}
