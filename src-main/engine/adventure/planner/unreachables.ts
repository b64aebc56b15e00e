import { listOf } from '../../core/text/english';
import { Companion } from '../model/characters';
import { AtPlace, FlagIs, InRoom, type Condition } from '../model/condition';
import { Entity } from '../model/noun';
import { Roamer } from '../model/roamer';
import { ANYTHING, BAG, HERE, NOWHERE, OUTSIDE, type AdventureState } from '../model/state';
import type { World } from '../model/world';
import type { Consequence } from '../rules/consequence';
import { MoveEntity, MovePlayer } from '../rules/effect';
import { CommandTrigger, type ArrivalTrigger, type Rule } from '../rules/rule';
import type { Rulebook } from '../rules/rulebook';
import type { Fault } from './audit';
import { budgetFor } from './budgetFor';
import { Chart } from './chart';
import { Outlook } from './outlook';

/** The rooms, entities and rules that are off the chart, and so can never come into any game. */
export class Unreachables {
  private readonly chart: Chart;
  private readonly outlook: Outlook;
  private readonly possible: ReadonlySet<Consequence>;
  /** The chart stops at an ending, but a player still sees what its rule brings about. */
  private readonly brought: ReadonlySet<Entity | string>;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly start: AdventureState,
  ) {
    const { world } = rulebook;
    this.chart = new Chart(this.rulebook, start, { withRemarks: true });
    this.outlook = Outlook.from(this.chart, start, budgetFor(world));
    const deeds = this.chart.deeds.filter(({ needs }) => this.outlook.costOfAll(needs) < Infinity);
    this.possible = new Set(deeds.flatMap(({ deed }) => deed?.consequence ?? []));
    const effects = [...this.possible].flatMap((consequence) => consequence.effects);
    this.brought = new Set([
      ...effects.flatMap((effect) => (effect instanceof MovePlayer ? effect.room : [])),
      ...effects.flatMap((effect) =>
        effect instanceof MoveEntity && [BAG, HERE].includes(effect.to) ? effect.entity : [],
      ),
    ]);
  }

  faults(): Fault[] {
    const { rulebook } = this;
    const { rooms, entities } = this.world;
    return [
      ...rooms
        .filter(({ id }) => !this.canEnter(id))
        .map(({ id, line }) => ({ line, message: `Room "${id}" can never be reached: ${this.whyShut(id)}.` })),
      ...entities
        .filter((entity) => !this.canMeet(entity))
        .map((entity) => ({
          line: entity.line,
          message: `"${entity.id}" can never be reached: ${this.whyFar(entity)}.`,
        })),
      ...rulebook.rules.flatMap((rule) => this.faultsOf(rule).map((message) => ({ line: rule.line, message }))),
    ];
  }

  private canEnter(room: string): boolean {
    const { facts } = this.chart;
    return this.brought.has(room) || [facts.in(room), facts.entered(room)].some((fact) => this.outlook.reaches(fact));
  }

  private canMeet(entity: Entity): boolean {
    const { facts } = this.chart;
    if (this.brought.has(entity) || this.outlook.reaches(facts.near(entity))) return true;
    return facts.placesOf(entity).some((place) => {
      const holder = this.world.character(place);
      const isInSight = holder ? this.canMeet(holder) : this.world.hasRoom(place) && this.canEnter(place);
      return isInSight && this.outlook.reaches(facts.at(entity, place));
    });
  }

  private whyShut(room: string): string {
    const exits = this.world.rooms.flatMap((from) => from.exits.filter(({ to }) => to === room));
    const shut = exits.find(({ from }) => this.canEnter(from));
    if (shut) return `the player can never go ${shut.direction} from "${shut.from}" (line ${shut.line})`;
    return exits.length > 0 ? 'nor can any room with an exit to it' : 'no exit leads to it';
  }

  private whyFar(entity: Entity): string {
    const place = entity.placeIn(this.start);
    if (place === NOWHERE) return 'it starts nowhere, and no rule that can fire brings it within reach';
    return `it starts ${this.world.hasRoom(place) ? 'in' : 'with'} "${place}", which is out of reach`;
  }

  private faultsOf(rule: Rule): string[] {
    const [fires, fallsBack] = [rule.consequence, rule.otherwise].map((branch) => branch && this.possible.has(branch));
    if (fires) return fallsBack === false ? ['The "otherwise" of this rule can never happen.'] : [];
    const what = fallsBack ? 'Only the "otherwise" of this rule can ever happen' : 'This rule can never fire';
    return [`${what}: ${this.whyIdle(rule)}.`];
  }

  private whyIdle(rule: Rule): string {
    const { facts } = this.chart;
    const obstacles = rule.triggers.map((trigger) => this.obstacleTo(trigger));
    if (obstacles[0] && obstacles.every(Boolean)) return obstacles[0];
    const unmet = rule.needs.conditions.filter((condition) => !this.canHold(condition));
    if (unmet.length > 0) return `it is never true that ${listOf(unmet.map(describe), 'or')}`;
    if (facts.meeting(rule.needs).includes(facts.never)) return 'its needs cannot all hold at once';
    const shadow = this.rulebook.rules.find((other) => other === rule || this.answersFirst(other, rule));
    if (shadow && shadow !== rule)
      return `the rule on line ${shadow.line} comes first, and the first that applies wins`;
    return 'its needs never hold at a time when it could be set off';
  }

  private obstacleTo(trigger: CommandTrigger | ArrivalTrigger): string | undefined {
    if (trigger instanceof CommandTrigger) {
      const far = [trigger.noun, trigger.second].find((slot) => slot instanceof Entity && !this.canMeet(slot));
      return far instanceof Entity ? `"${far.id}" can never be reached` : undefined;
    }
    const { who, room } = trigger;
    const walker = this.world.character(who);
    const staysOut =
      walker instanceof Roamer ? room !== ANYTHING && !walker.route.includes(room) : !(walker instanceof Companion);
    if (walker) return staysOut ? `"${who}" never walks into ${room === ANYTHING ? 'a room' : `"${room}"`}` : undefined;
    if (room === OUTSIDE)
      return this.world.rooms.some(({ exits }) => exits.some(({ leadsOutside }) => leadsOutside))
        ? undefined
        : 'no exit leads outside';
    const isShut = this.world.hasRoom(room) && !this.outlook.reaches(this.chart.facts.entered(room));
    return isShut ? `the player never walks into "${room}"` : undefined;
  }

  private canHold(condition: Condition): boolean {
    if (condition.holds(this.start)) return true;
    if (condition instanceof InRoom) return condition.rooms.some((room) => this.canEnter(room));
    return !this.outlook.rulesOut(this.chart.facts.of(condition, true));
  }

  /** Whether an earlier rule answers to the same thing and asks for nothing more. */
  private answersFirst(earlier: Rule, rule: Rule): boolean {
    const needs = rule.needs.conditions.map(describe);
    const covers = (first: Rule['triggers'][number], second: Rule['triggers'][number]): boolean =>
      first instanceof CommandTrigger
        ? second instanceof CommandTrigger && first.verb === second.verb && first.covers(second)
        : !(second instanceof CommandTrigger) && first.who === second.who && first.matches(second.room);
    return (
      earlier.triggers.some((first) => rule.triggers.some((second) => covers(first, second))) &&
      earlier.needs.conditions.every((one) => needs.includes(describe(one)) || !this.canFail(one))
    );
  }

  private canFail(condition: Condition): boolean {
    return !(condition instanceof FlagIs) || this.canHold(new FlagIs(condition.flag, !condition.wanted));
  }

  get world(): World {
    return this.rulebook.world;
  }
}

function describe(condition: Condition): string {
  if (condition instanceof FlagIs) return `"${condition.flag}" is ${condition.wanted ? 'set' : 'unset'}`;
  if (condition instanceof InRoom) return `the player is in "${condition.rooms.join('" or "')}"`;
  if (!(condition instanceof AtPlace)) return 'its needs hold';
  const place =
    { [BAG]: 'carried', [HERE]: 'here', [NOWHERE]: 'nowhere' }[condition.place] ?? `at "${condition.place}"`;
  return `"${condition.entity}" is ${condition.wanted ? '' : 'not '}${place}`;
}
