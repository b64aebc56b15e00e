import { AllOf } from './condition';
import type { Scene } from './scene';

export interface Variant {
  readonly when: AllOf;
  readonly say: string;
  readonly line: number;
}

/** Authored prose that may depend on the state: the first variant that holds is used. */
export class Text {
  static readonly NONE = new Text([]);

  constructor(readonly variants: readonly Variant[]) {}

  static of(say: string): Text {
    return new Text([{ when: AllOf.EMPTY, say, line: 1 }]);
  }

  in(scene: Scene): string | undefined {
    const variant = this.variantIn(scene);
    return variant && scene.fill(variant.say);
  }

  variantIn(scene: Scene): Variant | undefined {
    return this.variants.find((variant) => variant.when.holds(scene));
  }
}

/** What to say for each verb, by the verb's id. */
export type Replies = ReadonlyMap<string, Text>;
