import type { Budget } from '../../../core/budget';
import type { Entity } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { BAG } from '../../model/state';
import type { Thing } from '../../model/thing';
import type { Fact, Operator } from '../relaxation/fact';
import type { RelaxedPlanningGraph } from '../relaxation/planningGraph';
import type { RelaxedPlan, RelaxedReachability } from '../relaxation/reachability';
import type { Move } from './move';
import type { MoveGenerator } from './moveGenerator';
import type { StateNode } from './stateNode';

/** What the rest of the game asks of a subgoal. */
export interface Packing {
  /** Must be carried or led when the subgoal is reached, because there will be no coming back for it. */
  readonly luggage?: readonly Fact[];
  /** Needed later, so the last to be put down. */
  readonly wanted?: readonly Entity[];
  /** Worth picking up in passing. */
  readonly handy?: readonly Thing[];
}

/** A run of moves that is played only when its turn comes. */
export type Successor = () => StateNode | undefined;

const LONGEST_WAIT = 1000;
/** Of the commands that a wildcard allows. */
const MOST_COMMANDS = 100;

/** Plays the operators of a relaxed plan by the real rules, each with the walk or the dropping that it takes. */
export class MacroMoves {
  constructor(
    private readonly graph: RelaxedPlanningGraph,
    private readonly generator: MoveGenerator,
    private readonly budget: Budget,
    private readonly packing: Packing,
  ) {}

  /** The first of an operator's moves that changes anything. */
  apply(operator: Operator, from: StateNode | undefined): StateNode | undefined {
    for (const move of from ? this.movesFor(operator, from.scene) : []) {
      const next = from?.after(move, this.budget);
      if (next || this.budget.isSpent) return next;
    }
    return undefined;
  }

  /** The ways to take a step here. With a full bag, picking a thing up begins with putting down one that `plan` can spare. */
  applying(
    step: Operator,
    from: StateNode,
    reach: RelaxedReachability,
    plan: RelaxedPlan,
    later: RelaxedPlan,
  ): Successor[] {
    const { world, facts } = this.graph;
    if (step.rule) return this.movesFor(step, from.scene).map((move) => () => from.after(move, this.budget));
    if (step.verb !== 'pick' || !world.isFull(BAG, from.state)) return [() => this.apply(step, from)];
    const drops = this.spares(from.scene, plan, later).map((thing) => this.generator.drop(thing));
    if (!world.isFull(from.state.room, from.state))
      return drops.map((drop) => () => this.apply(step, from.after(drop, this.budget)));
    const unload = (drop: Move, room: string): StateNode | undefined =>
      this.travel(from, reach.routeTo(facts.in(room)), plan).after(drop, this.budget);
    return from.scene.room.exits.flatMap(({ to, leadsOutside }) =>
      leadsOutside ? [] : drops.map((drop) => () => unload(drop, to)),
    );
  }

  /** Goes as far along the route as the real rules allow, and stops if something that it needs is taken on the way. */
  travel(from: StateNode, route: readonly Operator[], plan: RelaxedPlan): StateNode {
    let node = from;
    for (const step of route) {
      const next = this.budget.isSpent ? undefined : this.apply(step, this.gather(node));
      if (!next) break;
      const isRobbed = plan.luggage.some((fact) => fact.holds(next.previous) && !fact.holds(next.scene));
      node = next;
      if (isRobbed || node.isWon || !step.gives.some((fact) => fact.isRoomOf(next.state))) break;
    }
    return node;
  }

  /** Picks up what would otherwise need a journey of its own, but keeps a place free for the subgoal. */
  gather(from: StateNode): StateNode {
    const { bagHolds } = this.graph.world;
    let node = from;
    for (const thing of this.packing.handy ?? []) {
      const { scene } = node;
      if (thing.isInBag(scene.state) || !scene.canAccess(thing, 'grasp') || scene.bag.length + 1 >= bagHolds) continue;
      const next = node.after(this.generator.pick(thing), this.budget);
      if (next?.isWon) return node;
      if (next?.state.room === from.state.room) node = next;
    }
    return node;
  }

  /** Waits for a rule that time sets off, for as long as what it needs stays true. */
  waitFor({ needs }: Operator, from: StateNode, isReached: (node: StateNode) => boolean): StateNode | undefined {
    let node = from;
    for (let turns = 0; turns < LONGEST_WAIT && !this.budget.isSpent; turns++) {
      const next = node.after(this.generator.wait, this.budget);
      if (!next || next.isWon || isReached(next)) return next;
      if (next.key === node.key || needs.some((fact) => fact.holds(from.scene) && !fact.holds(next.scene))) return next;
      node = next;
    }
    return node;
  }

  /** What is in the bag and not needed just now, with what is never needed again first. */
  private spares(scene: Scene, now: RelaxedPlan, later: RelaxedPlan): Thing[] {
    const isIn = (plan: RelaxedPlan, thing: Thing): boolean => plan.luggage.some(({ luggage }) => luggage === thing);
    const worth = (thing: Thing): number =>
      2 * Number(isIn(later, thing) || thing.isShining(scene)) + Number(this.packing.wanted?.includes(thing) ?? false);
    return scene.bag.filter((thing) => !isIn(now, thing)).sort((a, b) => worth(a) - worth(b));
  }

  private movesFor({ action }: Operator, scene: Scene): Move[] {
    const { generator } = this;
    switch (action?.kind) {
      case 'walk':
        return [generator.walk(action.exit)];
      case 'stock':
        return [generator.stock(action.command)];
      case 'wait':
        return [generator.wait];
      case 'rule': {
        const { wayOut, isTimed, triggers } = action.rule;
        if (wayOut) return [generator.walk(wayOut)];
        if (isTimed) return [generator.wait];
        const moves: Move[] = [];
        for (const trigger of triggers) {
          for (const move of generator.firing(trigger, scene)) if (moves.push(move) >= MOST_COMMANDS) return moves;
        }
        return moves;
      }
      case undefined:
        return [];
    }
  }
}
