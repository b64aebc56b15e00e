import FlatQueue from 'flatqueue';
import type { Budget } from '../../core/budget';
import type { AdventureState } from '../model/state';
import type { Chart } from './chart';
import type { Fact } from './facts';
import type { Way } from './way';

/** The ways that lead to some goals on the chart: a plan that leaves out all that could go wrong. */
export class Sketch {
  readonly turns: number;
  /** The facts that say what must be carried or led. */
  readonly luggage: readonly Fact[];

  constructor(
    readonly facts: readonly Fact[],
    readonly ways: readonly Way[],
  ) {
    this.turns = ways.reduce((sum, { cost }) => sum + cost, 0);
    this.luggage = facts.filter(({ luggage }) => luggage);
  }
}

type Allows = (way: Way) => boolean;

/** What can be reached on the chart from some facts, and the cheapest way to each (by Dijkstra's method). */
export class Outlook {
  private readonly costs: Float64Array;
  private readonly cheapest: (Way | undefined)[];
  private readonly frontier = new FlatQueue<Fact>();

  constructor(
    private readonly chart: Chart,
    truths: readonly Fact[],
    budget: Budget,
    allows?: Allows,
    meetings?: ReadonlyMap<Fact, readonly Way[]>,
  ) {
    const { all, ways } = chart.facts;
    budget.spend(2 + ways.length / 200);
    this.costs = new Float64Array(all.length).fill(Infinity);
    this.cheapest = new Array<Way | undefined>(all.length);
    const needsMet = new Uint16Array(ways.length);
    const isSettled = new Uint8Array(all.length);
    const queue = [...truths];
    for (const { index } of truths) this.costs[index] = 0;
    for (let fact = queue.pop(); fact; fact = queue.pop() ?? this.frontier.pop()) {
      if (isSettled[fact.index]) continue;
      isSettled[fact.index] = 1;
      for (const way of fact.neededBy) {
        if (++needsMet[way.index] === way.needs.length && (!allows || allows(way))) this.follow(way);
      }
      if (fact.isDestination) meetings?.get(fact)?.forEach((way) => this.follow(way));
    }
  }

  /** @param supposed taken to be true, whether or not it is */
  static from(chart: Chart, state: AdventureState, budget: Budget, ...supposed: Fact[]): Outlook {
    return new Outlook(chart, [...chart.truthsIn(state), ...supposed], budget, undefined, chart.meetingsIn(state));
  }

  /** Without any rule that does more than move the player. */
  static onFoot(chart: Chart, state: AdventureState, budget: Budget): Outlook {
    const allows: Allows = ({ deed, isStride }) => !deed || isStride;
    return new Outlook(chart, chart.truthsIn(state), budget, allows, chart.meetingsIn(state));
  }

  get canWin(): boolean {
    return this.reaches(this.chart.facts.won);
  }

  reaches(fact: Fact): boolean {
    return this.costs[fact.index] < Infinity;
  }

  /** Not quite the opposite: a fact that was made after the outlook is neither reached nor ruled out. */
  rulesOut(fact: Fact): boolean {
    return this.costs[fact.index] === Infinity;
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

  private follow(way: Way): void {
    const cost = Math.min(this.costOfAll(way.needs) + way.cost, Number.MAX_SAFE_INTEGER);
    for (const fact of way.gives) {
      if (cost >= this.costs[fact.index]) continue;
      this.costs[fact.index] = cost;
      this.cheapest[fact.index] = way;
      if (fact.neededBy.length > 0 || fact.isDestination) this.frontier.push(fact, cost);
    }
  }
}
