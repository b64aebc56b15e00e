import { append } from '../../../core/lists';
import { listOf } from '../../../core/text/english';
import { Character, Companion } from '../../model/characters';
import { type Condition, ValueIn } from '../../model/condition';
import type { Exit } from '../../model/exit';
import { Entity } from '../../model/noun';
import { Roamer } from '../../model/roamer';
import { Scene } from '../../model/scene';
import { ANYTHING, NOWHERE, OUTSIDE, type AdventureState, type Place } from '../../model/state';
import { isHolder, Thing } from '../../model/thing';
import type { World } from '../../model/world';
import type { Consequence } from '../../rules/consequence';
import type { Effect } from '../../rules/effect';
import type { Rule } from '../../rules/rule';
import type { Rulebook } from '../../rules/rulebook';
import type { ArrivalTrigger, CommandTrigger, Slot, Trigger } from '../../rules/trigger';
import type { Fact } from '../relaxation/fact';
import { RelaxedPlanningGraph } from '../relaxation/planningGraph';
import { RelaxedReachability } from '../relaxation/reachability';
import { budgetFor } from '../search/budgetFor';
import type { Fault } from './audit';
import { describeCondition } from './describing';

/** The rooms, entities and rules that the relaxation cannot reach, and that so can never come into any game. */
export class Unreachables {
  private readonly world: World;
  private readonly start: Scene;
  private readonly graph: RelaxedPlanningGraph;
  private readonly reach: RelaxedReachability;
  private readonly possible: ReadonlySet<Consequence>;
  /** The relaxation stops at an ending, but a player still sees what its rule brings about. */
  private readonly finalEffects: readonly Effect[];
  private readonly unlockings = new Map<Thing, Condition>();
  /** The fact for each of those and each condition of a rule or an exit, and for its opposite. */
  private readonly meanings = new Map<Condition, readonly [met: Fact, unmet: Fact]>();

  constructor(
    private readonly rulebook: Rulebook,
    start: AdventureState,
  ) {
    this.world = rulebook.world;
    this.start = new Scene(this.world, start);
    this.graph = new RelaxedPlanningGraph(rulebook, start, { withRemarks: true });
    // A fact has to be made before the pass that reaches it.
    const { conditions, places } = this.graph.relaxer;
    for (const thing of this.world.things) {
      const { locked } = thing.properties;
      if (locked) this.unlockings.set(thing, ValueIn.unset(locked));
    }
    const needy = [...rulebook.rules, ...this.world.rooms.flatMap(({ exits }) => exits)];
    for (const condition of [...needy.flatMap(({ needs }) => needs.conditions), ...this.unlockings.values()]) {
      this.meanings.set(condition, [conditions.of(condition, true), conditions.of(condition, false)]);
    }
    for (const entity of this.world.entities) places.related(entity, 'present');
    for (const entity of this.world.entities) places.related(entity, 'sight');
    this.reach = RelaxedReachability.from(this.graph, this.start, budgetFor(rulebook));
    const firing = this.graph.rules.filter(({ operators }) => this.reach.costOfAll(operators[0].needs) < Infinity);
    this.possible = new Set(firing.map(({ consequence }) => consequence));
    this.finalEffects = [...this.possible].flatMap(({ ending, effects }) => (ending ? effects : []));
  }

  faults(): Fault[] {
    const { rooms, entities } = this.world;
    // A rule on a kind is many rules, and is idle only if they all are.
    const byLine = new Map<number, Rule[]>();
    for (const rule of this.rulebook.rules) append(byLine, rule.line, rule);
    const faultsAt = (rules: readonly Rule[]): string[] => {
      const isKind = rules.length > 1 && rules.some(({ isExpansion }) => isExpansion);
      const faults = rules.map((rule) => this.faultOf(rule));
      return (isKind ? (faults.every(Boolean) ? faults.slice(0, 1) : []) : faults).filter(
        (fault) => fault !== undefined,
      );
    };
    const beyond = this.roomsBeyondObstacles();
    return [
      ...rooms
        .filter(({ id }) => !this.canEnter(id))
        .map(({ id, line }): Fault => ({
          line,
          code: 'unreachable',
          message: `Room "${id}" can never be reached: ${this.whyShut(id)}.`,
          isSecondary: beyond.has(id),
        })),
      ...entities
        .filter((entity) => !this.canMeet(entity))
        .map((entity): Fault => ({
          line: entity.line,
          code: 'unreachable',
          message: `"${entity.id}" can never be reached: ${this.whyFar(entity)}.`,
          isSecondary: this.isPlaceOutOfReach(entity),
        })),
      ...[...byLine].flatMap(([line, rules]) => {
        const isSecondary = rules.every(({ triggers }) => triggers.every((one) => this.namesOutOfReach(one)));
        return faultsAt(rules).map((message): Fault => ({ line, code: 'idle-rule', message, isSecondary }));
      }),
    ];
  }

  /** Those that are out of reach only because another is, which a shut exit or the lack of any exit explains. */
  private roomsBeyondObstacles(): Set<string> {
    const { rooms } = this.world;
    const entrances = new Map<string, Exit[]>();
    for (const exit of rooms.flatMap(({ exits }) => exits)) append(entrances, exit.to, exit);
    const explained = rooms
      .map(({ id }) => id)
      .filter((id) => !this.canEnter(id) && (entrances.get(id)?.some(({ from }) => this.canEnter(from)) ?? true));
    const all = new Set(explained);
    for (const id of all) {
      for (const { to } of this.world.room(id).exits) if (to !== OUTSIDE && !this.canEnter(to)) all.add(to);
    }
    for (const id of explained) all.delete(id);
    return all;
  }

  private isPlaceOutOfReach(entity: Entity): boolean {
    const place = entity.placeIn(this.start.state);
    const holder = this.world.holder(place);
    if (entity instanceof Thing && entity.traits.doorOf) return entity.traits.doorOf.length > 0;
    return holder ? !this.canMeet(holder) : this.world.hasRoom(place) && !this.canEnter(place);
  }

  private namesOutOfReach(trigger: Trigger): boolean {
    if (trigger.kind === 'arrival') return this.world.hasRoom(trigger.room) && !this.canEnter(trigger.room);
    if (trigger.kind === 'after') return this.namesOutOfReach(trigger.command);
    return (trigger.kind === 'command' || trigger.kind === 'topic') && this.obstacleTo(trigger) !== undefined;
  }

  private canEnter(room: string): boolean {
    if (room === this.start.state.room) return true;
    const { facts } = this.graph;
    const isLastStop = this.finalEffects.some((effect) => effect.kind === 'movePlayer' && effect.room === room);
    return isLastStop || [facts.in(room), facts.entered(room)].some((fact) => this.reach.reaches(fact));
  }

  private canMeet(entity: Entity): boolean {
    const { places } = this.graph.relaxer;
    const isBrought = this.finalEffects.some(
      (effect) => effect.kind === 'moveEntity' && effect.entity === entity && effect.to !== NOWHERE,
    );
    if (isBrought || this.reach.reaches(places.related(entity, 'sight'))) return true;
    // It is seen in passing in a room that the player cannot stay in.
    const isLitAt = (place: Place | undefined): boolean =>
      place !== undefined && this.world.hasRoom(place) && !this.world.room(place).dark;
    const home = this.start.outermostPlace(entity, 'sight');
    const isGlimpsed = !this.world.hasDarkness && this.reach.reaches(places.related(entity, 'present'));
    return isGlimpsed || (isLitAt(home) && this.canEnter(home ?? NOWHERE));
  }

  private whyShut(room: string): string {
    const exits = this.world.rooms.flatMap((from) => from.exits.filter(({ to }) => to === room));
    const shut = exits.find(({ from }) => this.canEnter(from));
    if (shut)
      return `the player can never go ${shut.direction} from "${shut.from}" (line ${shut.line})${this.whyBarred(shut)}`;
    return exits.length > 0 ? 'it is joined only to rooms that are cut off too' : 'no exit leads to it';
  }

  private whyBarred(exit: Exit): string {
    const door = exit.doorIn(this.world);
    const unmet = exit.needs.conditions.find((condition) => !this.canBe(condition, true));
    return unmet ? `, because it is never true that ${describeCondition(unmet)}` : door ? this.whyLocked(door) : '';
  }

  private whyLocked(thing: Thing): string {
    const unlocking = this.unlockings.get(thing);
    if (!unlocking || this.canBe(unlocking, true)) return '';
    const key = thing.traits.key === undefined ? undefined : this.world.thing(thing.traits.key);
    const start = `, because "${thing.id}" is locked`;
    if (!key) return `${start}, and has no key and no rule that can unlock it`;
    const place = key.placeIn(this.start.state);
    const where = place === NOWHERE ? 'nowhere' : `${this.world.character(place) ? 'with' : 'in'} "${place}"`;
    return `${start}, and the player can never get its key, "${key.id}", which starts ${where}`;
  }

  private whyFar(entity: Entity): string {
    const place = entity.placeIn(this.start.state);
    const holder = this.world.holder(place);
    if (entity instanceof Thing && entity.traits.doorOf) return 'it stands in no exit that the player can come to';
    if (place === NOWHERE) return 'it starts nowhere, and no rule that can ever apply brings it within reach';
    if (isHolder(holder) && this.canMeet(holder))
      return `it starts in "${place}", which can never be opened${this.whyLocked(holder)}`;
    if (!holder && this.canEnter(place)) return `it starts in "${place}", which can never be lit`;
    return `it starts ${holder instanceof Character ? 'with' : 'in'} "${place}", which is out of reach`;
  }

  private faultOf(rule: Rule): string | undefined {
    const [fires, fallsBack] = [rule.consequence, rule.otherwise].map((branch) => branch && this.possible.has(branch));
    if (fires) return fallsBack === false ? 'The "otherwise" of this rule can never happen.' : undefined;
    const idle = rule.triggers[0]?.kind === 'topic' ? 'This topic can never come up' : 'This rule can never fire';
    return `${fallsBack ? 'Only the "otherwise" of this rule can ever happen' : idle}: ${this.whyIdle(rule)}.`;
  }

  private whyIdle(rule: Rule): string {
    const obstacles = rule.triggers.map((trigger) => this.obstacleTo(trigger));
    if (obstacles[0] && obstacles.every(Boolean)) return obstacles[0];
    const unmet = rule.needs.conditions.filter((condition) => !this.canBe(condition, true));
    if (unmet.length > 0)
      return `it is never true that ${listOf(
        unmet.map((one) => describeCondition(one)),
        'or',
      )}`;
    if (this.graph.relaxer.conditions.meeting(rule.needs).includes(this.graph.facts.never))
      return 'its needs cannot all hold at once';
    this.graph.facts.spend(this.rulebook.rules.length / 20);
    const shadow = this.rulebook.rules.find((other) => other === rule || this.answersFirst(other, rule));
    if (shadow && shadow !== rule)
      return `the rule on line ${shadow.line} comes first, and the first that applies wins`;
    return 'its needs never hold at a time when it could be set off';
  }

  private obstacleTo(trigger: Trigger): string | undefined {
    const outOfReach = (...slots: Slot[]): string | undefined => {
      const far = slots.find((slot) => slot instanceof Entity && !this.canMeet(slot));
      return far instanceof Entity ? `"${far.id}" can never be reached` : undefined;
    };
    switch (trigger.kind) {
      case 'command':
        return outOfReach(trigger.noun, trigger.second);
      case 'after':
        return this.obstacleTo(trigger.command) ?? this.takenOver(trigger.command);
      case 'topic':
        return outOfReach(trigger.speaker);
      case 'fuse': {
        const running = this.graph.facts.value(trigger.fuse, 1, trigger.fuse.domain.most);
        return this.reach.reaches(running) ? undefined : `no rule that can ever apply starts "${trigger.fuse.id}"`;
      }
      case 'arrival':
        return this.obstacleToArrival(trigger);
      case 'anyCommand':
      case 'everyTurn':
        return undefined;
    }
  }

  private takenOver(trigger: CommandTrigger): string | undefined {
    const entries = this.rulebook.matchingEither(trigger.command());
    const rival = entries.find(({ rule }) => rule.otherwise || rule.needs.conditions.length === 0);
    return rival && `the rule on line ${rival.rule.line} always takes the place of the action that it comes after`;
  }

  private obstacleToArrival({ who, room }: ArrivalTrigger): string | undefined {
    const walker = this.world.character(who);
    const staysOut =
      walker instanceof Roamer ? room !== ANYTHING && !walker.route.includes(room) : !(walker instanceof Companion);
    if (walker) return staysOut ? `"${who}" never walks into ${room === ANYTHING ? 'a room' : `"${room}"`}` : undefined;
    if (room === OUTSIDE) {
      return this.world.rooms.some(({ exits }) => exits.some(({ leadsOutside }) => leadsOutside))
        ? undefined
        : 'no exit leads outside';
    }
    const isShut = this.world.hasRoom(room) && !this.reach.reaches(this.graph.facts.entered(room));
    return isShut ? `the player never walks into "${room}"` : undefined;
  }

  private canBe(condition: Condition, isMet: boolean): boolean {
    const fact = this.meanings.get(condition)?.[isMet ? 0 : 1];
    return !fact || condition.holds(this.start) === isMet || this.reach.reaches(fact);
  }

  /** Whether an earlier rule answers to the same thing and asks for nothing more. */
  private answersFirst(earlier: Rule, rule: Rule): boolean {
    const covers = (first: Trigger, second: Trigger): boolean => {
      if (first.kind === 'after' && second.kind === 'after') return covers(first.command, second.command);
      if (first.kind === 'command' && second.kind === 'command')
        return first.verb === second.verb && first.covers(second);
      if (first.kind === 'fuse' && second.kind === 'fuse') return first.fuse === second.fuse;
      return (
        first.kind === 'arrival' && second.kind === 'arrival' && first.who === second.who && first.matches(second.room)
      );
    };
    if (!earlier.triggers.some((first) => rule.triggers.some((second) => covers(first, second)))) return false;
    const needs = rule.needs.conditions.map((one) => describeCondition(one));
    return earlier.needs.conditions.every((one) => needs.includes(describeCondition(one)) || !this.canBe(one, false));
  }
}
