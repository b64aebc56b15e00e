import type { AdventureState } from '../state';
import { Companion } from '../world/characters';
import type { Budget } from './budget';
import type { Chart } from './chart';
import type { Fact } from './facts';
import { Frontier } from './frontier';
import { Way } from './way';

/** The ways that lead to some goals on the chart: a plan that leaves out all that could go wrong. */
export class Sketch {
  constructor(
    readonly facts: readonly Fact[],
    readonly ways: readonly Way[],
  ) {}

  get turns(): number {
    return this.ways.reduce((sum, { cost }) => sum + cost, 0);
  }

  /** The facts that say what must be carried or led. */
  get luggage(): Fact[] {
    return this.facts.filter(({ luggage }) => luggage);
  }
}

interface Terms {
  /** Leaves out every rule that does more than move the player. */
  readonly withoutDeeds?: boolean;
  /** Taken to be true, whether or not it is. */
  readonly supposing?: Fact;
}

/** What can be reached on the chart from one state, and the cheapest way to each fact (by Dijkstra's method). */
export class Outlook {
  private readonly costs: Float64Array;
  private readonly cheapest: (Way | undefined)[];

  constructor(
    private readonly chart: Chart,
    state: AdventureState,
    budget: Budget,
    { withoutDeeds, supposing }: Terms = {},
  ) {
    const { all, ways } = chart.facts;
    budget.spend(2 + ways.length / 200);
    this.costs = new Float64Array(all.length).fill(Infinity);
    this.cheapest = new Array<Way | undefined>(all.length);
    const frontier = new Frontier<Fact>();
    const offer = (fact: Fact, cost: number, way?: Way): void => {
      if (cost >= this.costs[fact.index]) return;
      this.costs[fact.index] = cost;
      this.cheapest[fact.index] = way;
      frontier.add(fact, cost);
    };
    const follow = (way: Way): void => {
      if (withoutDeeds && way.deed && !way.isStride) return;
      const cost = Math.min(this.costOfAll(way.needs) + way.cost, Number.MAX_SAFE_INTEGER);
      for (const fact of way.gives) offer(fact, cost, way);
    };

    for (const fact of all) if (fact === supposing || fact.holds(state)) offer(fact, 0);
    const meetings = this.meetings(state);
    const needsMet = new Uint32Array(ways.length);
    const isSettled = new Uint8Array(all.length);
    for (let fact = frontier.take(); fact; fact = frontier.take()) {
      if (isSettled[fact.index]) continue;
      isSettled[fact.index] = 1;
      for (const way of fact.neededBy) if (++needsMet[way.index] === way.needs.length) follow(way);
      meetings.get(fact)?.forEach(follow);
    }
  }

  get canWin(): boolean {
    return this.reaches(this.chart.facts.won);
  }

  reaches(fact: Fact): boolean {
    return this.costs[fact.index] < Infinity;
  }

  /** 0 if they are all true now, and Infinity if one never can be. */
  costOfAll(facts: readonly Fact[]): number {
    let cost = 0;
    for (const { index } of facts) cost += this.costs[index];
    return cost;
  }

  sketch(goals: readonly Fact[]): Sketch | undefined {
    if (this.costOfAll(goals) === Infinity) return undefined;
    const facts = new Set(goals);
    const ways = new Set<Way>();
    for (const { index } of facts) {
      const way = this.cheapest[index];
      if (way) ways.add(way);
      for (const need of way?.needs ?? []) facts.add(need);
    }
    return new Sketch([...facts], [...ways]);
  }

  /** The strides that lead to a room, first to last. */
  routeTo(destination: Fact): Way[] {
    const route: Way[] = [];
    let way = this.cheapest[destination.index];
    while (way) {
      if (way.isStride) route.push(way);
      way = way.needs[0].isDestination ? this.cheapest[way.needs[0].index] : undefined;
    }
    return route.reverse();
  }

  /** A piece may have been left in any room, so the way to where it is now belongs to the state and not to the chart. */
  private meetings(state: AdventureState): Map<Fact, Way[]> {
    const { facts, world } = this.chart;
    const meetings = new Map<Fact, Way[]>();
    for (const piece of world.pieces) {
      const room = piece.placeIn(state);
      if (room === piece.placeIn(this.chart.state) || !world.hasRoom(room)) continue;
      for (const visit of piece instanceof Companion ? [facts.in(room), facts.entered(room)] : [facts.in(room)]) {
        meetings.set(visit, [...(meetings.get(visit) ?? []), new Way(-1, [visit], [facts.near(piece)])]);
      }
    }
    return meetings;
  }
}
