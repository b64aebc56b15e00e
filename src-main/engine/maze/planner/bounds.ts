import { countOf } from '../../text/english';
import { nameOf } from '../geometry';
import { HOSTAGE, WALL, type Chart } from './chart';
import type { Position } from './model';
import { Reach } from './reach';
import { FAR, goalsAt, Surveyor } from './surveyor';
import { Tours } from './tours';

/** A tour of only some of the hostages is still a true bound, and a far cheaper one. */
const MOST_BOUNDING_STOPS = 12;

/** What no play from a position can beat. Each bound errs only towards hope, so one that fails is a proof of loss. */
export class Bounds {
  private readonly reach: Reach;
  private readonly stops: readonly number[];
  private readonly tours: Tours;

  constructor(private readonly chart: Chart) {
    this.reach = new Reach(chart);
    const surveyor = new Surveyor(chart, FAR);
    const open = this.reach.openCells();
    const stride = Math.max(1, chart.hostages.length / MOST_BOUNDING_STOPS);
    const count = Math.min(chart.hostages.length, MOST_BOUNDING_STOPS);
    this.stops = Array.from({ length: count }, (_, index) => chart.hostages[Math.floor(index * stride)]);
    this.tours = new Tours(
      this.stops.map((cell) => ({ cell, distances: surveyor.measure(open, goalsAt([cell])) })),
      surveyor.measure(open, goalsAt(chart.exits)),
    );
  }

  /** No win from this position, or from any that follows the chart's, takes fewer steps. */
  fewestSteps({
    layout,
    at,
  }: Pick<Position, 'at'> & { layout: Pick<Position['layout'], 'cells' | 'hostages'> }): number {
    let set = 0;
    for (let stop = 0; stop < this.stops.length; stop++)
      if (layout.cells[this.stops[stop]] === HOSTAGE) set |= 1 << stop;
    return Math.max(this.tours.from(at, set), layout.hostages);
  }

  /** Why the chart's position cannot be won, if a bound shows it. */
  proofOfLoss(): string | undefined {
    const { chart, reach } = this;
    const why = reach.bombs === 0 ? 'and there is no bomb to be had' : 'and no bomb that is left can safely open a way';
    const stranded = chart.hostages.find((cell) => !reach.includes(cell));
    if (stranded !== undefined) return `The hostage at ${nameOf(chart.squareOf(stranded))} is shut away, ${why}.`;
    if (!chart.exits.some((cell) => reach.includes(cell))) return `The exit is shut away, ${why}.`;

    const blasts = this.fewestBlasts();
    if (blasts > reach.bombs) {
      return `Walls must be blasted in ${blasts} places, and there ${reach.bombs === 1 ? 'is' : 'are'} only ${countOf(reach.bombs, 'bomb')} to be had.`;
    }

    const steps = this.fewestSteps({
      at: chart.player,
      layout: { cells: chart.cells, hostages: chart.hostages.length },
    });
    const left = chart.state.limit - chart.state.steps;
    if (steps <= left) return undefined;
    const task = chart.hostages.length === 0 ? 'Reaching the exit' : 'Freeing everyone and reaching the exit';
    return `${task} would take at least ${countOf(steps, 'step')}, and you have only ${left} left.`;
  }

  /** Counts walled-off parts that must be entered, leaving out any that might share a blast with one already counted. */
  private fewestBlasts(): number {
    const { cells, sides, around, hostages, exits, player } = this.chart;
    const regions = regionsOf(this.chart);
    const needed = exits.length === 1 ? [...hostages, ...exits] : hostages;
    const centres = new Map(needed.map((cell) => [regions[cell], [] as number[]]));
    centres.delete(regions[player]);
    cells.forEach((kind, wall) => {
      if (kind !== WALL) return;
      for (const side of sides) centres.get(regions[wall + side])?.push(...around.map((offset) => wall + offset));
    });

    const taken = new Set<number>();
    let blasts = 0;
    for (const openers of [...centres.values()].sort((one, other) => one.length - other.length)) {
      if (openers.some((centre) => taken.has(centre))) continue;
      for (const centre of openers) taken.add(centre);
      blasts += 1;
    }
    return blasts;
  }
}

/** Numbers the parts that walls cut the maze into, from 1. Warps join parts, and boxes do not divide them. */
function regionsOf({ cells, sides, landing }: Chart): Uint16Array {
  const regions = new Uint16Array(cells.length);
  let count = 0;
  cells.forEach((kind, seed) => {
    if (kind >= WALL || regions[seed] !== 0) return;
    regions[seed] = ++count;
    const queue = [seed];
    for (const cell of queue) {
      for (const next of [...sides.map((side) => cell + side), landing[cell]]) {
        if (cells[next] >= WALL || regions[next] !== 0) continue;
        regions[next] = count;
        queue.push(next);
      }
    }
  });
  return regions;
}
