import type { Budget } from '../../core/budget';
import { Breaches } from './breaches';
import { FLOOR, type Chart } from './chart';
import type { Layout } from './layout';
import { CELLS_PER_STATE, goalsAt, Surveyor, type Distances } from './surveyor';
import type { Stop } from './tours';

/** What has been measured on one arrangement of walls and boxes. Each part is measured when it is first needed. */
export class Survey {
  readonly toExit: Distances;
  /** By the hostage's place in the chart. */
  readonly stops: Stop[] = [];
  private readonly breaches: Breaches[] = [];
  /** The stops of the survey that this one differs from only by `layout.cleared`. */
  private readonly earlierStops: readonly Stop[];

  constructor(
    private readonly chart: Chart,
    private readonly layout: Layout,
    private readonly surveyor: Surveyor,
    private readonly budget: Budget,
    before: Survey | undefined,
  ) {
    const earlier = this.mayHaveJammed() ? undefined : before;
    this.earlierStops = earlier?.stops ?? [];
    this.toExit = this.distancesTo(chart.exits, earlier?.toExit);
  }

  stop(index: number): Stop {
    const cell = this.chart.hostages[index];
    return (this.stops[index] ??= { cell, distances: this.distancesTo([cell], this.earlierStops[index]?.distances) });
  }

  breachesFrom(player: number): Breaches {
    for (const known of this.breaches) if (known.isOpen(player)) return known;
    const breaches = new Breaches(this.chart, this.layout.cells, player);
    this.budget.spend(this.layout.cells.length / CELLS_PER_STATE);
    this.breaches.push(breaches);
    return breaches;
  }

  private distancesTo(goals: readonly number[], earlier: Distances | undefined): Distances {
    const { cells, cleared } = this.layout;
    return earlier ? this.surveyor.revise(cells, earlier, cleared) : this.surveyor.measure(cells, goalsAt(goals));
  }

  /** A box pushed into a tight place can make distances longer, which a revision would not notice. */
  private mayHaveJammed(): boolean {
    const { cells, box } = this.layout;
    if (box === undefined) return false;
    return this.chart.sides.some((side) => cells[box + side] !== FLOOR);
  }
}

/** The surveys of one search. */
export class Surveys {
  private readonly byBarriers = new Map<number, Survey>();
  private readonly surveyor: Surveyor;

  constructor(
    private readonly chart: Chart,
    wallCost: number,
    private readonly budget: Budget,
  ) {
    this.surveyor = new Surveyor(chart, wallCost, budget);
  }

  of(layout: Layout): Survey {
    let survey = this.byBarriers.get(layout.barrierHash);
    if (!survey) {
      const before = layout.from && this.byBarriers.get(layout.from.barrierHash);
      survey = new Survey(this.chart, layout, this.surveyor, this.budget, before);
      this.byBarriers.set(layout.barrierHash, survey);
    }
    return survey;
  }
}
