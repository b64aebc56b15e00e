import FlatQueue from 'flatqueue';
import type { Budget } from '../../../core/budget';
import type { Scene } from '../../model/scene';
import type { Fact, Operator } from '../relaxation/fact';
import type { RelaxedPlanningGraph } from '../relaxation/planningGraph';
import { RelaxedReachability, type RelaxedPlan } from '../relaxation/reachability';
import { MacroMoves, type Packing, type Successor } from './macroMoves';
import type { MoveGenerator } from './moveGenerator';
import type { StateNode } from './stateNode';

/** A subgoal is left for another time after this many successors, and some more for each task of its relaxed plan. */
const MOST_SUCCESSORS = 120;
const SUCCESSORS_PER_TASK = 8;
/** How much more a turn still to go counts than a turn already spent, and how much more again a task. */
const TURN_WEIGHT = 3;
const TASK_WEIGHT = 20;
/** How far down the queue go the moves that the relaxed plan does not ask for. */
const DETOUR = 8;
const DELAY = 2;

/** A node, with what the relaxation says is still to do from it. */
interface Evaluation {
  readonly node: StateNode;
  readonly reach: RelaxedReachability;
  readonly goal: Operator;
  readonly plan: RelaxedPlan;
  /** The plan's steps, but for walking and waiting. */
  readonly tasks: readonly Operator[];
}

/** The stock operator that sets off an "after" rule has to come last. */
const isLast = ({ gives }: Operator): boolean => gives[0]?.meaning.kind === 'done';
const isWait = ({ action }: Operator): boolean => action?.kind === 'wait';

/** A best-first search, by the real rules, for a way to apply one operator: fetch what it needs, go there, and do it. */
export class SubgoalSearch {
  private readonly macros: MacroMoves;
  private readonly open = new FlatQueue<Successor>();
  private readonly signs: readonly Fact[];

  constructor(
    private readonly graph: RelaxedPlanningGraph,
    private readonly generator: MoveGenerator,
    private readonly budget: Budget,
    private readonly start: StateNode,
    /** The operator, and then any others that would do as well. */
    private readonly goals: readonly Operator[],
    private readonly packing: Packing = {},
  ) {
    this.macros = new MacroMoves(graph, generator, budget, packing);
    this.signs = SubgoalSearch.signsOf(goals[0], start.scene);
  }

  /** The facts that would show that an operator had been applied since this scene. */
  static signsOf({ gives }: Operator, scene: Scene): Fact[] {
    const fresh = gives.filter(
      (fact) => ['value', 'at', 'in', 'won'].includes(fact.meaning.kind) && !fact.holds(scene),
    );
    const values = fresh.filter(({ meaning }) => meaning.kind === 'value');
    return values.length > 0 ? values : fresh;
  }

  run(): StateNode | undefined {
    const { open, start } = this;
    const { luggage = [] } = this.packing;
    const seen = new Set<string>();
    open.push(() => this.macros.gather(start), 0);
    open.push(() => start, Number.MAX_SAFE_INTEGER);
    let mostTasks = 0;
    for (let count = 0; count < MOST_SUCCESSORS + SUCCESSORS_PER_TASK * mostTasks && !this.budget.isSpent; count++) {
      const successor = open.pop();
      if (!successor) break;
      const node = successor();
      if (!node || seen.has(node.key)) continue;
      seen.add(node.key);
      if (node.isWon) return node;
      if (this.isReached(node)) {
        if (luggage.every((fact) => fact.holds(node.scene) || fact.holds(node.previous))) return node;
        continue;
      }
      const evaluation = this.evaluate(node);
      if (!evaluation) continue;
      mostTasks = Math.max(mostTasks, evaluation.tasks.length);
      const priority = this.priorityOf(evaluation);
      this.helpful(evaluation).forEach((next, rank) => open.push(next, priority + rank / 100));
      // Most nodes never need their detours, so even listing them is put off, and the longer while locks remain.
      const later =
        priority + TASK_WEIGHT * evaluation.tasks.filter(({ verb }) => verb === 'open' || verb === 'unlock').length;
      open.push(() => this.queueDetours(node, later), later + DELAY);
    }
    return undefined;
  }

  private isReached(node: StateNode): boolean {
    const { signs, start } = this;
    const { rule } = this.goals[0];
    if (signs.some((fact) => fact.holds(node.scene))) return true;
    return (
      !!rule &&
      (signs.length === 0 || (rule.isIncremental && !rule.isTimed)) &&
      node.hasFiredSince(start, rule.consequence)
    );
  }

  private evaluate(node: StateNode): Evaluation | undefined {
    const reach = RelaxedReachability.withoutRules(this.graph, node.scene, this.budget);
    const goal = this.goals.reduce((best, one) =>
      reach.costOfAll(one.needs) < reach.costOfAll(best.needs) ? one : best,
    );
    const plan = reach.planFor([...goal.needs, ...(this.packing.luggage ?? [])]);
    return plan && { node, reach, goal, plan, tasks: plan.steps.filter((step) => !step.isTravel && !isWait(step)) };
  }

  /** A relaxed plan counts each corridor once, but all those off the way to the last stop are walked there and back. */
  private priorityOf({ node, reach, goal, plan: { steps, facts }, tasks }: Evaluation): number {
    const [site] = goal.needs;
    const [lastStop] = site.isDestination
      ? [site]
      : facts.filter(({ isDestination }) => isDestination).sort((a, b) => reach.costOfAll([b]) - reach.costOfAll([a]));
    const turns =
      steps.length + steps.filter(({ isTravel }) => isTravel).length - (lastStop ? reach.routeTo(lastStop).length : 0);
    // Picking up can be undone by a full bag, so what stays done counts for more.
    const lasting = tasks.filter(({ verb }) => verb !== 'pick').length;
    return node.length + TURN_WEIGHT * turns + TASK_WEIGHT * (tasks.length + 3 * lasting);
  }

  private queueDetours(node: StateNode, priority: number): StateNode | undefined {
    const { generator, budget } = this;
    const moves = generator.plain(node.scene);
    for (const [rank, move] of moves.entries()) {
      if (move !== generator.wait) this.open.push(() => node.after(move, budget), priority + DETOUR + rank / 100);
    }
    return moves.includes(generator.wait) ? node.after(generator.wait, budget) : undefined;
  }

  /** The tasks that need only a walk, and then the goal itself. */
  private helpful(evaluation: Evaluation): Successor[] {
    const { node, reach, goal, plan, tasks } = evaluation;
    const byDistance = tasks
      .filter((task) => !isLast(task))
      .sort((a, b) => reach.costOfAll(a.needs) - reach.costOfAll(b.needs));
    // With a small bag, taking the nearest thing each time puts down keys before they are used. So one lock comes first.
    const focus = byDistance.find(({ verb }) => verb !== 'pick');
    const focused = (focus && reach.planFor(focus.needs)) ?? plan;
    const isFocused = (task: Operator): boolean => task === focus || focused.steps.includes(task);
    const successors = [...byDistance.filter(isFocused), ...byDistance.filter((task) => !isFocused(task))].flatMap(
      (task) => {
        const { destination, isReady } = reach.approachTo(task);
        if (!isReady) return [];
        if (destination) return () => this.goAndApply(task, destination, evaluation);
        return this.macros.applying(task, node, reach, isFocused(task) ? focused : plan, plan);
      },
    );

    const last = tasks.find(isLast);
    const site = reach.approachTo(goal).destination ?? (last && reach.approachTo(last).destination);
    if (byDistance.length > 0) {
      if (site && tasks.every(({ verb }) => verb !== 'pick'))
        successors.push(() => this.macros.travel(node, reach.routeTo(site), plan));
    } else if (site) successors.push(() => this.goAndApply(last ?? goal, site, evaluation));
    else if (goal.rule?.isTimed) successors.push(() => this.macros.waitFor(goal, node, (next) => this.isReached(next)));
    else successors.push(...this.macros.applying(last ?? goal, node, reach, plan, plan));
    if (plan.steps.some(isWait)) successors.push(() => node.after(this.generator.wait, this.budget));
    return successors;
  }

  /** Applies an operator at the end of a walk, if the walk got there and nothing else stands in the way. */
  private goAndApply(operator: Operator, destination: Fact, { node: from, reach, plan }: Evaluation): StateNode {
    const node = this.macros.travel(from, reach.routeTo(destination), plan);
    const hasArrived = destination.isRoomOf(node.state) && !node.isWon && !this.isReached(node);
    const mustWait = (operator.rule || isLast(operator)) && (operator.rule?.isTimed || plan.steps.some(isWait));
    const isStillReady = operator.needs.every(
      (fact) => fact.meaning.kind === 'derived' || !fact.test || fact.holds(node.scene),
    );
    return (hasArrived && !mustWait && isStillReady && this.macros.apply(operator, node)) || node;
  }
}
