import { UNREACHABLE, type Distances } from './distanceFinder';

/** The table doubles with each stop. */
export const MOST_STOPS = 14;

export interface TourStop {
  readonly cell: number;
  readonly distances: Distances;
}

/**
 * The best order in which to call at any set of stops and then leave, by the method of Held and Karp.
 * A set is a number with one bit for each stop.
 */
export class TourTable {
  private readonly costs: Uint16Array;
  private readonly followers: Uint8Array;

  constructor(
    private readonly stops: readonly TourStop[],
    private readonly toExit: Distances,
  ) {
    const count = stops.length;
    const legs = stops.flatMap(({ cell }) => stops.map(({ distances }) => distances[cell]));
    const costs = (this.costs = new Uint16Array(count << count));
    this.followers = new Uint8Array(count << count);
    for (let set = 1; set < 1 << count; set++) {
      for (let firsts = set; firsts !== 0; firsts &= firsts - 1) {
        const first = lowestOf(firsts);
        const rest = set ^ (1 << first);
        let best = rest === 0 ? toExit[stops[first].cell] : UNREACHABLE;
        for (let nexts = rest; nexts !== 0; nexts &= nexts - 1) {
          const next = lowestOf(nexts);
          const cost = legs[first * count + next] + costs[rest * count + next];
          if (cost >= best) continue;
          best = cost;
          this.followers[set * count + first] = next;
        }
        costs[set * count + first] = best;
      }
    }
  }

  /** The cost of the best tour from a cell. */
  from(cell: number, set: number): number {
    let best = set === 0 ? this.toExit[cell] : UNREACHABLE;
    for (let firsts = set; firsts !== 0; firsts &= firsts - 1) {
      const first = lowestOf(firsts);
      best = Math.min(best, this.stops[first].distances[cell] + this.costs[set * this.stops.length + first]);
    }
    return best;
  }

  /** What the best order that begins at `first` costs when the distances have become those of `stops`. */
  recost(first: number, set: number, stops: readonly TourStop[], toExit: Distances): number {
    let cost = 0;
    let stop = first;
    for (let left = set; left !== 1 << stop;) {
      const next = this.followers[left * this.stops.length + stop];
      if ((left & ~(1 << stop) & (1 << next)) === 0) return UNREACHABLE;
      cost += stops[next].distances[stops[stop].cell];
      left ^= 1 << stop;
      stop = next;
    }
    return cost + toExit[stops[stop].cell];
  }
}

function lowestOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}
