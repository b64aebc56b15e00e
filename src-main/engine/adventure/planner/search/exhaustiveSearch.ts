import FlatQueue from 'flatqueue';
import type { Budget } from '../../../core/budget';
import type { RelaxedPlanningGraph } from '../relaxation/planningGraph';
import { RelaxedReachability } from '../relaxation/reachability';
import type { MoveGenerator } from './moveGenerator';
import { ruleAwardsOf, type StateNode } from './stateNode';

/** How much more a turn of the relaxed plan counts than a turn already spent. */
const TURN_WEIGHT = 2;
/** How far down the queue goes a state with nothing new in it. */
const STALE = 30;

/**
 * Tries every move from every state, so it settles what the other methods cannot, if the world is small. It goes first
 * where the relaxed plan is short and the state is novel (best-first width search). That only orders the states: the
 * one thing that cuts a state off is the proof that it cannot win.
 */
export class ExhaustiveSearch {
  /** Each value and place that has been seen, with the length of the relaxed plan that it was seen at. */
  private readonly atoms = new Set<string>();

  constructor(
    private readonly graph: RelaxedPlanningGraph,
    private readonly generator: MoveGenerator,
    private readonly budget: Budget,
  ) {}

  run(start: StateNode): StateNode | 'lost' | 'unknown' {
    const { graph, budget } = this;
    const seen = new Set([this.keyOf(start)]);
    const open = new FlatQueue<StateNode>();
    open.push(start, 0);
    for (let node = open.pop(); node; node = open.pop()) {
      const estimate = RelaxedReachability.towardsWin(graph, node.scene, budget).planFor([graph.facts.won])?.steps
        .length;
      if (estimate === undefined) continue;
      budget.spend(2 * node.simulator.moveCost);
      for (const move of this.generator.all(node.scene)) {
        if (budget.isSpent) return 'unknown';
        const next = node.after(move, budget);
        if (next?.isWon) return next;
        if (!next || seen.has(this.keyOf(next))) continue;
        seen.add(this.keyOf(next));
        open.push(next, next.length + TURN_WEIGHT * estimate + (this.isNovel(next, estimate) ? 0 : STALE));
      }
      if (budget.isSpent && open.length > 0) return 'unknown';
    }
    return 'lost';
  }

  private isNovel({ state, previous: { state: before } }: StateNode, estimate: number): boolean {
    const { size } = this.atoms;
    if (state.room !== before.room) this.atoms.add(`${estimate} in ${state.room}`);
    state.places.forEach(
      (place, index) => place === before.places[index] || this.atoms.add(`${estimate} at ${index} ${place}`),
    );
    state.values.forEach(
      (value, index) => value === before.values[index] || this.atoms.add(`${estimate} is ${index} ${value}`),
    );
    return this.atoms.size > size;
  }

  /** Scoring is just another way to let a turn pass, unless a rule can take over WAIT. */
  private keyOf({ key, state }: StateNode): string {
    const { rulebook } = this.graph;
    const canAlwaysWait = [
      rulebook.forVerb('wait'),
      rulebook.forVerb('wait', 'after'),
      rulebook.anyCommandEntries,
    ].every(({ length }) => length === 0);
    return canAlwaysWait ? key : `${key} ${ruleAwardsOf(state)}`;
  }
}
