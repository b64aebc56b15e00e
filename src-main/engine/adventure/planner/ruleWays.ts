import { AtPlace, InRoom } from '../model/condition';
import type { Exit } from '../model/exit';
import { Entity, isItem } from '../model/noun';
import { ANYTHING, BAG, HERE, NOWHERE, OUTSIDE, PLAYER } from '../model/state';
import type { World } from '../model/world';
import type { Consequence } from '../rules/consequence';
import { MoveEntity, MovePlayer, SetFlag } from '../rules/effect';
import { ArrivalTrigger, type CommandTrigger, type Rule, type Slot } from '../rules/rule';
import type { AnyRuleEntry, Rulebook, RuleEntry } from '../rules/rulebook';
import { Deed, endingOf, isEventful } from './deed';
import type { Fact, Facts } from './facts';
import type { Haunts } from './haunts';

/** One outcome of the choice between rules that answer to the same thing. With no rule, none of them applies. */
interface Branch {
  readonly rule?: Rule;
  readonly consequence?: Consequence;
  readonly needs: readonly Fact[];
}

/** Turns a world's rules into ways. Each way asks for no more than the engine does, and gives no less. */
export class RuleWays {
  private readonly entries: RuleEntry<ArrivalTrigger>[];
  private readonly deeds = new Map<Consequence, Map<string, Deed>>();

  constructor(
    private readonly rulebook: Rulebook,
    private readonly facts: Facts,
    private readonly haunts: Haunts,
    /** Whether to take in the rules that only talk, which no plan needs. */
    private readonly withRemarks: boolean,
  ) {
    this.entries = this.rulebook.rules.flatMap((rule) =>
      rule.triggers.flatMap((trigger) => (trigger instanceof ArrivalTrigger ? { rule, trigger } : [])),
    );
  }

  connectCommands(): void {
    const { facts } = this;
    for (const entry of this.rulebook.commandEntries) {
      const { rule, trigger } = entry;
      if (![rule.consequence, rule.otherwise].some((consequence) => this.matters(consequence))) continue;
      // A rival that matches only some of this trigger's commands can be avoided, so it is left out.
      const rivals = this.rulebook.forVerb(trigger.verb.id).filter((rival) => rival.trigger.covers(trigger));
      const named = [trigger.noun, trigger.second].filter((slot) => slot instanceof Entity);
      const atHand = trigger.verb.isFarReaching ? [] : named;
      const held = this.surelyHeld(entry);
      for (const room of this.roomsFor(rule, atHand)) {
        const occasion = [
          ...(room === undefined ? [] : [facts.in(room)]),
          ...atHand.map((entity) => (entity === held ? facts.at(entity, BAG) : this.withinReach(entity, room))),
        ];
        for (const branch of this.branchesOf(entry, rivals, room)) this.connect(branch, occasion, room, trigger);
      }
    }
  }

  connectEntries(): void {
    const { facts, world } = this;
    for (const { id: room, exits } of world.rooms) {
      this.connectEntry(PLAYER, room, () => [facts.entered(room)], room);
      for (const exit of exits.filter(({ leadsOutside }) => leadsOutside)) {
        this.connectEntry(PLAYER, OUTSIDE, () => [facts.in(room), ...facts.meeting(exit.needs, room)], room, exit);
      }
      // By the time that these fire, the player's own rule on entering may have taken the player elsewhere.
      for (const one of world.companions)
        this.connectEntry(one.id, room, () => [facts.entered(room), facts.loose(one)]);
    }
    for (const one of world.roamers) {
      for (const room of new Set(one.route)) this.connectEntry(one.id, room, () => [facts.arrived(one, room)]);
    }
  }

  /** The choices of what must be true for the player to enter a room and stay. Nothing, if anyone can. */
  staying(room: string): (readonly Fact[])[] | undefined {
    const branches = this.branches(this.entriesOf(PLAYER, room), room);
    const stays = branches.filter(({ consequence }) => !consequence || !this.turnsAway(consequence, room));
    return stays.length < branches.length ? stays.map(({ needs }) => needs) : undefined;
  }

  /** What must be true for PICK to be left to the engine. */
  pickingFreely(thing: Entity): readonly Fact[] {
    const entries = this.rulebook.matching('pick', { noun: thing });
    // PICK X WITH Y picks Y up before the rules are tried, and picks X if none then applies.
    const hasTools = entries.some(({ rule }) => rule.hasEffects && rule.needs.wantedAt(BAG).length > 0);
    const none = this.branches(entries).find(({ rule }) => !rule);
    return none && hasTools ? [] : (none?.needs ?? [this.facts.never]);
  }

  private connectEntry(who: string, entered: string, occasion: () => Fact[], room?: string, wayOut?: Exit): void {
    for (const branch of this.branches(this.entriesOf(who, entered), room)) {
      if (this.matters(branch.consequence)) this.connect(branch, occasion(), room, undefined, wayOut);
    }
  }

  private entriesOf(who: string, room: string): RuleEntry<ArrivalTrigger>[] {
    return this.entries.filter(({ trigger }) => trigger.who === who && trigger.matches(room));
  }

  private branches(entries: readonly AnyRuleEntry[], room?: string): Branch[] {
    const branches = entries.flatMap((entry) => this.branchesOf(entry, entries, room));
    if (entries.some(({ rule }) => rule.otherwise)) return branches;
    return [...branches, { needs: entries.map(({ rule }) => this.facts.failing(rule.needs, [], room)) }];
  }

  /** Mirrors Rulebook.choose. `rivals` are in the author's order, and `entry` is one of them. */
  private branchesOf(entry: AnyRuleEntry, rivals: readonly AnyRuleEntry[], room?: string): Branch[] {
    const { rule, trigger } = entry;
    const own = rivals.findIndex((rival) => rival.trigger === trigger);
    const fallback = rivals.findIndex((rival) => rival.rule.otherwise);
    const isOutranked = (rival: AnyRuleEntry, at: number): boolean =>
      fallback >= 0 && at > fallback && rival.trigger.hasWildcard && !rivals[fallback].trigger.hasWildcard;
    const failing = (before: number, given: readonly Fact[]): Fact[] =>
      rivals
        .filter((rival, at) => at < before && !isOutranked(rival, at))
        .map((rival) => this.facts.failing(rival.rule.needs, given, room));
    if (isOutranked(entry, own)) return [];
    const met = this.facts.meeting(rule.needs, room);
    const main = { rule, consequence: rule.consequence, needs: [...met, ...failing(own, met)] };
    return own === fallback ? [main, { rule, consequence: rule.otherwise, needs: failing(Infinity, []) }] : [main];
  }

  /** The rooms in which a command can fire its rule. One that is undefined stands for anywhere. */
  private roomsFor({ needs, otherwise }: Rule, atHand: readonly Entity[]): readonly (string | undefined)[] {
    const limits = atHand.map((entity) => this.haunts.roomsOf(entity));
    for (const condition of otherwise ? [] : needs.conditions) {
      if (condition instanceof InRoom) limits.push([...condition.rooms]);
      const isHere = condition instanceof AtPlace && condition.wanted && condition.place === HERE;
      const entity = isHere ? this.world.entity(condition.entity) : undefined;
      if (entity) limits.push(this.haunts.roomsOf(entity));
    }
    const [first, ...others] = limits.filter((rooms) => rooms !== undefined);
    return first?.filter((room) => others.every((rooms) => rooms.includes(room))) ?? [undefined];
  }

  /** The engine picks up what a command needs in hand, but it may be lost again while a second thing is picked up. */
  private surelyHeld({ rule, trigger }: RuleEntry): Entity | undefined {
    const held = rule.hasEffects ? trigger.held() : undefined;
    if (!held) return undefined;
    const isRival = (slot: Slot): boolean => slot === ANYTHING || (slot !== held && isItem(slot));
    const entries = trigger.second ? [] : this.rulebook.forVerb(trigger.verb.id);
    const hasTools = entries.some(
      (entry) => entry.trigger.covers(trigger) && entry.rule.needs.wantedAt(BAG).some((id) => id !== held.id),
    );
    return hasTools || isRival(trigger.noun) || isRival(trigger.second) ? undefined : held;
  }

  /** Mirrors Scene.canReach. */
  private withinReach(entity: Entity, room: string | undefined): Fact {
    const { facts } = this;
    const here = (one: Entity): Fact => (room === undefined ? facts.near(one) : facts.at(one, room));
    const holders = this.haunts.of(entity).flatMap((place) => this.world.character(place) ?? []);
    const held = holders.map((holder) => facts.both(facts.at(entity, holder.id), here(holder)));
    return facts.either([here(entity), ...(this.haunts.roomsOf(entity) ? [] : [facts.at(entity, BAG)]), ...held]);
  }

  private connect(branch: Branch, occasion: Fact[], room?: string, trigger?: CommandTrigger, wayOut?: Exit): void {
    const { rule, consequence } = branch;
    const needs = [...occasion, ...branch.needs];
    if (!rule || !consequence || !this.matters(consequence) || needs.includes(this.facts.never)) return;
    const twins = this.deeds.get(consequence) ?? new Map<string, Deed>();
    this.deeds.set(consequence, twins);
    const name = `${wayOut?.direction} ${[...new Set(needs.map(({ index }) => index))].sort().join()}`;
    const twin = twins.get(name);
    const deed = twin ?? new Deed(rule, consequence, room, wayOut);
    if (trigger) deed.triggers.push(trigger);
    twins.set(name, deed);
    if (!twin) this.facts.connect(needs, this.results(consequence, room), { kind: 'deed', deed });
  }

  private results(consequence: Consequence, from: string | undefined): Fact[] {
    const { facts } = this;
    const ending = endingOf(consequence);
    if (ending) return ending === 'won' ? [facts.won] : [];
    let room = from;
    return consequence.effects.flatMap((effect) => {
      if (effect instanceof SetFlag) return facts.flag(effect.flag, true);
      if (effect instanceof MovePlayer) return facts.in((room = effect.room));
      if (!(effect instanceof MoveEntity)) return [];
      const { entity } = effect;
      const place = effect.to === HERE ? room : effect.to;
      const arrival = place === undefined ? [facts.near(entity), facts.loose(entity)] : [facts.at(entity, place)];
      return [...arrival, facts.moved(entity)];
    });
  }

  /** A consequence that puts something where there may be no space might not happen, so it is no sure bar. */
  private turnsAway(consequence: Consequence, room: string): boolean {
    const { effects } = consequence;
    const needsSpace = (to: string): boolean => to !== NOWHERE && !this.world.character(to);
    if (effects.some((effect) => effect instanceof MoveEntity && needsSpace(effect.to))) return false;
    const destination = effects.findLast((effect) => effect instanceof MovePlayer)?.room ?? room;
    return endingOf(consequence) !== undefined || destination !== room;
  }

  private matters(consequence: Consequence | undefined): boolean {
    return consequence !== undefined && (this.withRemarks || isEventful(consequence));
  }

  get world(): World {
    return this.rulebook.world;
  }
}
