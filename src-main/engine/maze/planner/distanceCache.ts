import type { Budget } from '../../core/budget';
import { BarrierPaths } from './barrierPaths';
import { FLOOR, type SearchGrid } from './searchGrid';
import type { CellLayout } from './cellLayout';
import { CELLS_PER_STATE, goalsAt, DistanceFinder, type Distances } from './distanceFinder';
import type { TourStop } from './tourTable';

/** What has been measured on one arrangement of walls and boxes. Each part is measured when it is first needed. */
export class DistanceCache {
  readonly toExit: Distances;
  /** By the hostage's index in the grid. */
  readonly stops: TourStop[] = [];
  private readonly barrierPaths: BarrierPaths[] = [];
  /** The stops of the cache that this one differs from only by `layout.cleared`. */
  private readonly earlierStops: readonly TourStop[];

  constructor(
    private readonly grid: SearchGrid,
    private readonly layout: CellLayout,
    private readonly finder: DistanceFinder,
    private readonly budget: Budget,
    before: DistanceCache | undefined,
  ) {
    const earlier = this.mayHaveJammed() ? undefined : before;
    this.earlierStops = earlier?.stops ?? [];
    this.toExit = this.distancesTo(grid.exits, earlier?.toExit);
  }

  stop(index: number): TourStop {
    const cell = this.grid.hostages[index];
    return (this.stops[index] ??= { cell, distances: this.distancesTo([cell], this.earlierStops[index]?.distances) });
  }

  barrierPathsFrom(player: number): BarrierPaths {
    for (const known of this.barrierPaths) if (known.isOpen(player)) return known;
    const barrierPaths = new BarrierPaths(this.grid, this.layout.cells, player);
    this.budget.spend(this.layout.cells.length / CELLS_PER_STATE);
    this.barrierPaths.push(barrierPaths);
    return barrierPaths;
  }

  private distancesTo(goals: readonly number[], earlier: Distances | undefined): Distances {
    const { cells, cleared } = this.layout;
    return earlier ? this.finder.revise(cells, earlier, cleared) : this.finder.measure(cells, goalsAt(goals));
  }

  /** A box pushed into a tight place can make distances longer, which a revision would not notice. */
  private mayHaveJammed(): boolean {
    const { cells, box } = this.layout;
    if (box === undefined) return false;
    return this.grid.sides.some((side) => cells[box + side] !== FLOOR);
  }
}

/** The distance caches of one search, one for each arrangement of barriers. */
export class DistanceCachePool {
  private readonly byBarriers = new Map<number, DistanceCache>();
  private readonly finder: DistanceFinder;

  constructor(
    private readonly grid: SearchGrid,
    wallCost: number,
    private readonly budget: Budget,
  ) {
    this.finder = new DistanceFinder(grid, wallCost, budget);
  }

  of(layout: CellLayout): DistanceCache {
    let distanceCache = this.byBarriers.get(layout.barrierHash);
    if (!distanceCache) {
      const before = layout.from && this.byBarriers.get(layout.from.barrierHash);
      distanceCache = new DistanceCache(this.grid, layout, this.finder, this.budget, before);
      this.byBarriers.set(layout.barrierHash, distanceCache);
    }
    return distanceCache;
  }
}
