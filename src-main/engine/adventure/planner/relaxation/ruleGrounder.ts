import { append } from '../../../core/lists';
import type { Exit } from '../../model/exit';
import { Entity } from '../../model/noun';
import type { Access } from '../../model/scene';
import { HERE, OUTSIDE, PLAYER } from '../../model/state';
import type { Thing } from '../../model/thing';
import type { Consequence } from '../../rules/consequence';
import type { Rule } from '../../rules/rule';
import { Rulebook, type AnyRuleEntry, type RuleEntry } from '../../rules/rulebook';
import { OPERATOR_VERBS } from '../../rules/stockOperators';
import type { CommandTrigger, Slot, Trigger } from '../../rules/trigger';
import type { Fact } from './fact';
import { GroundedRule, isEventful } from './groundedRule';
import { nearestRivals, type Relaxer } from './relaxer';

const MOST_TWINS = 8;

/** One outcome of the choice between rules that answer to the same thing. */
interface Branch {
  readonly consequence: Consequence | undefined;
  readonly needs: readonly Fact[];
}

/** Made once for a list of rivals, so that a long list does not cost its square. */
interface RivalIndex {
  readonly rivals: readonly AnyRuleEntry[];
  readonly positions: ReadonlyMap<number, number>;
  /** The first with an `otherwise`. */
  readonly fallback: AnyRuleEntry | undefined;
}

/** What sets a rule off, as facts. */
interface Occasion {
  /** What the player has to be near, which may tie the rule to some rooms. */
  readonly nearby?: readonly Entity[];
  /** The rules that are tried with it, itself included, in the author's order. */
  readonly rivals: readonly AnyRuleEntry[];
  readonly needs: (room: string | undefined) => Fact[];
}

/** Turns a world's rules into operators. Each asks for no more than the engine does, and gives no less. */
export class RuleGrounder {
  readonly rules: GroundedRule[] = [];
  private readonly twins = new Map<Consequence, GroundedRule[]>();
  /** For each group of triggers, the order of the first particular rule that has an `otherwise`. */
  private readonly firstFallbacks = new Map<string, number>();
  private latestIndex: RivalIndex | undefined;
  private readonly rivals = new Map<string, readonly RuleEntry[]>();

  constructor(
    private readonly relaxer: Relaxer,
    /** Whether to take in the rules that only talk, which no plan needs. */
    private readonly withRemarks: boolean,
  ) {
    for (const { rule, trigger, order } of relaxer.rulebook.entries.toReversed()) {
      if (rule.otherwise && !trigger.hasWildcard) this.firstFallbacks.set(groupOf(trigger), order);
    }
  }

  connectAll(): void {
    const { facts, places, world, rulebook } = this.relaxer;
    for (const entry of rulebook.entries) {
      const occasion = this.matters(entry.rule) ? this.occasionOf(entry) : undefined;
      if (occasion) this.connectAnywhere(entry, occasion);
    }
    for (const { id: room, exits } of world.rooms) {
      this.connectArrival(PLAYER, room, () => [facts.entered(room)], room);
      this.connectStaying(room);
      for (const exit of exits) {
        if (exit.leadsOutside) this.connectArrival(PLAYER, OUTSIDE, () => this.relaxer.walking(exit), room, exit);
      }
      for (const companion of world.companions) {
        if (rulebook.forArrival(companion.id, room).length === 0) continue;
        // By the time that these fire, the player's own rule on entering may have taken the player elsewhere.
        facts.connect([facts.entered(room), places.portable(companion)], [places.arrived(companion, room)]);
        this.connectArrival(companion.id, room, () => [places.arrived(companion, room)]);
      }
    }
    for (const roamer of world.roamers) {
      for (const room of new Set(roamer.route))
        this.connectArrival(roamer.id, room, () => [places.arrived(roamer, room)]);
    }
  }

  /** @returns nothing for an arrival, which has an occasion for each room */
  private occasionOf(entry: AnyRuleEntry): Occasion | undefined {
    const { facts, rulebook } = this.relaxer;
    const { trigger, rule } = entry;
    switch (trigger.kind) {
      case 'command':
        return this.commandOccasion(
          trigger,
          this.rivalsOf(trigger, 'instead'),
          rule.hasEffects ? trigger.held() : undefined,
        );
      case 'after':
        return this.afterOccasion(trigger.command, entry.order);
      case 'topic':
        return {
          nearby: [trigger.speaker],
          rivals: [entry],
          needs: (room) => [this.atHand(trigger.speaker, 'reach', room)],
        };
      case 'fuse':
        return {
          rivals: rulebook.forFuse(trigger.fuse),
          needs: () => [facts.value(trigger.fuse, 1, trigger.fuse.domain.most)],
        };
      case 'anyCommand':
      case 'everyTurn':
        return { rivals: [entry], needs: () => [] };
      case 'arrival':
        return undefined;
    }
  }

  /** @param held what the engine makes sure is carried before it fires the rule */
  private commandOccasion(trigger: CommandTrigger, rivals: readonly RuleEntry[], held?: Thing): Occasion {
    const { verb, noun, second } = trigger;
    const nearby = verb.isFarReaching ? [] : [noun, second].filter((slot) => slot instanceof Entity);
    const access = verb.needsOnlySight ? 'sight' : 'reach';
    const needs = (room: string | undefined): Fact[] =>
      nearby.map((entity) =>
        entity === held
          ? this.relaxer.places.carried(entity, true)
          : this.atHand(entity, access, room, nearby.length > 1),
      );
    return { nearby, rivals, needs };
  }

  private afterOccasion(trigger: CommandTrigger, order: number): Occasion {
    const { facts, world } = this.relaxer;
    const rivals = this.rivalsOf(trigger, 'after');
    const verb = OPERATOR_VERBS.find((id) => id === trigger.verb.id);
    if (!verb) return this.commandOccasion(trigger, rivals);
    const nearby = [trigger.noun, trigger.second].filter((slot) => slot instanceof Entity);
    const done = facts.fact(`done ${order}`, { kind: 'done' });
    const choices = (slot: Slot, all: readonly Thing[]): readonly Thing[] =>
      slot instanceof Entity ? all.filter((one) => one === slot) : all;
    for (const thing of choices(trigger.noun, world.things)) {
      const holders = verb === 'put' ? choices(trigger.second, world.holders) : [undefined];
      for (const holder of holders) this.relaxer.connectStock(verb, thing, holder, done);
    }
    return { nearby, rivals, needs: () => [done] };
  }

  private atHand(entity: Entity, access: Access, room: string | undefined, isOneOfTwo = false): Fact {
    const { places } = this.relaxer;
    if (room !== undefined) return places.within(entity, room, access);
    return isOneOfTwo ? places.brought(entity, access) : places.related(entity, access);
  }

  /** A rival that matches only some of a trigger's commands can be avoided, so it is left out. */
  private rivalsOf(trigger: CommandTrigger, when: 'instead' | 'after'): readonly RuleEntry[] {
    const { verb, noun, second, words } = trigger;
    const all = this.relaxer.rulebook.forVerb(verb.id, when);
    const slots = [noun, second].map((slot) => (slot instanceof Entity ? slot.index : slot));
    const name = `${when} ${verb.id} ${slots[0]} ${slots[1]} ${words && `/${words.join()}`}`;
    const known = this.rivals.get(name);
    if (known) return known;
    this.relaxer.facts.spend(all.length / 20);
    const rivals = all.filter((rival) => rival.trigger.covers(trigger));
    this.rivals.set(name, rivals);
    return rivals;
  }

  private connectAnywhere(entry: AnyRuleEntry, { nearby = [], rivals, needs }: Occasion): void {
    const { facts } = this.relaxer;
    for (const room of this.roomsFor(entry.rule, nearby)) {
      const occasion = [...(room === undefined ? [] : [facts.in(room)]), ...needs(room)];
      for (const branch of this.branchesOf(entry, rivals, room)) this.connect(entry, branch, occasion, room);
    }
  }

  private connectArrival(who: string, entered: string, occasion: () => Fact[], room?: string, wayOut?: Exit): void {
    const rivals = this.relaxer.rulebook.forArrival(who, entered);
    for (const entry of rivals) {
      if (!this.matters(entry.rule)) continue;
      for (const branch of this.branchesOf(entry, rivals, room)) this.connect(entry, branch, occasion(), room, wayOut);
    }
  }

  /** The ways in which a player can enter a guarded room and stay. */
  private connectStaying(room: string): void {
    const { facts, conditions, rulebook, guardedRooms } = this.relaxer;
    if (!guardedRooms.has(room)) return;
    const rivals = rulebook.forArrival(PLAYER, room);
    const branches = rivals.flatMap((entry) => this.branchesOf(entry, rivals, room));
    if (!rivals.some(({ rule }) => rule.otherwise)) {
      branches.push({
        consequence: undefined,
        needs: rivals.map(({ rule }) => conditions.failing(rule.needs, [], room)),
      });
    }
    for (const { consequence, needs } of branches) {
      if (!this.relaxer.turnsAway(consequence, room)) facts.connect([facts.entered(room), ...needs], [facts.in(room)]);
    }
  }

  /** What must be true for Rulebook.choose to pick a rule from its rivals, and for it to fall back on its `otherwise`. */
  private branchesOf(entry: AnyRuleEntry, rivals: readonly AnyRuleEntry[], room?: string): Branch[] {
    const { conditions } = this.relaxer;
    const { rule, order } = entry;
    const { fallback, positions } = this.indexOf(rivals);
    if (fallback && fallback.order < order && Rulebook.outranks(fallback, entry)) return [];
    // A wildcard need not fail if an earlier `otherwise` may have outranked it, even one that is no rival here.
    const canBeOutranked = (rival: AnyRuleEntry): boolean =>
      rival.trigger.hasWildcard && rival.order > (this.firstFallbacks.get(groupOf(entry.trigger)) ?? Infinity);
    const failing = (end: number, given: readonly Fact[]): Fact[] =>
      nearestRivals(rivals, end)
        .filter((rival) => rival.order === order || !canBeOutranked(rival))
        .map((rival) => conditions.failing(rival.rule.needs, given, room));
    const met = conditions.meeting(rule.needs, room);
    const main = { consequence: rule.consequence, needs: [...met, ...failing(positions.get(order) ?? 0, met)] };
    return fallback?.order === order
      ? [main, { consequence: rule.otherwise, needs: failing(rivals.length, []) }]
      : [main];
  }

  private indexOf(rivals: readonly AnyRuleEntry[]): RivalIndex {
    if (this.latestIndex?.rivals !== rivals) {
      this.relaxer.facts.spend(rivals.length);
      const positions = new Map(rivals.map(({ order }, at) => [order, at]));
      this.latestIndex = { rivals, positions, fallback: rivals.find(({ rule }) => rule.otherwise) };
    }
    return this.latestIndex;
  }

  /** The rooms in which a rule can fire. One that is undefined stands for anywhere. */
  private roomsFor({ needs, otherwise }: Rule, nearby: readonly Entity[]): readonly (string | undefined)[] {
    const { locations, world } = this.relaxer;
    const limits = nearby.map((entity) => locations.roomsOf(entity));
    for (const condition of otherwise ? [] : needs.conditions) {
      if (condition.kind === 'inRoom') limits.push(condition.rooms);
      const entity = condition.kind === 'atPlace' && condition.place === HERE ? world.entity(condition.id) : undefined;
      if (entity) limits.push(locations.roomsOf(entity));
    }
    const [first, ...others] = limits.filter((rooms) => rooms !== undefined);
    return first?.filter((room) => others.every((rooms) => rooms.includes(room))) ?? [undefined];
  }

  private connect(
    { rule, trigger }: AnyRuleEntry,
    branch: Branch,
    occasion: Fact[],
    room?: string,
    wayOut?: Exit,
  ): void {
    const { facts } = this.relaxer;
    const { consequence } = branch;
    const needs = [...occasion, ...branch.needs];
    if (!consequence || !(this.withRemarks || isEventful(consequence)) || needs.includes(facts.never)) return;
    // A rule's synonyms mostly have the very same needs, and then share one operator.
    const isTwin = (other: GroundedRule): boolean =>
      other.triggers[0].kind === trigger.kind &&
      other.wayOut === wayOut &&
      needs.every((fact) => fact === facts.always || other.operators[0].needs.includes(fact)) &&
      other.operators[0].needs.every((fact) => fact === facts.always || needs.includes(fact));
    const twin = rule.triggers.length > 1 ? this.twins.get(consequence)?.slice(-MOST_TWINS).find(isTwin) : undefined;
    if (twin) return void twin.triggers.push(trigger);

    const grounded = new GroundedRule(rule, consequence, trigger, room, wayOut);
    const operator = facts.connect(needs, [], { kind: 'rule', rule: grounded });
    if (!operator) return;
    append(this.twins, consequence, grounded);
    this.rules.push(grounded);
    grounded.operators.push(operator);
    this.relaxer.addEffects(operator, consequence.effects, room);
  }

  private matters({ consequence, otherwise }: Rule): boolean {
    return this.withRemarks || isEventful(consequence) || (otherwise !== undefined && isEventful(otherwise));
  }
}

/** Triggers can be tried together only if they are in one group. */
function groupOf(trigger: Trigger): string {
  if (trigger.kind === 'after') return `after ${trigger.command.verb.id}`;
  return trigger.kind === 'command' ? `instead ${trigger.verb.id}` : trigger.kind;
}
