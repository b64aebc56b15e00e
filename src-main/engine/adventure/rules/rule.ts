import type { AllOf, Condition } from '../model/condition';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import type { Consequence } from './consequence';
import type { Trigger } from './trigger';

export class Rule {
  constructor(
    readonly triggers: readonly Trigger[],
    readonly needs: AllOf,
    readonly consequence: Consequence,
    readonly otherwise: Consequence | undefined,
    /** In World.yaml. */
    readonly line: number,
    /** Whether it is one of the several that a rule on a kind stands for. */
    readonly isExpansion = false,
  ) {}

  get hasEffects(): boolean {
    return this.consequence.effects.length > 0;
  }

  /** Whether it waits for something that is not so when the game begins. */
  get hasPrerequisites(): boolean {
    const isEarned = (one: Condition): boolean =>
      one.kind === 'allOf'
        ? one.conditions.some(isEarned)
        : one.kind === 'valueIn' && one.least > one.variable.domain.initial;
    return isEarned(this.needs);
  }

  get losesGame(): boolean {
    return (this.consequence.ending?.result ?? 'won') !== 'won';
  }

  /** Whether it would change something now. */
  isDueIn(scene: Scene): boolean {
    return this.hasEffects && this.needs.holds(scene);
  }

  needsCarried(noun: Noun): boolean {
    return this.needs.carried.includes(noun.id);
  }

  withConsequences(change: (consequence: Consequence) => Consequence): Rule {
    const { triggers, needs, consequence, otherwise, line, isExpansion } = this;
    return new Rule(triggers, needs, change(consequence), otherwise && change(otherwise), line, isExpansion);
  }

  consequenceIn(scene: Scene): Consequence | undefined {
    return this.needs.holds(scene) ? this.consequence : this.otherwise;
  }
}
