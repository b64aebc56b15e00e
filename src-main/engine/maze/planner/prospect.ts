import type { Breaches } from './breaches';
import { BOMB, HOSTAGE, type Chart } from './chart';
import type { Layout } from './layout';
import type { Survey } from './survey';
import { FAR, goalsAt, type Distances, type Goal, type Surveyor } from './surveyor';
import type { Tours } from './tours';

/** With too many hostages to plan a tour, each is reckoned at this many steps. */
const STEPS_PER_HOSTAGE = 12;

/** One way to begin what is left: the distances to a first goal, and the cost from there to the end. */
interface Opening {
  readonly distances: Distances;
  readonly rest: number;
  readonly cells: readonly number[];
}

/** What all the prospects of one search share. */
export interface Instruments {
  readonly chart: Chart;
  /** The order of a tour is chosen once, on the first layout, and only priced afresh on the others. */
  readonly tours: Tours | undefined;
  readonly throughWalls: Surveyor;
  readonly roundWalls: Surveyor;
}

/** A guess at what is left to do on one layout: the best tour of the hostages to the exit, with a price on each wall. */
export class Prospect {
  private readonly hostages: readonly number[];
  private readonly openings: readonly Opening[];
  private emptyHanded: Distances | undefined;
  private counted: Breaches | undefined;
  private bombsCounted = 0;

  constructor(
    private readonly instruments: Instruments,
    private readonly layout: Layout,
    private readonly survey: Survey,
  ) {
    this.hostages = instruments.chart.hostages.filter((cell) => layout.cells[cell] === HOSTAGE);
    this.openings = this.findOpenings();
  }

  /** The steps from a cell to the end, for a player who has bombs. */
  steps(cell: number): number {
    let best = FAR;
    for (const { distances, rest } of this.openings) best = Math.min(best, distances[cell] + rest);
    return best;
  }

  /** The same with no bomb in hand, when no wall can be passed until one has been fetched. FAR if there is no way on. */
  stepsEmptyHanded(cell: number): number {
    if (!this.emptyHanded) {
      const { cells } = this.layout;
      const goals: Goal[] = this.openings.flatMap((opening) =>
        opening.cells.map((goal) => ({ cell: goal, cost: opening.rest })),
      );
      for (let bomb = cells.indexOf(BOMB); bomb >= 0; bomb = cells.indexOf(BOMB, bomb + 1)) {
        goals.push({ cell: bomb, cost: this.steps(bomb) });
      }
      this.emptyHanded = this.instruments.roundWalls.measure(cells, goals);
    }
    return this.emptyHanded[cell];
  }

  bombsNeeded(cell: number): number {
    const breaches = this.survey.breachesFrom(cell);
    if (breaches !== this.counted) {
      this.counted = breaches;
      this.bombsCounted = Math.min(
        ...this.instruments.chart.exits.map((exit) => breaches.count([...this.hostages, exit])),
      );
    }
    return this.bombsCounted;
  }

  private findOpenings(): Opening[] {
    const { chart, tours, throughWalls } = this.instruments;
    const { hostages, survey } = this;
    if (hostages.length === 0) return [{ distances: survey.toExit, rest: 0, cells: chart.exits }];
    if (!tours) {
      const rest = Math.min(hostages.length * STEPS_PER_HOSTAGE, FAR >> 1);
      return [{ distances: throughWalls.measure(this.layout.cells, goalsAt(hostages)), rest, cells: hostages }];
    }
    const indices = hostages.map((cell) => chart.hostages.indexOf(cell));
    const set = indices.reduce((bits, index) => bits | (1 << index), 0);
    return indices
      .map((index) => survey.stop(index))
      .map(({ cell, distances }, place) => ({
        distances,
        rest: tours.recost(indices[place], set, survey.stops, survey.toExit),
        cells: [cell],
      }));
  }
}
