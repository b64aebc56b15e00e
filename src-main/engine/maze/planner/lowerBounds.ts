import { countOf } from '../../core/text/english';
import { HOSTAGE, type SearchGrid } from './searchGrid';
import { WalledRegions } from './walledRegions';
import type { CellLayout } from './cellLayout';
import { UNREACHABLE, goalsAt, DistanceFinder } from './distanceFinder';
import { TourTable } from './tourTable';

/** A tour of only some of the hostages is still a true bound, and a far cheaper one. */
const MOST_BOUNDING_STOPS = 12;

/** Admissible lower bounds on the steps to a win. They never overestimate, so one above the limit proves a loss. */
export class LowerBounds {
  private readonly walledRegions: WalledRegions;
  private readonly stops: readonly number[];
  private readonly tours: TourTable;

  constructor(private readonly grid: SearchGrid) {
    this.walledRegions = new WalledRegions(grid, grid);
    const finder = new DistanceFinder(grid, UNREACHABLE);
    const open = this.walledRegions.reachable.openCells();
    const stride = Math.max(1, grid.hostages.length / MOST_BOUNDING_STOPS);
    const count = Math.min(grid.hostages.length, MOST_BOUNDING_STOPS);
    this.stops = Array.from({ length: count }, (_, index) => grid.hostages[Math.floor(index * stride)]);
    this.tours = new TourTable(
      this.stops.map((cell) => ({ cell, distances: finder.measure(open, goalsAt([cell])) })),
      finder.measure(open, goalsAt(grid.exits)),
    );
  }

  /** No win takes fewer steps from this position, which must be the grid's or one that follows it. */
  fewestSteps({ layout, at }: { layout: Pick<CellLayout, 'cells' | 'hostages'>; at: number }): number {
    const { stops } = this;
    let set = 0;
    for (let stop = 0; stop < stops.length; stop++) if (layout.cells[stops[stop]] === HOSTAGE) set |= 1 << stop;
    return Math.max(this.tours.from(at, set), layout.hostages);
  }

  /** Why the grid's position cannot be won, if a bound shows it. */
  proofOfLoss(): string | undefined {
    const { cells, player, hostages, state } = this.grid;
    const shutAway = this.walledRegions.proofOfLoss();
    if (shutAway) return shutAway;

    const steps = this.fewestSteps({ at: player, layout: { cells, hostages: hostages.length } });
    const left = state.limit - state.steps;
    if (steps <= left) return undefined;
    if (steps === UNREACHABLE) return 'No route leads past every hostage and on to the exit.';
    const task = hostages.length === 0 ? 'Reaching the exit' : 'Freeing everyone and reaching the exit';
    return `${task} would take at least ${countOf(steps, 'step')}, and you have only ${left} left.`;
  }
}
