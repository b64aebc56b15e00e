import FlatQueue from 'flatqueue';
import type { Budget } from '../../../core/budget';
import type { Scene } from '../../model/scene';
import type { Fact, Operator } from './fact';
import type { RelaxedPlanningGraph } from './planningGraph';

/** The operators that lead to some goals in the relaxation: a plan that leaves out all that could go wrong. */
export class RelaxedPlan {
  /** The operators that take a turn. */
  readonly steps: readonly Operator[];
  /** The facts that say what must be carried or led. */
  readonly luggage: readonly Fact[];

  constructor(
    readonly facts: readonly Fact[],
    readonly operators: readonly Operator[],
  ) {
    this.steps = operators.filter(({ action }) => action);
    this.luggage = facts.filter(({ luggage }) => luggage);
  }
}

type Allows = (operator: Operator) => boolean;

/** How many operators can be tried, and how many taken into a plan, in the time of one move by the real rules. */
const TRIED_PER_MOVE = 60;
const PLANNED_PER_MOVE = 20;

/** What can be reached on the graph from some facts, and the cheapest way to each: the additive heuristic. */
export class RelaxedReachability {
  private readonly costs: Float64Array;
  /** For each fact, the index of its best supporter plus one. */
  private readonly supporters: Uint32Array;

  constructor(
    private readonly graph: RelaxedPlanningGraph,
    truths: readonly Fact[],
    private readonly budget: Budget,
    allows?: Allows,
    /** The pass stops here, and knows nothing for certain of what costs more. */
    goal?: Fact,
  ) {
    const { all, operators, needCounts } = graph.facts;
    budget.spend(1 + graph.facts.size / TRIED_PER_MOVE);
    const costs = (this.costs = new Float64Array(all.length).fill(Infinity));
    const supporters = (this.supporters = new Uint32Array(all.length));
    const needsMet = new Uint32Array(operators.length);
    const isSettled = new Uint8Array(all.length);
    // What costs no more than the fact in hand can be settled at once, which spares the queue most of the axioms.
    const next = [...truths];
    const later = new FlatQueue<number>();
    for (const { index } of truths) costs[index] = 0;
    for (let fact = next.pop(); fact; fact = next.pop() ?? all[later.pop() ?? all.length]) {
      if (fact === goal) break;
      if (isSettled[fact.index]) continue;
      isSettled[fact.index] = 1;
      for (const index of fact.neededBy) {
        if (++needsMet[index] < needCounts[index]) continue;
        const operator = operators[index];
        if (allows && !allows(operator)) continue;
        const cost = Math.min(this.costOfAll(operator.needs) + operator.cost, Number.MAX_SAFE_INTEGER);
        for (const given of operator.gives) {
          if (cost >= costs[given.index]) continue;
          costs[given.index] = cost;
          supporters[given.index] = operator.index + 1;
          if (given.neededBy.length === 0 && given !== goal) continue;
          if (cost === costs[fact.index]) next.push(given);
          else later.push(given.index, cost);
        }
      }
    }
  }

  /** @param supposed taken to be true, whether or not it is */
  static from(graph: RelaxedPlanningGraph, scene: Scene, budget: Budget, ...supposed: Fact[]): RelaxedReachability {
    return new RelaxedReachability(graph, [...graph.truthsIn(scene), ...supposed], budget);
  }

  /** All that can be reached, or if the game can be won, enough for a plan that wins it. */
  static towardsWin(graph: RelaxedPlanningGraph, scene: Scene, budget: Budget): RelaxedReachability {
    return new RelaxedReachability(graph, graph.truthsIn(scene), budget, undefined, graph.facts.won);
  }

  /** Without any of the author's rules that does more than move the player. */
  static withoutRules(graph: RelaxedPlanningGraph, scene: Scene, budget: Budget): RelaxedReachability {
    const known = graph.latestWithoutRules;
    if (known?.scene === scene) return known.reach;
    const reach = new RelaxedReachability(
      graph,
      graph.truthsIn(scene),
      budget,
      ({ rule, isTravel }) => !rule || isTravel,
    );
    graph.latestWithoutRules = { scene, reach };
    return reach;
  }

  get canWin(): boolean {
    return this.reaches(this.graph.facts.won);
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

  planFor(goals: readonly Fact[]): RelaxedPlan | undefined {
    if (!(this.costOfAll(goals) < Infinity)) return undefined;
    const facts: Fact[] = [];
    const operators = new Set<Operator>();
    const isTaken = new Uint8Array(this.costs.length);
    const take = (needs: readonly Fact[]): void => {
      for (const fact of needs) {
        if (!isTaken[fact.index]) facts.push(fact);
        isTaken[fact.index] = 1;
      }
    };
    take(goals);
    for (const fact of facts) {
      const operator = this.supporterOf(fact);
      if (!operator) continue;
      operators.add(operator);
      take(operator.needs);
    }
    this.budget.spend(facts.length / PLANNED_PER_MOVE);
    return new RelaxedPlan(facts, [...operators]);
  }

  /** Where an operator is to be applied, if that is not here, and whether it needs any other step first. */
  approachTo({ needs }: Operator): { destination: Fact | undefined; isReady: boolean } {
    const facts = new Set(needs);
    let [destination, isReady]: [Fact | undefined, boolean] = [undefined, true];
    for (const fact of facts) {
      const operator = this.supporterOf(fact);
      if (operator && fact.isDestination) destination ??= fact;
      else if (operator?.action) isReady = false;
      else for (const need of operator?.needs ?? []) facts.add(need);
    }
    return { destination, isReady };
  }

  /** The steps that lead to a room, first to last. */
  routeTo(destination: Fact): Operator[] {
    const route: Operator[] = [];
    let operator = this.supporterOf(destination);
    while (operator) {
      if (operator.isTravel) route.push(operator);
      operator = operator.needs[0].isDestination ? this.supporterOf(operator.needs[0]) : undefined;
    }
    return route.reverse();
  }

  private supporterOf({ index }: Fact): Operator | undefined {
    const supporter = this.supporters[index];
    return supporter ? this.graph.facts.operators[supporter - 1] : undefined;
  }
}
