import { times } from '../pen';
import type { Perch, PropArt } from '../props/propArt';
import { standing, type Size, type Spot } from './spots';
import { CEILING, FLOOR, type Stage } from './stage';

/** The spots of an empty room, and how well each suits a prop. */
export class Floorspace {
  /** @param skyline where the walls stop, above which nothing can be hung */
  constructor(
    private readonly stage: Stage,
    readonly skyline: number,
  ) {}

  /** Where a prop's foot may be, the best first. */
  private baselines({ perch, height }: PropArt, scale: number): number[] {
    const options: Record<Perch, number[]> = {
      ceiling: [height * scale],
      corner: [height * scale + CEILING],
      wall: [190, 136].map((y) => Math.min(FLOOR, Math.max(y, this.skyline + 12 + height * scale))),
      back: [FLOOR + 12],
      floor: [FLOOR + 40, FLOOR + 62],
      flat: [FLOOR + 76],
    };
    return options[perch];
  }

  spotsFor(art: PropArt, lastResorts: number[] = []): Spot[] {
    return [1, 0.86, 0.72, 0.58, 0.46]
      .map((share) => share * this.fullScale(art))
      .flatMap((scale) =>
        [...this.baselines(art, scale), ...lastResorts].flatMap((y) =>
          this.row(art, y, scale, y > FLOOR + 12 ? 50 : 0),
        ),
      );
  }

  /** Props grow to fill a wide room, but never through its ceiling. */
  private fullScale({ perch, height, grandeur = 1 }: PropArt): number {
    const headroom = perch === 'wall' ? 158 : 240;
    const roominess = Math.min(1.25, 0.4 + this.stage.width / 1300);
    return Math.max(1, Math.min(grandeur * roominess, headroom / height));
  }

  awkwardness(art: PropArt, wish: number): (spot: Spot) => number {
    const target = this.stage.along(art.perch === 'corner' ? Math.round(wish) : wish);
    const full = this.fullScale(art);
    const [best] = this.baselines(art, full);
    return ({ x, y, scale }) =>
      (1 - scale / full) * 2.4 + Math.abs(x - target) / this.stage.width + Math.abs(y - best) / 130;
  }

  mirror(spot: Spot): Spot {
    const x = this.stage.width - spot.x;
    return { ...spot, x, box: { ...spot.box, x: x - spot.box.width / 2 } };
  }

  row(size: Size, y: number, scale: number, reach: number): Spot[] {
    const { left, middle } = this.stage;
    const steps = Math.max(0, Math.floor((middle - left + reach - (size.width * scale) / 2) / 8));
    return times(steps * 2 + 1, (i) => standing(middle + (i - steps) * 8, y, size, scale));
  }
}
