import FlatQueue from 'flatqueue';
import type { Budget } from '../../../core/budget';
import type { Entity } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { BAG, type AdventureState } from '../../model/state';
import type { Thing } from '../../model/thing';
import type { Fact, Operator } from '../relaxation/fact';
import type { RelaxedPlanningGraph } from '../relaxation/planningGraph';
import { RelaxedReachability, type RelaxedPlan } from '../relaxation/reachability';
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
type Successor = () => StateNode | undefined;

/** A subgoal is left for another time after this many successors, and some more for each step of its relaxed plan. */
const MOST_SUCCESSORS = 120;
const SUCCESSORS_PER_STEP = 6;
/** How much more a turn still to go counts than a turn already spent, and how much more again a thing still to do. */
const TURN_WEIGHT = 3;
const STEP_WEIGHT = 20;
/** How far down the queue go the moves that the relaxed plan does not ask for. */
const DETOUR = 8;
const DELAY = 2;
const LONGEST_WAIT = 1000;

/** A best-first search, by the real rules, for a way to apply one operator: fetch what it needs, go there, and do it. */
export class SubgoalSearch {
  constructor(
    private readonly graph: RelaxedPlanningGraph,
    private readonly generator: MoveGenerator,
    private readonly budget: Budget,
    /** The operator, and then any others that would do as well. */
    private readonly goals: readonly Operator[],
    private readonly packing: Packing = {},
  ) {}

  /** The facts that would show that an operator had been applied since this scene. */
  static signsOf({ gives }: Operator, scene: Scene): Fact[] {
    const fresh = gives.filter(
      (fact) => fact.meaning.kind !== 'away' && fact.meaning.kind !== 'portable' && fact.test && !fact.holds(scene),
    );
    const values = fresh.filter(({ meaning }) => meaning.kind === 'value');
    return values.length > 0 ? values : fresh;
  }

  run(start: StateNode): StateNode | undefined {
    const { luggage = [] } = this.packing;
    const isReached = this.goalTest(start);
    const seen = new Set<string>();
    const open = new FlatQueue<Successor>();
    open.push(() => this.gather(start), 0);
    open.push(() => start, Number.MAX_SAFE_INTEGER);
    for (let count = 0, most = 1; count < most + 1 && !this.budget.isSpent; count++) {
      const successor = open.pop();
      if (!successor) break;
      const node = successor();
      if (!node || seen.has(node.key)) continue;
      seen.add(node.key);
      if (node.isWon) return node;
      if (isReached(node)) {
        if (luggage.every((fact) => fact.holds(node.scene) || fact.holds(node.previous))) return node;
        continue;
      }
      const reach = RelaxedReachability.withoutRules(this.graph, node.scene, this.budget);
      const goal = this.goals.reduce((best, one) =>
        reach.costOfAll(one.needs) < reach.costOfAll(best.needs) ? one : best,
      );
      const plan = reach.planFor([...goal.needs, ...luggage]);
      if (!plan) continue;
      const tasks = plan.steps.filter(({ isTravel, action }) => !isTravel && action?.kind !== 'wait');
      if (most === 1) most = MOST_SUCCESSORS + SUCCESSORS_PER_STEP * tasks.length;
      const priority = node.length + TURN_WEIGHT * this.turnsToGo(goal, reach, plan) + STEP_WEIGHT * tasks.length;
      this.helpful(goal, tasks, node, reach, plan, isReached).forEach((next, rank) =>
        open.push(next, priority + rank / 100),
      );
      // Most nodes never need their detours, so even listing them is put off.
      open.push(() => this.queueDetours(open, node, priority), priority + DELAY);
    }
    return undefined;
  }

  private goalTest(start: StateNode): (node: StateNode) => boolean {
    const [goal] = this.goals;
    const { rule } = goal;
    const signs = SubgoalSearch.signsOf(goal, start.scene);
    const isEnoughToFire = rule && (signs.length === 0 || (rule.isIncremental && !rule.isTimed));
    return (node) =>
      signs.some((fact) => fact.holds(node.scene)) || (!!isEnoughToFire && node.hasFiredSince(start, rule.consequence));
  }

  private queueDetours(open: FlatQueue<Successor>, node: StateNode, priority: number): StateNode | undefined {
    const { generator, budget } = this;
    const moves = generator.plain(node.scene);
    for (const [rank, move] of moves.entries()) {
      if (move !== generator.wait) open.push(() => node.after(move, budget), priority + DETOUR + rank / 100);
    }
    return moves.includes(generator.wait) ? node.after(generator.wait, budget) : undefined;
  }

  /** A relaxed plan counts each corridor once, but all those off the way to the last stop are walked there and back. */
  private turnsToGo({ needs: [site] }: Operator, reach: RelaxedReachability, { steps, facts }: RelaxedPlan): number {
    const [lastStop] = site.isDestination
      ? [site]
      : facts.filter(({ isDestination }) => isDestination).sort((a, b) => reach.costOfAll([b]) - reach.costOfAll([a]));
    return (
      steps.length + steps.filter(({ isTravel }) => isTravel).length - (lastStop ? reach.routeTo(lastStop).length : 0)
    );
  }

  /** The steps of the relaxed plan that need only a walk, nearest first, and then the goal itself. */
  private helpful(
    goal: Operator,
    tasks: readonly Operator[],
    from: StateNode,
    reach: RelaxedReachability,
    plan: RelaxedPlan,
    isReached: (node: StateNode) => boolean,
  ): Successor[] {
    const isLast = ({ gives }: Operator): boolean => gives[0]?.meaning.kind === 'done';
    const going = (destination: Fact | undefined): StateNode =>
      destination ? this.travel(from, reach.routeTo(destination), plan) : from;
    const { destination: site } = reach.approachTo(goal);
    const successors = tasks
      .filter((task) => !isLast(task))
      .map((task) => ({ task, distance: reach.costOfAll(task.needs), ...reach.approachTo(task) }))
      .filter(({ isReady }) => isReady)
      .sort((a, b) => a.distance - b.distance)
      .flatMap(({ task, destination }): Successor[] => {
        if (!destination) return this.doing(task, from, reach, plan);
        return [() => this.finishing(task, going(destination), destination, isReached)];
      });
    const last = tasks.find(isLast);
    const lastSite = site ?? (last && reach.approachTo(last).destination);
    if (tasks.every(isLast)) {
      const moves = lastSite ? [] : this.movesFor(last ?? goal, from.scene);
      const finish =
        (move: Move): Successor =>
        () =>
          goal.rule?.isTimed ? this.waiting(from, isReached) : from.after(move, this.budget);
      successors.push(...moves.map(finish));
      if (lastSite) successors.push(() => this.finishing(last ?? goal, going(lastSite), lastSite, isReached, plan));
    } else if (lastSite && tasks.every(({ verb }) => verb !== 'pick')) successors.push(() => going(lastSite));
    if (plan.steps.some(({ action }) => action?.kind === 'wait'))
      successors.push(() => from.after(this.generator.wait, this.budget));
    return successors;
  }

  /** Applies an operator at the end of a walk, if the walk got there and nothing else stands in the way. */
  private finishing(
    operator: Operator,
    node: StateNode,
    destination: Fact,
    isReached: (node: StateNode) => boolean,
    plan?: RelaxedPlan,
  ): StateNode {
    const hasArrived = this.isRoomOf(destination, node.state) && !node.isWon && !isReached(node);
    const mustWait = plan?.steps.some(({ action }) => action?.kind === 'wait') || operator.rule?.isTimed;
    const isStillReady = operator.needs.every(
      (fact) => fact.meaning.kind === 'derived' || !fact.test || fact.holds(node.scene),
    );
    return (hasArrived && !mustWait && isStillReady && this.apply(operator, node)) || node;
  }

  private waiting(from: StateNode, isReached: (node: StateNode) => boolean): StateNode | undefined {
    let node = from;
    for (let turns = 0; turns < LONGEST_WAIT && !this.budget.isSpent; turns++) {
      const next = node.after(this.generator.wait, this.budget);
      if (!next || next.isWon || isReached(next)) return next;
      const isWorthWaiting = this.goals[0].needs.every((fact) => !fact.holds(from.scene) || fact.holds(next.scene));
      if (!isWorthWaiting || next.key === node.key) return next;
      node = next;
    }
    return node;
  }

  /** A step that can be taken here. With a full bag, picking a thing up begins with putting another down. */
  private doing(task: Operator, from: StateNode, reach: RelaxedReachability, plan: RelaxedPlan): Successor[] {
    const { world, facts } = this.graph;
    if (task.verb !== 'pick' || !world.isFull(BAG, from.state)) return [() => this.apply(task, from)];
    const spares = this.spares(from.scene, plan).map((thing) => this.generator.drop(thing));
    if (!world.isFull(from.state.room, from.state))
      return spares.map((drop) => () => this.apply(task, from.after(drop, this.budget)));
    const unload = (drop: Move, room: string): StateNode | undefined =>
      this.travel(from, reach.routeTo(facts.in(room)), plan).after(drop, this.budget);
    return from.scene.room.exits.flatMap(({ to, leadsOutside }) =>
      leadsOutside ? [] : spares.map((drop) => () => unload(drop, to)),
    );
  }

  /** What is in the bag and not needed for this subgoal, with what is never needed again first. */
  private spares(scene: Scene, plan: RelaxedPlan): Thing[] {
    const isWanted = (thing: Thing): number => Number(this.packing.wanted?.includes(thing) || thing.isShining(scene));
    return scene.bag
      .filter((thing) => !plan.luggage.some(({ luggage }) => luggage === thing))
      .sort((a, b) => isWanted(a) - isWanted(b));
  }

  /** Goes as far along the route as the real rules allow, and stops if something that it needs is taken on the way. */
  private travel(from: StateNode, route: readonly Operator[], plan: RelaxedPlan): StateNode {
    let node = from;
    for (const step of route) {
      const next = this.budget.isSpent ? undefined : this.apply(step, this.gather(node));
      if (!next) break;
      const isRobbed = plan.luggage.some((fact) => fact.holds(next.previous) && !fact.holds(next.scene));
      node = next;
      if (isRobbed || node.isWon || !step.gives.some((fact) => this.isRoomOf(fact, next.state))) break;
    }
    return node;
  }

  private isRoomOf({ meaning }: Fact, { room }: AdventureState): boolean {
    return 'room' in meaning && meaning.room === room;
  }

  /** Picks up what would otherwise need a journey of its own, but keeps a place free for the subgoal. */
  private gather(from: StateNode): StateNode {
    const { world } = this.graph;
    let node = from;
    for (const thing of this.packing.handy ?? []) {
      const { scene } = node;
      if (thing.isInBag(scene.state) || !scene.canAccess(thing, 'grasp') || scene.bag.length + 1 >= world.bagHolds)
        continue;
      const next = node.after(this.generator.pick(thing), this.budget);
      if (next?.state.room === from.state.room && !next.isWon) node = next;
    }
    return node;
  }

  /** Plays an operator by the real rules. */
  private apply(operator: Operator, from: StateNode | undefined): StateNode | undefined {
    for (const move of from ? this.movesFor(operator, from.scene) : []) {
      const next = from?.after(move, this.budget);
      if (next || this.budget.isSpent) return next;
    }
    return undefined;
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
        return isTimed
          ? [generator.wait]
          : triggers.flatMap((trigger) => take(generator.firing(trigger, scene), MOST_SUCCESSORS));
      }
      case undefined:
        return [];
    }
  }
}

function take<Value>(values: Iterable<Value>, most: number): Value[] {
  const taken: Value[] = [];
  for (const value of values) if (taken.push(value) === most) break;
  return taken;
}
