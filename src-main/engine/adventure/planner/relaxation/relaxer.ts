import type { Command } from '../../model/command';
import type { Exit } from '../../model/exit';
import type { Entity } from '../../model/noun';
import { Roamer } from '../../model/roamer';
import type { Room } from '../../model/room';
import { NOWHERE, PLAYER, type AdventureState, type Place } from '../../model/state';
import { isHolder, isItem, Thing } from '../../model/thing';
import type { World } from '../../model/world';
import type { Consequence } from '../../rules/consequence';
import type { Effect } from '../../rules/effect';
import type { Rulebook } from '../../rules/rulebook';
import {
  stockOperator,
  walkPreconditions,
  type OperatorVerb,
  type Precondition,
  type StockOperator,
} from '../../rules/stockOperators';
import { ConditionFacts } from './conditionFacts';
import { EffectFacts } from './effectFacts';
import type { Fact, Operator } from './fact';
import { FactTable } from './factTable';
import { PlaceFacts } from './placeFacts';
import { PossibleLocations } from './possibleLocations';

/** The rivals just before a position. Leaving one out of an operator's needs is sound, and keeps a long list cheap. */
export function nearestRivals<Entry>(rivals: readonly Entry[], end = rivals.length): Entry[] {
  return rivals.slice(Math.max(0, end - (rivals.length > 100 ? 2 : 12)), end);
}

/** Turns conditions, effects and stock operators into the facts and operators of one graph. */
export class Relaxer {
  readonly world: World;
  readonly facts = new FactTable();
  readonly locations: PossibleLocations;
  readonly places: PlaceFacts;
  readonly conditions: ConditionFacts;
  /** The rooms from which a rule on entering may turn the player away. */
  readonly guardedRooms: ReadonlySet<string>;

  constructor(
    readonly rulebook: Rulebook,
    state: AdventureState,
  ) {
    const { world } = rulebook;
    const { facts } = this;
    this.world = world;
    this.locations = new PossibleLocations(rulebook, state);
    const isGuarded = ({ id }: Room): boolean =>
      rulebook.forArrival(PLAYER, id).some(({ rule }) => {
        facts.spend(1);
        return [rule.consequence, rule.otherwise].some((branch) => this.turnsAway(branch, id));
      });
    this.guardedRooms = new Set(world.rooms.filter(isGuarded).map(({ id }) => id));
    const visits = (room: string): Fact =>
      this.guardedRooms.has(room) ? facts.either([facts.in(room), facts.entered(room)]) : facts.in(room);
    this.places = new PlaceFacts(world, facts, {
      visits,
      lit: (room) => this.conditions.lit(room),
      canTravel: (entity) => this.locations.roomsOf(entity) === undefined,
      onPlaced: (entity, place) => this.connectPlace(entity, place),
    });
    this.conditions = new ConditionFacts(world, facts, this.places, visits);
  }

  /** A consequence that puts something where there may be no space might not happen, so it is no sure bar. */
  turnsAway(consequence: Consequence | undefined, room: string): boolean {
    if (!consequence) return false;
    const { effects, ending } = consequence;
    const needsSpace = (to: Place): boolean => to !== NOWHERE && !this.world.character(to);
    if (effects.some((effect) => effect.kind === 'moveEntity' && needsSpace(effect.to))) return false;
    return ending !== undefined || (effects.findLast((effect) => effect.kind === 'movePlayer')?.room ?? room) !== room;
  }

  addEffects(operator: Operator, effects: readonly Effect[], room?: string): void {
    new EffectFacts(this.world, this.facts, this.places, operator, room).addAll(effects);
  }

  /** @param event given in place of its effects, for a rule that comes after it */
  connectStock(verb: OperatorVerb, thing: Thing, holder?: Thing, event?: Fact): void {
    const stock = this.stock({ verb: this.world.verbs.verb(verb), noun: thing, second: holder });
    if (!stock) return;
    const { second } = stock.command;
    const key = second instanceof Thing && !holder ? second : undefined;
    const needs = [
      ...this.telling(stock, event).map(({ condition }) => this.conditions.of(condition, true)),
      ...(key ? [this.places.related(key, 'reach')] : []),
      ...this.unopposed(stock.command),
    ];
    const operator = this.facts.connect(needs, event ? [event] : [], { kind: 'stock', command: stock.command });
    if (operator && !event) this.addEffects(operator, stock.effects);
  }

  /** What a step through an exit needs. The engine opens a door on the way, so a plan need only unlock it. */
  walking(exit: Exit): Fact[] {
    const { facts, conditions } = this;
    const room = exit.from;
    const metOrRemedied = ({ condition, remedy }: Precondition): Fact => {
      const stock = remedy && remedy.verb.id !== 'unlock' ? this.stock(remedy) : undefined;
      const met = conditions.of(condition, true, room);
      if (!stock) return met;
      const needs = this.telling(stock)
        .filter((one) => one.condition.kind !== 'canAccess')
        .map(metOrRemedied);
      return facts.either([met, facts.allOf([...needs, ...this.unopposed(stock.command)])]);
    };
    const others = walkPreconditions(this.world, exit).filter(({ condition }) => condition !== exit.needs);
    return [facts.in(room), ...conditions.meeting(exit.needs, room), ...others.map(metOrRemedied)];
  }

  /** Lets a roamer's turn move something. */
  connectRoaming(needs: readonly Fact[], entity: Entity, place: Place | undefined, ...gives: Fact[]): void {
    const operator = this.facts.connect(needs, gives, { kind: 'wait' });
    if (operator) this.places.move(operator, entity, place);
  }

  /** An item can be put in a holder. A roamer leaves its loot in its lair, or wherever it stops roaming. */
  private connectPlace(entity: Entity, place: Place): void {
    const { facts, places, world } = this;
    const holder = world.holder(place);
    if (isItem(entity) && isHolder(holder)) this.connectStock('put', entity, holder);
    if (!(entity instanceof Roamer) || !world.hasRoom(place)) return;
    const { beatenFlag, lair, route, steals } = entity;
    const beaten = beatenFlag ? facts.value(beatenFlag, 1, 1) : facts.never;
    const stops = place === lair || !route.includes(place) ? facts.always : beaten;
    for (const thing of steals)
      this.connectRoaming([places.at(thing, entity.id), places.at(entity, place), stops], thing, place);
  }

  /** That there is something to do matters only to an "after" rule, which may need it undone first. */
  private telling({ preconditions }: StockOperator, event?: Fact): readonly Precondition[] {
    return event ? preconditions : preconditions.filter(({ isIdleCheck }) => !isIdleCheck);
  }

  private stock(command: Command): StockOperator | undefined {
    const { verb, noun } = command;
    const key = (verb.id === 'lock' || verb.id === 'unlock') && noun instanceof Thing ? noun.traits.key : undefined;
    return stockOperator(this.world, key === undefined ? command : { ...command, second: this.world.thing(key) });
  }

  /** What must be true for no rule to take a stock operator's place. */
  private unopposed(command: Command): Fact[] {
    this.facts.spend(this.rulebook.forVerb(command.verb.id).length / 10);
    const entries = this.rulebook.matchingEither(command);
    if (entries.some(({ rule }) => rule.otherwise)) return [this.facts.never];
    return nearestRivals(entries).map(({ rule }) => this.conditions.failing(rule.needs, []));
  }
}
