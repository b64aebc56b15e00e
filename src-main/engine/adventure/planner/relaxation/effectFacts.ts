import { HERE } from '../../model/state';
import { Thing } from '../../model/thing';
import type { Variable } from '../../model/variable';
import type { World } from '../../model/world';
import type { Effect, MoveEntity } from '../../rules/effect';
import type { Fact, Operator } from './fact';
import type { FactTable } from './factTable';
import type { PlaceFacts } from './placeFacts';

/** The values that a variable can have at some point of a rule, and which way it has moved since the rule began. */
interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly trend: 'none' | 'up' | 'down' | 'any';
}

/** What each effect means to the planner: all the facts that it can make true, if only in passing. */
export class EffectFacts {
  private readonly bounds = new Map<Variable, Bounds>();

  constructor(
    private readonly world: World,
    private readonly facts: FactTable,
    private readonly places: PlaceFacts,
    private readonly operator: Operator,
    /** Where the player is, if that is known. */
    private room: string | undefined,
  ) {
    // What an operator needs of the author's variables is so at the moment when it is applied.
    for (const { meaning } of operator.rule?.wayOut ? [] : operator.needs) {
      if (meaning.kind !== 'value' || meaning.variable.kind !== 'variable') continue;
      const { least, most } = this.boundsOf(meaning.variable);
      this.bounds.set(meaning.variable, {
        least: Math.max(least, meaning.least),
        most: Math.min(most, meaning.most),
        trend: 'none',
      });
    }
  }

  addAll(effects: readonly Effect[]): void {
    const ending = effects.find((effect) => effect.kind === 'endGame')?.ending;
    if (!ending) for (const effect of effects) this.add(effect);
    else if (ending.result === 'won') this.facts.give(this.operator, this.facts.won);
  }

  /** The result only makes the compiler insist on a case for every kind. */
  private add(effect: Effect): true {
    const { facts, operator } = this;
    switch (effect.kind) {
      case 'assign':
        return this.change(effect.variable, { least: effect.value, most: effect.value, trend: 'any' });
      case 'add':
        return this.shift(effect.variable, effect.amount, effect.amount);
      case 'transfer':
        this.shift(effect.from, -Infinity, 0);
        return this.shift(effect.to, 0, Infinity);
      case 'movePlayer':
        facts.give(operator, facts.in((this.room = effect.room)));
        for (const { properties } of this.world.vehicles)
          if (properties.aboard) facts.assign(operator, properties.aboard, 0);
        return true;
      case 'moveEntity':
        return this.move(effect);
      case 'awardPoints':
      case 'endGame':
        return true;
    }
  }

  private move({ entity, to, from }: MoveEntity): true {
    const { facts, places, world } = this;
    const place = to === HERE ? this.room : to;
    const mover = from === undefined || from === HERE ? this.operator : this.conditional(places.at(entity, from));
    if (mover) places.move(mover, entity, place);
    const aboard = entity instanceof Thing ? entity.properties.aboard : undefined;
    if (aboard && world.hasRoom(to)) {
      const carrying = this.conditional(facts.value(aboard, 1, 1));
      if (carrying) facts.give(carrying, facts.in(to));
      this.room = undefined;
    }
    return true;
  }

  /** An operator of its own for an effect that has a condition of its own. */
  private conditional(condition: Fact): Operator | undefined {
    const { needs, action, rule } = this.operator;
    const operator = this.facts.connect([...needs, condition], [], action);
    if (operator) rule?.operators.push(operator);
    return operator;
  }

  private shift(variable: Variable, atLeast: number, atMost: number): true {
    const { least, most, trend } = this.boundsOf(variable);
    const way = atLeast >= 0 ? 'up' : 'down';
    return this.change(variable, {
      least: variable.clamp(least + atLeast),
      most: variable.clamp(most + atMost),
      trend: trend === 'none' || trend === way ? way : 'any',
    });
  }

  /** A value that has only risen can have come under no upper limit that it was not under before, and the other way round. */
  private change(variable: Variable, bounds: Bounds): true {
    const { domain } = variable;
    this.bounds.set(variable, bounds);
    this.facts.write(this.operator, variable, (least, most) => {
      const wasSoBefore =
        (bounds.trend === 'up' && least <= domain.least) || (bounds.trend === 'down' && most >= domain.most);
      return !wasSoBefore && least <= bounds.most && most >= bounds.least;
    });
    return true;
  }

  private boundsOf(variable: Variable): Bounds {
    return this.bounds.get(variable) ?? { ...variable.domain, trend: 'none' };
  }
}
