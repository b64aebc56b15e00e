import { countOf } from '../../core/text/english';
import { HOSTAGE, type Chart } from './chart';
import { Enclosures } from './enclosures';
import type { Layout } from './layout';
import { FAR, goalsAt, Surveyor } from './surveyor';
import { Tours } from './tours';

/** A tour of only some of the hostages is still a true bound, and a far cheaper one. */
const MOST_BOUNDING_STOPS = 12;

/** What no play from a position can beat. Each bound errs only towards hope, so one that fails is a proof of loss. */
export class Bounds {
  private readonly enclosures: Enclosures;
  private readonly stops: readonly number[];
  private readonly tours: Tours;

  constructor(private readonly chart: Chart) {
    this.enclosures = new Enclosures(chart, chart);
    const surveyor = new Surveyor(chart, FAR);
    const open = this.enclosures.reach.openCells();
    const stride = Math.max(1, chart.hostages.length / MOST_BOUNDING_STOPS);
    const count = Math.min(chart.hostages.length, MOST_BOUNDING_STOPS);
    this.stops = Array.from({ length: count }, (_, index) => chart.hostages[Math.floor(index * stride)]);
    this.tours = new Tours(
      this.stops.map((cell) => ({ cell, distances: surveyor.measure(open, goalsAt([cell])) })),
      surveyor.measure(open, goalsAt(chart.exits)),
    );
  }

  /** No win takes fewer steps from this position, which must be the chart's or one that follows it. */
  fewestSteps({ layout, at }: { layout: Pick<Layout, 'cells' | 'hostages'>; at: number }): number {
    const { stops } = this;
    let set = 0;
    for (let stop = 0; stop < stops.length; stop++) if (layout.cells[stops[stop]] === HOSTAGE) set |= 1 << stop;
    return Math.max(this.tours.from(at, set), layout.hostages);
  }

  /** Why the chart's position cannot be won, if a bound shows it. */
  proofOfLoss(): string | undefined {
    const { cells, player, hostages, state } = this.chart;
    const shutAway = this.enclosures.proofOfLoss();
    if (shutAway) return shutAway;

    const steps = this.fewestSteps({ at: player, layout: { cells, hostages: hostages.length } });
    const left = state.limit - state.steps;
    if (steps <= left) return undefined;
    if (steps === FAR) return 'No route leads past every hostage and on to the exit.';
    const task = hostages.length === 0 ? 'Reaching the exit' : 'Freeing everyone and reaching the exit';
    return `${task} would take at least ${countOf(steps, 'step')}, and you have only ${left} left.`;
  }
}
