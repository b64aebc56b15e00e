import { AllOf, type Condition } from '../../model/condition';
import { BAG, HERE } from '../../model/state';
import type { World } from '../../model/world';
import type { Fact } from './fact';
import type { FactTable } from './factTable';
import type { PlaceFacts } from './placeFacts';

/** What each condition means to the planner: a fact that is true whenever the condition is, and perhaps more often. */
export class ConditionFacts {
  constructor(
    private readonly world: World,
    private readonly facts: FactTable,
    private readonly places: PlaceFacts,
    private readonly visits: (room: string) => Fact,
  ) {}

  /** A condition or its opposite, with the player in `room` if that is known. What facts cannot express is `always`. */
  of(condition: Condition, isMet: boolean, room?: string): Fact {
    const { facts, places, world } = this;
    facts.spend(1);
    switch (condition.kind) {
      case 'not':
        return this.of(condition.condition, !isMet, room);
      case 'allOf':
      case 'anyOf': {
        const parts = condition.conditions.map((part) => this.of(part, isMet, room));
        return (condition.kind === 'allOf') === isMet ? facts.allOf(parts) : facts.either(parts);
      }
      case 'valueIn': {
        const { variable, least, most } = condition;
        if (isMet) return facts.value(variable, least, most);
        const { domain } = variable;
        return facts.either([
          facts.value(variable, domain.least, least - 1),
          facts.value(variable, most + 1, domain.most),
        ]);
      }
      case 'inRoom':
        if (room !== undefined) return condition.rooms.includes(room) === isMet ? facts.always : facts.never;
        return isMet ? facts.either(condition.rooms.map(this.visits)) : facts.always;
      case 'atPlace': {
        const entity = world.entity(condition.id);
        const place = condition.place === HERE ? room : condition.place;
        if (!entity) return facts.always;
        if (place === undefined) return isMet ? places.related(entity, 'near') : facts.always;
        return isMet ? places.at(entity, place) : places.away(entity, place);
      }
      case 'carried': {
        const entity = world.entity(condition.id);
        return entity ? places.carried(entity, isMet) : facts.always;
      }
      case 'canAccess': {
        const entity = world.entity(condition.id);
        return entity && isMet ? places.related(entity, condition.access) : facts.always;
      }
      case 'inDarkness': {
        if (room === undefined) return isMet && !world.hasDarkness ? facts.never : facts.always;
        const { dark } = world.room(room);
        return isMet ? (dark ? this.of(dark, true, room) : facts.never) : this.lit(room);
      }
      case 'canNest':
      case 'hasSpace':
        return facts.always;
    }
  }

  lit(room: string): Fact {
    const { facts, world } = this;
    const { dark } = world.room(room);
    if (!dark) return facts.always;
    return facts.fact(`lit ${room}`, { kind: 'derived' }, undefined, (fact) => {
      facts.connect([this.of(dark, false, room)], [fact]);
      for (const thing of world.lights) {
        const { on } = thing.properties;
        const shines = [
          on ? facts.value(on, 1, 1) : facts.always,
          this.of(thing.traits.light ?? AllOf.EMPTY, true, room),
        ];
        facts.connect([this.places.within(thing, room, 'present'), ...shines], [fact]);
      }
    });
  }

  /** What must be true for all of these to hold at one moment. */
  meeting({ conditions }: AllOf, room?: string): Fact[] {
    const { facts, world } = this;
    const met = conditions.map((condition) => this.of(condition, true, room));
    if (met.length < 2) return met;
    const given = new Set(met);
    const placed = [...given].flatMap(({ meaning }) => (meaning.kind === 'at' ? meaning : []));
    const contradicts = (condition: Condition): boolean => {
      const opposite = this.of(condition, false, room);
      return opposite !== facts.always && given.has(opposite);
    };
    const isImpossible =
      new Set(placed.map(({ entity }) => entity)).size < placed.length ||
      placed.filter(({ place }) => place === BAG).length > world.bagHolds ||
      conditions.some((condition) => condition.kind !== 'not' && isExact(condition) && contradicts(condition));
    return isImpossible ? [facts.never] : met;
  }

  /** What must be true for one of these to fail, at a moment when all of `given` hold. */
  failing({ conditions }: AllOf, given: readonly Fact[], room?: string): Fact {
    const canFail = (condition: Condition): boolean => {
      const fact = given.length > 0 && isExact(condition) ? this.of(condition, true, room) : this.facts.always;
      return fact === this.facts.always || !given.includes(fact);
    };
    return this.facts.either(conditions.filter(canFail).map((condition) => this.of(condition, false, room)));
  }
}

/** Whether its fact and its opposite's, where they are not `always`, say just what it does. */
function isExact(condition: Condition): boolean {
  return condition.kind === 'not'
    ? isExact(condition.condition)
    : ['valueIn', 'atPlace', 'carried', 'inRoom'].includes(condition.kind);
}
