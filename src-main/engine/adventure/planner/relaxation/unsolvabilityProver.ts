import type { Budget } from '../../../core/budget';
import { Companion } from '../../model/characters';
import type { Entity } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { BAG } from '../../model/state';
import { isHolder, isItem } from '../../model/thing';
import type { Variable } from '../../model/variable';
import type { Effect } from '../../rules/effect';
import type { Fact, Operator } from './fact';
import type { GroundedRule } from './groundedRule';
import type { RelaxedPlanningGraph } from './planningGraph';
import { RelaxedReachability } from './reachability';
import { RoomGraph } from './roomGraph';

/** Past this many choices of what to carry, the bag is taken to hold everything. */
const MOST_BAGFULS = 500;

/** Stands for every state whose facts are all among these, and whose tracked variables have just these values. */
interface AbstractState {
  readonly facts: readonly Fact[];
  readonly values: ReadonlyMap<Variable, number>;
}

/**
 * A finer proof of loss than the relaxation alone gives. It takes the rules and the one-way steps in every order, and
 * after each it deletes what can no longer be true: a used key, an unset flag, the rooms left behind. It keeps the
 * author's variables exact, which settles money and jugs. Between two such steps the relaxation holds as before. Every
 * real game keeps within some path of these abstract states, so if no path wins, no game does.
 */
export class UnsolvabilityProver {
  private readonly rooms: RoomGraph;
  /** The operators that are taken one at a time, with their deletes. */
  private readonly branching: readonly Operator[];
  private readonly isBranching: ReadonlySet<Operator>;
  /** A variable that changes every turn is left to the relaxation, because it would give a state for each turn. */
  private readonly tracked: ReadonlySet<Variable>;
  /** All that a win could depend on. */
  private readonly relevant: ReadonlySet<Fact>;

  constructor(
    private readonly graph: RelaxedPlanningGraph,
    private readonly budget: Budget,
  ) {
    const { facts, rules, world } = graph;
    this.rooms = new RoomGraph(graph);
    const isEveryTurn = ({ triggers }: GroundedRule): boolean => triggers[0].kind === 'everyTurn';
    const ticking = new Set(
      rules.filter(isEveryTurn).flatMap(({ consequence }) => consequence.effects.flatMap(variablesOf)),
    );
    // What is poured to or from such a variable cannot be exact either.
    const poured = rules.flatMap(({ consequence }) =>
      consequence.effects.filter(({ kind }) => kind === 'transfer').flatMap(variablesOf),
    );
    if (poured.some((variable) => ticking.has(variable))) for (const variable of poured) ticking.add(variable);
    this.tracked = new Set(world.variables.ofKind('variable').filter((variable) => !ticking.has(variable)));

    const ordered = rules.filter((rule) => !isEveryTurn(rule));
    const oneWays = facts.operators.filter((operator) => this.rooms.isOneWay(operator));
    this.isBranching = new Set([...oneWays, ...ordered.flatMap(({ operators }) => operators)]);

    // An exact value matters whether or not a fact speaks of it, and so does all that changing it needs.
    const counting = ordered.filter(({ consequence }) =>
      consequence.effects.flatMap(variablesOf).some((one) => this.tracked.has(one)),
    );
    const relevant = new Set([facts.won, ...counting.flatMap(({ operators }) => operators[0].needs)]);
    for (const { givenBy } of relevant) for (const { needs } of givenBy) needs.forEach((need) => relevant.add(need));
    this.relevant = relevant;
    // A step that gives nothing that a win could use can only take facts away.
    const isUseful = ({ gives }: Operator): boolean => gives.some((fact) => relevant.has(fact));
    const useful = new Set([...counting, ...ordered.filter(({ operators }) => operators.some(isUseful))]);
    this.branching = [...oneWays.filter(isUseful), ...[...useful].map(({ operators }) => operators[0])];
  }

  provesLoss(scene: Scene): boolean {
    const { graph, budget } = this;
    const values = new Map([...this.tracked].map((variable) => [variable, variable.in(scene.state)]));
    const seen = new Set<string>();
    const paths: Iterator<AbstractState, void>[] = [[{ facts: graph.truthsIn(scene), values }].values()];
    while (paths.length > 0) {
      const { value: start } = paths[paths.length - 1].next();
      if (!start) {
        paths.pop();
        continue;
      }
      if (budget.isSpent || start.facts.includes(graph.facts.won)) return false;
      const closure = new RelaxedReachability(
        graph,
        start.facts,
        budget,
        (operator) => !this.isBranching.has(operator),
      );
      if (closure.canWin) return false;
      const state = { facts: graph.facts.all.filter((fact) => closure.reaches(fact)), values: start.values };
      const key = UnsolvabilityProver.keyOf(state);
      if (!seen.has(key) && new RelaxedReachability(graph, start.facts, budget, undefined, graph.facts.won).canWin)
        paths.push(this.successors(state, closure));
      seen.add(key);
    }
    return true;
  }

  private *successors(state: AbstractState, closure: RelaxedReachability): Generator<AbstractState, void> {
    for (const operator of this.branching) {
      if (closure.costOfAll(operator.needs) < Infinity) yield* this.statesAfter(operator, state);
    }
  }

  /** One bit for each fact. */
  private static keyOf({ facts, values }: AbstractState): string {
    const words = new Uint16Array(((facts.at(-1)?.index ?? 0) >> 4) + 1);
    for (const { index } of facts) words[index >> 4] |= 1 << (index & 15);
    return `${words.join()} ${[...values.values()].join()}`;
  }

  private statesAfter(operator: Operator, before: AbstractState): AbstractState[] {
    const { facts, world, relaxer } = this.graph;
    this.budget.spend((before.facts.length + before.values.size) / 30);
    const { rule } = operator;
    const effects = rule?.consequence.effects ?? [];
    const values = this.valuesAfter(effects, before.values);
    const gives = (rule?.operators ?? [operator]).flatMap((one) => one.gives);
    const leaves = !rule || effects.some(({ kind }) => kind === 'movePlayer');
    const deleted = this.surelyChanged(rule);
    const stays =
      rule?.room === undefined ? before.facts.filter(({ isDestination }) => isDestination) : [facts.in(rule.room)];
    const isExact = ({ meaning }: Fact): boolean => meaning.kind === 'value' && this.tracked.has(meaning.variable);
    const after = [
      ...[...before.facts.filter((fact) => this.survives(fact, deleted)), ...gives].filter((fact) => !isExact(fact)),
      ...[...values].flatMap(([variable, value]) =>
        facts
          .rangesOf(variable)
          .filter(({ meaning }) => meaning.kind === 'value' && value >= meaning.least && value <= meaning.most),
      ),
      ...(leaves ? [] : stays),
      // A rule may make a companion follow and then move the player, all at once.
      ...(rule && gives.some(({ isDestination }) => isDestination)
        ? world.companions.map((one) => relaxer.places.portable(one))
        : []),
    ];
    // A container can carry more than the bag does.
    const isFinal = leaves && world.holders.length === 0 && !this.rooms.canReturn(after, before.facts);
    return (isFinal ? this.bagfuls(after) : [after]).map((some) => ({ facts: some, values }));
  }

  private valuesAfter(
    effects: readonly Effect[],
    before: ReadonlyMap<Variable, number>,
  ): ReadonlyMap<Variable, number> {
    const values = new Map(before);
    for (const effect of effects) {
      const [value, other] = variablesOf(effect).map((variable) => values.get(variable));
      if (value === undefined) continue;
      if (effect.kind === 'assign') values.set(effect.variable, effect.value);
      if (effect.kind === 'add') values.set(effect.variable, effect.variable.clamp(value + effect.amount));
      if (effect.kind === 'transfer' && other !== undefined) {
        const amount = effect.amountFor(value, other);
        values.set(effect.from, value - amount).set(effect.to, other + amount);
      }
    }
    return values;
  }

  /** The variables and entities whose old facts a rule is sure to end. A holder may refuse to go inside another. */
  private surelyChanged(rule: GroundedRule | undefined): Set<Variable | Entity> {
    const { world } = this.graph;
    const changed = (rule?.consequence.effects ?? []).flatMap((effect): (Variable | Entity)[] => {
      if (effect.kind === 'assign') return [effect.variable];
      if (effect.kind !== 'moveEntity' || effect.from !== undefined) return [];
      return isHolder(effect.entity) && world.holder(effect.to) ? [] : [effect.entity];
    });
    return new Set(changed);
  }

  /** What follows from other facts is deleted too, and derived afresh. */
  private survives({ meaning }: Fact, changed: ReadonlySet<Variable | Entity>): boolean {
    switch (meaning.kind) {
      case 'always':
        return true;
      case 'value':
        return !changed.has(meaning.variable);
      case 'at':
      case 'away':
      case 'portable':
        return !changed.has(meaning.entity);
      // A follower's own rule on entering may be still to come in this turn.
      case 'arrived':
        return meaning.entity instanceof Companion;
      default:
        return false;
    }
  }

  /** Past a point of no return the player has one bagful, and the rest is left behind, where only a thief can fetch it. */
  private bagfuls(after: readonly Fact[]): (readonly Fact[])[] {
    const { world, relaxer } = this.graph;
    const isWanted = (fact: Fact): boolean => isItem(fact.luggage) && this.relevant.has(fact);
    const things = [...new Set(after.filter(isWanted))].flatMap(({ luggage }) => luggage ?? []);
    let choices: Entity[][] = [[]];
    for (const [index, thing] of things.entries()) {
      const canSpare = (taken: Entity[]): boolean => taken.length + things.length - index > world.bagHolds;
      const taking = choices.filter((taken) => taken.length < world.bagHolds).map((taken) => [...taken, thing]);
      choices = [...taking, ...choices.filter(canSpare)];
      if (choices.length > MOST_BAGFULS) return [after];
    }
    this.budget.spend((choices.length * after.length) / 500);
    return choices.map((taken) => {
      const left = things.filter((thing) => !taken.includes(thing));
      const gone = new Set(left.flatMap((thing) => [relaxer.places.at(thing, BAG), relaxer.places.portable(thing)]));
      return after.filter((fact) => !gone.has(fact));
    });
  }
}

/** The variables that an effect writes. */
export function variablesOf(effect: Effect): Variable[] {
  if (effect.kind === 'transfer') return [effect.from, effect.to];
  return 'variable' in effect ? [effect.variable] : [];
}
