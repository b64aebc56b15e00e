import FlatQueue from 'flatqueue';
import type { Budget } from '../../../core/budget';
import { BAG, type AdventureState } from '../../model/state';
import { isItem, type Thing } from '../../model/thing';
import type { Consequence } from '../../rules/consequence';
import type { Fact, Operator } from '../relaxation/fact';
import type { GroundedRule } from '../relaxation/groundedRule';
import type { RelaxedPlanningGraph } from '../relaxation/planningGraph';
import { RelaxedReachability, type RelaxedPlan } from '../relaxation/reachability';
import { variablesOf } from '../relaxation/unsolvabilityProver';
import type { Packing } from './macroMoves';
import type { MoveGenerator } from './moveGenerator';
import type { StateNode } from './stateNode';
import { SubgoalSearch } from './subgoalSearch';

/** A node between subgoals, with a relaxed plan for a win from it. */
interface Waypoint {
  readonly node: StateNode;
  readonly plan: RelaxedPlan;
}

/** How many rules worse it counts to try a rule that the relaxed plan does not ask for. */
const DETOUR = 2;
const MOST_BRANCHES = 40;

/** The search for a win, one rule at a time: the nearest that the relaxed plan asks for, and others if that fails. */
export class PlanSearch {
  private readonly open = new FlatQueue<(budget: Budget) => Waypoint | undefined>();
  private readonly seen = new Set<string>();
  /** How many waypoints had each progress. One more of the same, with other things in hand, is seldom the answer. */
  private readonly repeats = new Map<string, number>();
  private firstPlan: RelaxedPlan | undefined;
  /** The consequences that the player sets off on purpose. */
  private readonly commanded: ReadonlySet<Consequence>;
  private readonly progress: (state: AdventureState) => string;

  constructor(
    private readonly graph: RelaxedPlanningGraph,
    private readonly generator: MoveGenerator,
    start: StateNode,
  ) {
    const isCommanded = ({ triggers: [{ kind }] }: GroundedRule): boolean => kind === 'command' || kind === 'topic';
    this.commanded = new Set(graph.rules.filter(isCommanded).map(({ consequence }) => consequence));
    this.progress = progressMeasure(graph);
    this.queueWaypoint(start, 0);
  }

  /** The rules that can be set off next and would change something, nearest first. */
  static rulesAtHand(
    graph: RelaxedPlanningGraph,
    node: StateNode,
    reach: RelaxedReachability,
    budget: Budget,
  ): Operator[] {
    const wouldChange = ({ consequence }: GroundedRule): boolean => {
      budget.spend(node.simulator.moveCost / 2);
      const turn = node.simulator.turnAt(node.state);
      for (const effect of consequence.effects) effect.apply(turn);
      return (
        !consequence.ending && (turn.state.values !== node.state.values || turn.state.places !== node.state.places)
      );
    };
    return graph.ruleOperators
      .map((operator) => ({ operator, distance: reach.costOfAll(operator.needs) }))
      .filter(({ distance }) => distance < Infinity)
      .filter(
        ({ operator: one }) =>
          SubgoalSearch.signsOf(one, node.scene).length > 0 ||
          (one.rule?.operators[0] === one && wouldChange(one.rule)),
      )
      .sort((a, b) => a.distance - b.distance)
      .map(({ operator }) => operator);
  }

  /** Called again, it goes on from where the last budget ran out. */
  findWin(budget: Budget): StateNode | undefined {
    while (!budget.isSpent) {
      const next = this.open.pop();
      if (!next) break;
      const waypoint = next(budget);
      if (waypoint?.node.isWon) return waypoint.node;
      if (waypoint && !this.seen.has(waypoint.node.key)) this.expand(waypoint, budget);
      else if (budget.isSpent) this.open.push(next, 0);
    }
    return undefined;
  }

  /** Whether a node's moves set off a rule that the first relaxed plan did not have, or one of its rules twice. */
  hasDetoured(node: StateNode): boolean {
    const planned = new Set(this.firstPlan?.steps.map(({ rule }) => rule?.consequence));
    return node.fired.some((consequence) => this.commanded.has(consequence) && !planned.delete(consequence));
  }

  private queueWaypoint(node: StateNode, priority: number): void {
    this.open.push(
      (budget) => this.waypointAt(node, RelaxedReachability.towardsWin(this.graph, node.scene, budget)),
      priority,
    );
  }

  private waypointAt(node: StateNode, reach: RelaxedReachability): Waypoint | undefined {
    const plan = reach.planFor([this.graph.facts.won]);
    return plan && { node, plan };
  }

  private expand(waypoint: Waypoint, budget: Budget): void {
    const { node, plan } = waypoint;
    this.seen.add(node.key);
    this.firstPlan ??= plan;
    const progress = this.progress(node.state);
    const repeats = this.repeats.get(progress) ?? 0;
    this.repeats.set(progress, repeats + 1);

    const helpful = new Set(plan.steps.filter(({ rule, isTravel }) => rule && !isTravel));
    const priority = helpful.size + repeats / 2;
    const reach = RelaxedReachability.withoutRules(this.graph, node.scene, budget);
    const luggage = plan.luggage.filter((fact) => reach.reaches(fact));
    const distanceTo = ({ needs }: Operator): number => reach.costOfAll(needs);
    const atHand = this.graph.ruleOperators.filter((operator) => distanceTo(operator) < Infinity);
    const queue = (goal: Operator, standIns: readonly Operator[], lateness: number): void =>
      this.open.push((later) => {
        const signs = SubgoalSearch.signsOf(goal, node.scene);
        const standsIn = (other: Operator): boolean =>
          other !== goal && signs.length > 0 && signs.every((fact) => other.gives.includes(fact));
        return this.pursue([goal, ...standIns.filter(standsIn)], waypoint, luggage, later);
      }, priority + lateness);
    const nearest = atHand.filter((operator) => helpful.has(operator)).sort((a, b) => distanceTo(a) - distanceTo(b));
    for (const [rank, goal] of nearest.slice(0, MOST_BRANCHES).entries()) queue(goal, atHand, rank / 1000);
    // Most waypoints never need their detours, so even listing them is put off.
    this.open.push((later) => {
      const others = PlanSearch.rulesAtHand(
        this.graph,
        node,
        RelaxedReachability.withoutRules(this.graph, node.scene, later),
        later,
      );
      for (const [rank, goal] of others.slice(0, MOST_BRANCHES).entries())
        queue(goal, [], DETOUR + Number(helpful.has(goal)) + rank / 1000);
      return undefined;
    }, priority + DETOUR);
  }

  /** If a subgoal leaves something behind for good, as a one-way exit can, it is tried again with that in hand. */
  private pursue(
    goals: readonly Operator[],
    from: Waypoint,
    needed: readonly Fact[],
    budget: Budget,
  ): Waypoint | undefined {
    const wanted = needed.flatMap(({ luggage }) => luggage ?? []);
    const handy = wanted.filter(isItem).filter((thing) => !this.isBetterLeft(thing, from.plan));
    let packing: Packing = { wanted, handy, luggage: [] };
    for (;;) {
      const node = new SubgoalSearch(this.graph, this.generator, budget, from.node, goals, packing).run();
      if (!node) return undefined;
      const further = this.repeating(node, from.plan, budget);
      const waypoint =
        further && this.waypointAt(further, RelaxedReachability.towardsWin(this.graph, further.scene, budget));
      if (waypoint) {
        this.queueWaypoint(node, from.plan.steps.length);
        return waypoint;
      }
      const reach = RelaxedReachability.towardsWin(this.graph, node.scene, budget);
      if (reach.canWin) return this.waypointAt(node, reach);
      const { luggage = [] } = packing;
      const missed = needed.filter((fact) => !reach.reaches(fact) && !luggage.includes(fact));
      if (missed.length === 0) return undefined;
      packing = { wanted, luggage: [...luggage, ...missed] };
    }
  }

  /** A lookahead: gives the last command again for as long as that sets off further rules of the relaxed plan. */
  private repeating(from: StateNode, { steps }: RelaxedPlan, budget: Budget): StateNode | undefined {
    const { move, fired = [] } = from.latest ?? {};
    const answers = ({ triggers: [trigger] }: GroundedRule): boolean =>
      trigger.kind === 'command' && trigger.verb === move?.command.verb && trigger.matches(move.command);
    const planned = new Set(steps.flatMap(({ rule }) => (rule && answers(rule) ? rule.consequence : [])));
    for (const consequence of fired) planned.delete(consequence);
    let node = from;
    while (move && planned.size > 0 && !node.isWon && !budget.isSpent) {
      const next = node.after(move, budget);
      if (!next?.latest?.fired.some((consequence) => planned.delete(consequence))) break;
      node = next;
    }
    return node === from ? undefined : node;
  }

  /** Whether picking it up early could spoil something. */
  private isBetterLeft(thing: Thing, { facts, steps }: RelaxedPlan): boolean {
    const { rulebook, relaxer } = this.graph;
    const isInUse = ({ meaning }: Fact): boolean =>
      meaning.kind === 'at' && meaning.entity === thing && meaning.place !== BAG;
    const picking = { verb: rulebook.world.verbs.verb('pick'), noun: thing };
    return (
      facts.some((fact) => relaxer.places.saysNotCarried(fact, thing)) ||
      steps.some(({ needs }) => needs.some(isInUse)) ||
      rulebook.matchingEither(picking).length + rulebook.matchingEither(picking, 'after').length > 0
    );
  }
}

/** Tells states apart by their flags and the author's variables, but for those that change with every turn. */
export function progressMeasure({ world, rules }: RelaxedPlanningGraph): (state: AdventureState) => string {
  const ticking = new Set(
    rules
      .filter(({ triggers }) => triggers[0].kind === 'everyTurn')
      .flatMap(({ consequence }) => consequence.effects.flatMap(variablesOf)),
  );
  const variables = world.variables.all.filter(
    (one) => one.kind === 'flag' || one.kind === 'asked' || (one.kind === 'variable' && !ticking.has(one)),
  );
  return (state) => variables.map((variable) => variable.in(state)).join();
}
