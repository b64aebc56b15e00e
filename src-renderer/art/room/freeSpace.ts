import { times } from '../drawing/shapes';
import type { Mounting, PropArt } from '../props/propArt';
import { standing, type Size, type Placement } from './placement';
import { CEILING, FLOOR, type Viewport } from './viewport';

/** The possible placements in an empty room, and how well each suits a prop. */
export class FreeSpace {
  /** @param skyline where the walls stop, above which nothing can be hung */
  constructor(
    private readonly viewport: Viewport,
    readonly skyline: number,
  ) {}

  /** Where a prop's foot may be, the best first. */
  baselines({ mounting, height }: PropArt, scale: number): number[] {
    const options: Record<Mounting, number[]> = {
      ceiling: [height * scale],
      corner: [height * scale + CEILING],
      wall: [190, 136].map((y) => Math.min(FLOOR, Math.max(y, this.skyline + 12 + height * scale))),
      back: [FLOOR + 12],
      floor: [FLOOR + 40, FLOOR + 62],
      flat: [FLOOR + 76],
    };
    return options[mounting];
  }

  placementsFor(art: PropArt, fallbackYs: number[] = []): Placement[] {
    return [1, 0.86, 0.72, 0.58, 0.46]
      .map((share) => share * this.fullScale(art))
      .flatMap((scale) =>
        [...this.baselines(art, scale), ...fallbackYs].flatMap((y) => this.row(art, y, scale, y > FLOOR + 12 ? 50 : 0)),
      );
  }

  /** Props grow to fill a wide room, but never through its ceiling. */
  private fullScale({ mounting, height, maxScale = 1 }: PropArt): number {
    const headroom = mounting === 'wall' ? 158 : 240;
    const roominess = Math.min(1.25, 0.4 + this.viewport.width / 1300);
    return Math.max(1, Math.min(maxScale * roominess, headroom / height));
  }

  placementCost(art: PropArt, preferredX: number): (placement: Placement) => number {
    const target = this.viewport.along(art.mounting === 'corner' ? Math.round(preferredX) : preferredX);
    const full = this.fullScale(art);
    const [best] = this.baselines(art, full);
    return ({ x, y, scale }) =>
      (1 - scale / full) * 2.4 + Math.abs(x - target) / this.viewport.width + Math.abs(y - best) / 130;
  }

  mirror(placement: Placement): Placement {
    const x = this.viewport.width - placement.x;
    return { ...placement, x, box: { ...placement.box, x: x - placement.box.width / 2 } };
  }

  row(size: Size, y: number, scale: number, reach: number): Placement[] {
    const { left, middle } = this.viewport;
    const steps = Math.max(0, Math.floor((middle - left + reach - (size.width * scale) / 2) / 8));
    return times(steps * 2 + 1, (i) => standing(middle + (i - steps) * 8, y, size, scale));
  }
}
