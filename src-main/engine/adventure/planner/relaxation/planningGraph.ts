import type { Companion } from '../../model/characters';
import type { Exit } from '../../model/exit';
import type { Roamer } from '../../model/roamer';
import type { Scene } from '../../model/scene';
import { BAG, type AdventureState } from '../../model/state';
import type { Thing } from '../../model/thing';
import type { World } from '../../model/world';
import type { Rulebook } from '../../rules/rulebook';
import { hasOperator, OPERATOR_VERBS } from '../../rules/stockOperators';
import type { Fact, Operator } from './fact';
import type { FactTable } from './factTable';
import type { GroundedRule } from './groundedRule';
import type { RelaxedReachability } from './reachability';
import { Relaxer } from './relaxer';
import { RuleGrounder } from './ruleGrounder';

const SHARED = new WeakMap<Rulebook, RelaxedPlanningGraph>();

/**
 * The delete relaxation of a world, from a given state on: nothing that was once true stops being true, so a key that
 * is used is still in hand, a variable has every value that it has had, and a bag is never full.
 *
 * Whatever the engine can do has an operator here that needs no more and gives no less. So all that is ever true in a
 * real game can be reached on the graph, and what cannot be reached on it can never happen. The converse is false,
 * which is why a relaxed plan only guides a search by the real rules.
 */
export class RelaxedPlanningGraph {
  readonly world: World;
  readonly relaxer: Relaxer;
  readonly facts: FactTable;
  readonly rules: readonly GroundedRule[];
  readonly ruleOperators: readonly Operator[];
  private readonly rollBack: () => void;
  /** A subgoal's search begins by asking what its parent has just asked. */
  latestWithoutRules: { readonly scene: Scene; readonly reach: RelaxedReachability } | undefined;

  /** @throws GraphTooLarge */
  constructor(
    readonly rulebook: Rulebook,
    state: AdventureState,
    { withRemarks = false } = {},
  ) {
    const { world } = rulebook;
    this.world = world;
    this.relaxer = new Relaxer(rulebook, state);
    this.facts = this.relaxer.facts;
    this.relaxer.places.cover(state);
    for (const room of world.rooms) for (const exit of room.exits) if (!exit.leadsOutside) this.connectExit(exit);
    for (const thing of world.things) this.connectThing(thing);
    for (const companion of world.companions) this.connectCompanion(companion);
    for (const roamer of world.roamers) this.connectRoamer(roamer);
    for (const fuse of world.variables.ofKind('fuse')) {
      const runningOut = this.facts.connect([this.facts.value(fuse, 1, fuse.domain.most)], [], { kind: 'wait' });
      if (runningOut) this.facts.assign(runningOut, fuse, 0);
    }
    const grounder = new RuleGrounder(this.relaxer, withRemarks);
    grounder.connectAll();
    this.rules = grounder.rules;
    this.ruleOperators = this.rules.flatMap(({ operators }) => operators);
    this.rollBack = this.facts.checkpoint();
  }

  /**
   * A graph for a state. That for the start of the game serves every state that play can lead to, so it is made once.
   * What the last search added to it is taken away, so that no answer depends on what was asked before.
   * @throws GraphTooLarge
   */
  static shared(rulebook: Rulebook, state: AdventureState): RelaxedPlanningGraph {
    const graph = SHARED.get(rulebook) ?? new RelaxedPlanningGraph(rulebook, rulebook.world.startingState());
    SHARED.set(rulebook, graph);
    graph.rollBack();
    graph.latestWithoutRules = undefined;
    return graph.relaxer.locations.allows(state) ? graph : new RelaxedPlanningGraph(rulebook, state);
  }

  /** @throws GraphTooLarge */
  truthsIn(scene: Scene): Fact[] {
    this.relaxer.places.cover(scene.state);
    return this.facts.testable.filter((fact) => fact.holds(scene));
  }

  private connectExit(exit: Exit): void {
    const { facts, relaxer } = this;
    const gives = relaxer.guardedRooms.has(exit.to)
      ? [facts.entered(exit.to)]
      : [facts.entered(exit.to), facts.in(exit.to)];
    facts.connect(relaxer.walking(exit), gives, { kind: 'walk', exit });
  }

  /** DROP and PUT would need an operator for each place, so PlaceFacts adds them for the places that matter. */
  private connectThing(thing: Thing): void {
    const { facts, relaxer } = this;
    for (const verb of OPERATOR_VERBS) {
      if (verb !== 'drop' && verb !== 'put' && hasOperator(verb, thing)) relaxer.connectStock(verb, thing);
    }
    const { aboard } = thing.properties;
    if (aboard) facts.connect([facts.value(aboard, 1, 1)], [relaxer.places.portable(thing)]);
  }

  private connectCompanion(companion: Companion): void {
    const { places, conditions } = this.relaxer;
    this.facts.connect(
      [places.related(companion, 'near'), conditions.of(companion.follows, true)],
      [places.portable(companion)],
    );
  }

  /** What Roaming does, but for the timing and for the roamer's hands being full. */
  private connectRoamer(roamer: Roamer): void {
    const { facts } = this;
    const { places } = this.relaxer;
    const { route, beatenFlag, lair } = roamer;
    const roaming = beatenFlag ? facts.value(beatenFlag, 0, 0) : facts.always;
    for (const [step, from] of route.entries()) {
      const to = route[(step + 1) % route.length];
      if (to !== from)
        this.relaxer.connectRoaming([places.at(roamer, from), roaming], roamer, to, places.arrived(roamer, to));
    }
    for (const thing of roamer.steals) {
      const loot = places.at(thing, roamer.id);
      for (const room of new Set(route)) {
        const meeting = facts.either([places.at(thing, room), facts.allOf([facts.in(room), places.at(thing, BAG)])]);
        if (room !== lair) this.relaxer.connectRoaming([places.at(roamer, room), meeting, roaming], thing, roamer.id);
      }
      this.relaxer.connectRoaming([loot, places.portable(roamer)], thing, undefined);
    }
  }
}
