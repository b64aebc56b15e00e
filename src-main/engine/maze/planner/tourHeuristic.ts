import type { BarrierPaths } from './barrierPaths';
import { BOMB, HOSTAGE, type SearchGrid } from './searchGrid';
import type { CellLayout } from './cellLayout';
import type { DistanceCache } from './distanceCache';
import { UNREACHABLE, goalsAt, type Distances, type GoalCell, type DistanceFinder } from './distanceFinder';
import type { TourTable } from './tourTable';

/** With too many hostages to plan a tour, each is counted as this many steps. */
const STEPS_PER_HOSTAGE = 12;

/** One way to begin what is left: the distances to a first goal, and the cost from there to the end. */
interface FirstLeg {
  readonly distances: Distances;
  readonly rest: number;
  readonly cells: readonly number[];
}

/** What all the heuristics of one search share. */
export interface HeuristicContext {
  readonly grid: SearchGrid;
  /** The order of a tour is chosen once, on the first layout, and only priced afresh on the others. */
  readonly tours: TourTable | undefined;
  readonly throughWalls: DistanceFinder;
  readonly roundWalls: DistanceFinder;
}

/** Estimates the steps left on one layout: the best tour of the hostages to the exit, with a price on each wall. */
export class TourHeuristic {
  private readonly hostages: readonly number[];
  private readonly firstLegs: readonly FirstLeg[];
  private emptyHanded: Distances | undefined;
  private counted: BarrierPaths | undefined;
  private bombsCounted = 0;

  constructor(
    private readonly context: HeuristicContext,
    private readonly layout: CellLayout,
    private readonly distanceCache: DistanceCache,
  ) {
    this.hostages = context.grid.hostages.filter((cell) => layout.cells[cell] === HOSTAGE);
    this.firstLegs = this.findFirstLegs();
  }

  /** The steps from a cell to the end, for a player who has bombs. */
  steps(cell: number): number {
    let best = UNREACHABLE;
    for (const { distances, rest } of this.firstLegs) best = Math.min(best, distances[cell] + rest);
    return best;
  }

  /** The same with no bomb in hand, when no wall can be passed until one has been fetched. UNREACHABLE if there is no way on. */
  stepsEmptyHanded(cell: number): number {
    if (!this.emptyHanded) {
      const { cells } = this.layout;
      const goals: GoalCell[] = this.firstLegs.flatMap((leg) =>
        leg.cells.map((goal) => ({ cell: goal, cost: leg.rest })),
      );
      for (let bomb = cells.indexOf(BOMB); bomb >= 0; bomb = cells.indexOf(BOMB, bomb + 1)) {
        goals.push({ cell: bomb, cost: this.steps(bomb) });
      }
      this.emptyHanded = this.context.roundWalls.measure(cells, goals);
    }
    return this.emptyHanded[cell];
  }

  bombsNeeded(cell: number): number {
    const barrierPaths = this.distanceCache.barrierPathsFrom(cell);
    if (barrierPaths !== this.counted) {
      this.counted = barrierPaths;
      this.bombsCounted = Math.min(
        ...this.context.grid.exits.map((exit) => barrierPaths.count([...this.hostages, exit])),
      );
    }
    return this.bombsCounted;
  }

  private findFirstLegs(): FirstLeg[] {
    const { grid, tours, throughWalls } = this.context;
    const { hostages, distanceCache } = this;
    if (hostages.length === 0) return [{ distances: distanceCache.toExit, rest: 0, cells: grid.exits }];
    if (!tours) {
      const rest = Math.min(hostages.length * STEPS_PER_HOSTAGE, UNREACHABLE >> 1);
      return [{ distances: throughWalls.measure(this.layout.cells, goalsAt(hostages)), rest, cells: hostages }];
    }
    const indices = hostages.map((cell) => grid.hostages.indexOf(cell));
    const set = indices.reduce((bits, index) => bits | (1 << index), 0);
    return indices
      .map((index) => distanceCache.stop(index))
      .map(({ cell, distances }, place) => ({
        distances,
        rest: tours.recost(indices[place], set, distanceCache.stops, distanceCache.toExit),
        cells: [cell],
      }));
  }
}
